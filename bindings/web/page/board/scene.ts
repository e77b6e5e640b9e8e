// The picture of the board, put together from its layers.

import { context2d } from "../dom";
import { heatOf, hueOf, isPlan, pathsOf, tiesOf } from "../engine/answer";
import { covers, footprintOf } from "../placement";
import { cast, clamp, holds, indexOf, same, squareAt } from "../position";
import type { Piece, Size, Square } from "../position";
import type { Store } from "../store";
import { between, distance } from "../tiling";
import type { Point } from "../tiling";
import { OVERHANG, drawAxes, frameWithin } from "./axes";
import { Camera } from "./camera";
import { drawFlow, followFlow } from "./flow";
import { Ground, drawNumbers } from "./ground";
import { ROOM } from "./marks";
import { Palette } from "./palette";
import type { Stage } from "./stage";
import type { Grip } from "./stroke";
import {
  drawCursor,
  drawFlag,
  drawFootprint,
  drawOrigin,
  drawPick,
  drawPieceNumber,
  drawTarget,
  drawTie,
  drawToken,
  tokenRadius,
} from "./tokens";
import { drawPlan, drawRoutes, drawTour, pointOn } from "./trails";

/** With more, the heat map shows them better than stars would. */
const MOST_TIES_DRAWN = 24;
/** Tokens shrink as more share a square. Below this size their numbers would hide them. */
const LEAST_NUMBERED = 0.6;

/** What the hands add to the position. */
interface Touches {
  cursor: Square | null;
  /** The piece that was pointed at or gone to, since a square can hold several. */
  picked: number | undefined;
  /** The piece in hand, and where the pointer has it. The keyboard has it on its square. */
  held: { index: number; at: Point | null } | null;
  /** How many moves of each path the animation has played. */
  played: readonly number[] | null;
}

interface Token {
  readonly index: number;
  readonly piece: Piece;
  readonly at: Point;
  /** As a share of a token's usual size. */
  readonly size: number;
}

export class Scene {
  readonly camera = new Camera();
  readonly touches: Readonly<Touches> = {
    cursor: null,
    picked: undefined,
    held: null,
    played: null,
  };
  readonly #store: Store;
  readonly #pen: CanvasRenderingContext2D;
  readonly #ground = new Ground();
  #palette = new Palette();
  /** The canvas's, kept because asking for it makes the browser lay the page out. */
  #size: Size = { width: 1, height: 1 };
  #frame: number | undefined;
  #afterDrawing: (() => void)[] = [];

