// The picture of the board, put together from its layers.

import { context2d } from "../dom";
import { pathsOf } from "../engine/answer";
import { cast, holds, indexOf, squareAt } from "../position";
import type { Size, Square } from "../position";
import type { Store } from "../store";
import { OVERHANG, drawAxes, frameWithin } from "./axes";
import { Camera, between, distance } from "./camera";
import type { Point } from "./camera";
import { Ground, drawNumbers } from "./ground";
import { Palette } from "./palette";
import type { Stage } from "./stage";
import { drawCursor, drawFootprint, drawTarget, drawToken, tokenRadius } from "./tokens";
import { drawRoutes, drawTour, pointOn } from "./trails";

/** What the hands add to the position. */
interface Touches {
  cursor: Square | null;
  /** The piece in hand, and where the pointer has it. The keyboard has it on its square. */
  held: { index: number; at: Point | null } | null;
  /** How many moves of the animation have been played. */
  played: number | null;
}

export class Scene {
  readonly camera = new Camera();
  readonly touches: Readonly<Touches> = { cursor: null, held: null, played: null };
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
    store.on("position", aim);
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

  /** The index of the piece nearest to `point`, if it is within reach of a finger. */
  pieceAt(point: Point): number | undefined {
    let reach = Math.max(tokenRadius(this.camera) + 5, this.camera.scale / 2);
    let nearest: number | undefined;
    cast(this.#store.position).forEach((piece, index) => {
      const away = distance(this.camera.centreOf(piece), point);
      if (away <= reach) [nearest, reach] = [index, away];
    });
    return nearest;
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
    this.#ground.draw(stage, meeting?.heat ?? null);
    this.#drawTrails(stage);
    drawNumbers(stage, meeting?.heat ?? null, meeting ? [...taken, meeting.square] : taken);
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
    const played = this.touches.played ?? Infinity;
    if (answer?.type === "tour") drawTour(stage, answer.path, answer.closed, played);
    else drawRoutes(stage, pathsOf(answer), played);
  }

  #drawPieces(stage: Stage): void {
    const { held, played } = this.touches;
    const paths = pathsOf(this.#store.answer);
    const tokens = cast(this.#store.position).map((piece, index) => {
      const [home, path] = [this.camera.centreOf(piece), paths[index]];
      const walking = played !== null && path ? pointOn(stage, path, played) : null;
      const at = (held?.index === index ? held.at : walking) ?? home;
      const colour = stage.palette.piece(index);
      if (at !== home) drawFootprint(stage, colour, home);
      return { kind: piece.kind, colour, at, lifted: held?.index === index };
    });
    for (const token of tokens.toSorted((a, b) => Number(a.lifted) - Number(b.lifted))) {
      const crowd = tokens.filter(({ at }) => at.x === token.at.x && at.y === token.at.y);
      const { kind, colour, at, lifted } = token;
      if (lifted || crowd.length === 1) {
        drawToken(stage, kind, colour, at, lifted ? 1.2 : 1);
        continue;
      }
      // Pieces that share a square stand in a ring on it.
      const angle = (2 * Math.PI * crowd.indexOf(token)) / crowd.length;
      const outward = { x: at.x - Math.cos(angle), y: at.y - Math.sin(angle) };
      drawToken(stage, kind, colour, between(at, outward, tokenRadius(this.camera) * 0.62), 0.62);
    }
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
