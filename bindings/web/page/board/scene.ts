// The picture of the board, put together from its layers.

import { context2d } from "../dom";
import { heatOf, isPlan, pathsOf } from "../engine/answer";
import { covers, footprintOf } from "../placement";
import { cast, clamp, holds, indexOf, same, squareAt } from "../position";
import type { Piece, Size, Square } from "../position";
import type { Store } from "../store";
import { OVERHANG, drawAxes, frameWithin } from "./axes";
import { Camera, between, distance } from "./camera";
import type { Point } from "./camera";
import { drawFlow, followFlow } from "./flow";
import { Ground, drawNumbers } from "./ground";
import { Palette } from "./palette";
import type { Stage } from "./stage";
import {
  drawCursor,
  drawFootprint,
  drawOrigin,
  drawPick,
  drawTarget,
  drawToken,
  tokenRadius,
} from "./tokens";
import { drawPlan, drawRoutes, drawTour, pointOn } from "./trails";

/** What the hands add to the position. */
interface Touches {
  cursor: Square | null;
  /** The piece that was pointed at or gone to, since a square can hold several. */
  picked: number | undefined;
  /** The piece in hand, and where the pointer has it. The keyboard has it on its square. */
  held: { index: number; at: Point | null } | null;
  /** How many moves of the animation have been played. */
  played: number | null;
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

  /** The index of the piece that is drawn at `point`, or within `slack` pixels of it. */
  pieceAt(point: Point, slack = 0): number | undefined {
    const square = this.camera.squareUnder(point);
    let [nearest, least]: [number | undefined, number] = [undefined, Infinity];
    for (const { index, piece, at, size } of this.#tokens(
      cast(this.#store.position).map((it) => this.camera.centreOf(it)),
    )) {
      const away = distance(at, point);
      const isHit =
        away <= tokenRadius(this.camera) * size + slack || covers(footprintOf(piece), square);
      if (isHit && away <= least) [nearest, least] = [index, away];
    }
    return nearest;
  }

  /** The index of the last piece whose own square that is. */
  pieceOn(square: Square | null): number | undefined {
    const index = cast(this.#store.position).findLastIndex((piece) => same(piece, square));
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
    const meeting = answer?.type === "meeting" ? answer : null;
    const pen = cleared(this.#pen, this.#size);
    const stage = { pen, camera, palette: this.#palette, board: position.board };
    drawAxes(stage);

    pen.save();
    clip(pen, camera.covered, 0);
    const taken = cast(position).map((piece) => indexOf(position.board, piece));
    this.#ground.draw(stage, heatOf(answer));
    this.#drawTrails(stage);
    drawNumbers(stage, heatOf(answer), meeting ? [...taken, meeting.square] : taken);
    pen.restore();

    pen.save();
    clip(pen, camera.frame, OVERHANG);
    if (meeting) drawTarget(stage, camera.centreOf(squareAt(position.board, meeting.square)));
    if (this.touches.cursor) drawCursor(stage, camera.centreOf(this.touches.cursor));
    this.#drawPieces(stage);
    pen.restore();

    pen.canvas.dataset.view = `${camera.corner.x} ${camera.corner.y} ${camera.scale}`;
    for (const listener of this.#afterDrawing) listener();
  }

  #drawTrails(stage: Stage): void {
    const { answer } = this.#store;
    const { cursor } = this.touches;
    const played = this.touches.played ?? Infinity;
    if (answer?.type === "tour") {
      drawTour(stage, answer.path, answer.closed, played);
    } else if (answer?.type === "flow") {
      drawFlow(stage, answer.next);
      if (!cursor || !holds(stage.board, cursor)) return;
      drawRoutes(stage, [followFlow(answer.next, indexOf(stage.board, cursor))], played);
    } else {
      (isPlan(answer) ? drawPlan : drawRoutes)(stage, pathsOf(answer), played);
    }
  }

  #drawPieces(stage: Stage): void {
    const { held, played, cursor, picked } = this.touches;
    const { position, answer } = this.#store;
    const paths = pathsOf(answer);
    const areGoals = position.solo?.question === "flow";
    const places = cast(position).map((piece, index) => {
      const [home, path] = [this.camera.centreOf(piece), paths[index]];
      const walking = played !== null && path ? pointOn(stage, path, played) : null;
      const at = (held?.index === index ? held.at : walking) ?? home;
      if (at !== home && !isPlan(answer)) drawOrigin(stage, stage.palette.piece(index), home);
      drawFootprint(stage, piece.kind, stage.palette.piece(index), at);
      return at;
    });
    const isHeld = (token: Token): number => Number(token.index === held?.index);
    for (const token of this.#tokens(places).sort((a, b) => isHeld(a) - isHeld(b))) {
      const { index, piece, at, size } = token;
      if (areGoals) drawTarget(stage, at);
      else drawToken(stage, piece.kind, stage.palette.piece(index), at, isHeld(token) ? 1.2 : size);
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