  constructor(canvas: HTMLCanvasElement, store: Store) {
    this.#store = store;
    this.#pen = context2d(canvas);
    const aim = (): void => {
      const { board } = store.position;
      this.camera.aim(board, frameWithin(this.#size, board));
    };
    store.on("position", () => {
      aim();
      this.update({ picked: undefined });
    });
    store.on("open", () => {
      this.camera.zoom(0);
      this.update({ cursor: null });
    });
    store.on("show", () => this.#draw());
    new ResizeObserver(() => {
      this.#size = { width: canvas.clientWidth, height: canvas.clientHeight };
      aim();
      if (!store.imminent) this.#draw();
    }).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.#palette = new Palette();
      this.update();
    });
  }

  /** Draws again, in the next frame or with the answer that is about to come. */
  update(touches: Partial<Touches> = {}): void {
    Object.assign(this.touches, touches);
    if (!this.#store.imminent) this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  afterDrawing(listener: () => void): void {
    this.#afterDrawing.push(listener);
  }

  /** The square of the board that shows at `point`. */
  squareAt(point: Point): Square | null {
    const { left, top, right, bottom } = this.camera.frame;
    const framed = point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    const square = this.camera.squareUnder(point);
    return framed && holds(this.#store.position.board, square) ? square : null;
  }

  /** The pieces on show, each on the square where it is seen. In an animation that is not its start. */
  standing(): readonly Piece[] {
    const { position, answer } = this.#store;
    const paths = pathsOf(answer);
    return cast(position).map((piece, index) => {
      const moves = piece.isOnward ? undefined : this.touches.played?.[index];
      const square = moves === undefined ? undefined : paths[index]?.[Math.round(moves)];
      return square === undefined ? piece : { ...piece, ...squareAt(position.board, square) };
    });
  }

  /** How a press on `square` holds the piece with this index. */
  grip(index: number | undefined, square: Square): Grip | undefined {
    const piece = this.standing()[index ?? -1];
    if (index === undefined || !piece) return undefined;
    const by = covers(footprintOf(piece), square) ? square : piece;
    return { index, offset: { x: piece.x - by.x, y: piece.y - by.y } };
  }

  /** The index of the piece that is drawn at `point`, or within `slack` pixels of it. */
  pieceAt(point: Point, slack = 0): number | undefined {
    const square = this.camera.squareUnder(point);
    let [nearest, least]: [number | undefined, number] = [undefined, Infinity];
    const standing = this.standing();
    const places = standing.map((piece) => this.camera.centreOf(piece));
    for (const { index, piece, at, size } of this.#tokens(places)) {
      const away = distance(at, point);
      const footprint = footprintOf(standing[index] ?? piece);
      const isHit = away <= tokenRadius(this.camera) * size + slack || covers(footprint, square);
      if (isHit && away <= least) [nearest, least] = [index, away];
    }
    return nearest;
  }

  /** The index of the last piece whose own square that is. */
  pieceOn(square: Square | null): number | undefined {
    const index = this.standing().findLastIndex((piece) => same(piece, square));
    return index < 0 ? undefined : index;
  }

  pieceAtCursor(): number | undefined {
    return this.touches.picked ?? this.pieceOn(this.touches.cursor);
  }

  #draw(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    const { camera } = this;
    const { position, answer } = this.#store;
    const places = answer?.type === "meeting" ? answer.places : [];
    const pen = cleared(this.#pen, this.#size);
    const stage = { pen, camera, palette: this.#palette, board: position.board };
    drawAxes(stage);

    pen.save();
    clip(pen, camera.covered, 0);
    const taken = cast(position).map((piece) => indexOf(position.board, piece));
    this.#ground.draw(stage, heatOf(answer));
    const centre = (index: number): Point => camera.centreOf(squareAt(position.board, index));
    const ties = tiesOf(answer);
    if (camera.scale >= ROOM.arrows && ties.length <= MOST_TIES_DRAWN) {
      const isFree = (tie: number): boolean => !pathsOf(answer).some((path) => path.includes(tie));
      for (const tie of ties.filter(isFree)) drawTie(stage, centre(tie));
    }
    this.#drawTrails(stage);
    drawNumbers(stage, heatOf(answer), [...taken, ...places]);
    pen.restore();

    pen.save();
    clip(pen, camera.frame, OVERHANG);
    places.forEach((place, hue) => {
      drawTarget(stage, centre(place), position.places > 1 ? stage.palette.piece(hue) : undefined);
    });
    if (this.touches.cursor) drawCursor(stage, camera.centreOf(this.touches.cursor));
    this.#drawPieces(stage);
    pen.restore();

    pen.canvas.dataset.view = `${camera.corner.x} ${camera.corner.y} ${camera.scale}`;
    for (const listener of this.#afterDrawing) listener();
  }

  #drawTrails(stage: Stage): void {
    const { answer } = this.#store;
    const { cursor } = this.touches;
    const played = (index: number): number => this.touches.played?.[index] ?? Infinity;
    if (answer?.type === "tour") {
      drawTour(stage, answer.path, answer.closed, played(0));
    } else if (answer?.type === "flow") {
      drawFlow(stage, answer.next);
      if (!cursor || !holds(stage.board, cursor)) return;
      const path = followFlow(answer.next, indexOf(stage.board, cursor));
      drawRoutes(stage, [{ path, colour: stage.palette.piece(0), played: Infinity }]);
    } else {
      const trails = pathsOf(answer).map((path, index) => ({
        path,
        colour: this.#colourOf(index),
        played: played(index),
      }));
      (isPlan(answer) ? drawPlan : drawRoutes)(stage, trails);
    }
  }

  #colourOf(index: number): string {
    const { position, answer } = this.#store;
    const isOnward = !position.solo && index === position.pieces.length;
    return isOnward ? this.#palette.ink : this.#palette.piece(hueOf(position, answer, index));
  }

  #drawPieces(stage: Stage): void {
    const { held, played, cursor, picked } = this.touches;
    const { position, answer } = this.#store;
    const paths = pathsOf(answer);
    const areGoals = position.solo?.question === "flow";
    const places = cast(position).map((piece, index) => {
      const home = this.camera.centreOf(piece);
      // Once they have set out for the goal, the pieces go there together.
      const leg = position.onward && played?.at(-1) ? paths.length - 1 : index;
      const path = paths[leg];
      const moves = played?.[leg];
      const walks = path && moves !== undefined && !piece.isOnward;
      const inHand = held?.index === index ? held.at : null;
      const at = inHand ?? (walks ? pointOn(stage, path, moves) : home);
      if (at !== home) drawOrigin(stage, this.#colourOf(index), home);
      drawFootprint(stage, piece.kind, this.#colourOf(index), at);
      return at;
    });
    const isHeld = (token: Token): number => Number(token.index === held?.index);
    for (const token of this.#tokens(places).sort((a, b) => isHeld(a) - isHeld(b))) {
      const { index, piece, at } = token;
      const size = isHeld(token) ? 1.2 : token.size;
      if (areGoals) drawTarget(stage, at);
      else if (piece.isOnward) drawFlag(stage, at, size);
      else drawToken(stage, piece.kind, this.#colourOf(index), at, size);
      const isNumbered = !piece.isOnward && places.length > 1 && size > LEAST_NUMBERED;
      if (isNumbered) drawPieceNumber(stage, index + 1, at, size);
      if (index === picked && (size < 1 || !same(piece, cursor))) drawPick(stage, at, size);
    }
  }

  /** The pieces on show, at these places. Those that share one stand in a ring on it. */
  #tokens(places: readonly Point[]): Token[] {
    return cast(this.#store.position).map((piece, index) => {
      const at = places[index] ?? this.camera.centreOf(piece);
      const sharers = places.filter((other) => same(other, at));
      if (sharers.length < 2) return { index, piece, at, size: 1 };
      const angle = (2 * Math.PI * sharers.indexOf(at)) / sharers.length;
      const outward = { x: at.x - Math.cos(angle), y: at.y - Math.sin(angle) };
      const size = clamp(1.3 / Math.sqrt(sharers.length), 0.35, 0.62);
      const radius = tokenRadius(this.camera) * (1.24 - size);
      return { index, piece, at: between(at, outward, radius), size };
    });
  }
}

/** Empties the canvas, and matches its pixels to the screen's. */
function cleared(pen: CanvasRenderingContext2D, size: Size): CanvasRenderingContext2D {
  const { canvas } = pen;
  const width = Math.round(size.width * devicePixelRatio);
  const height = Math.round(size.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = pen.lineCap = "round";
  return pen;
}

function clip(pen: CanvasRenderingContext2D, area: DOMRect, spare: number): void {
  pen.beginPath();
  pen.rect(area.x - spare, area.y - spare, area.width + 2 * spare, area.height + 2 * spare);
  pen.clip();
}
