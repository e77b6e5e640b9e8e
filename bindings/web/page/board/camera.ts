// Which part of the board is in view, and how large. Lengths are CSS pixels.

import { clamp } from "../position";
import type { Shape, Size, Square } from "../position";
import { cellAt, centreOf, extentOf } from "../tiling";
import type { Point } from "../tiling";

/** Columns and rows, from the first in view up to the first out of view. */
export interface Span {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const LARGEST_FITTED = 140;
const LARGEST_ZOOMED = 64;

export class Camera {
  /** A square's side. */
  scale = 1;
  /** Where the board's top left corner is. */
  corner: Point = { x: 0, y: 0 };
  /** The part of the canvas that the board may cover. */
  frame = new DOMRect(0, 0, 1, 1);
  #board: Shape = { width: 1, height: 1 };

  /** The board's size, in sides of a square. */
  get #extent(): Size {
    return extentOf(this.#board);
  }

  get #fitted(): number {
    const [across, down] = [this.frame.width, this.frame.height];
    const scale = Math.min(across / this.#extent.width, down / this.#extent.height, LARGEST_FITTED);
    // Whole pixels keep the squares even.
    return scale > 6 ? Math.floor(scale) : scale;
  }

  get canZoom(): boolean {
    return this.#fitted < LARGEST_ZOOMED;
  }

  get zoomed(): boolean {
    return this.scale > this.#fitted;
  }

  get span(): Span {
    const first = this.squareUnder({ x: this.frame.left, y: this.frame.top });
    const last = this.squareUnder({ x: this.frame.right, y: this.frame.bottom });
    // Hexes reach in among those of the next row and column.
    const spare = this.#board.hexes ? 1 : 0;
    return {
      left: Math.max(first.x - spare, 0),
      top: Math.max(first.y - spare, 0),
      right: Math.min(last.x + 1 + spare, this.#board.width),
      bottom: Math.min(last.y + 1 + spare, this.#board.height),
    };
  }

  /** The part of the frame that the board does cover. */
  get covered(): DOMRect {
    const { corner, frame, scale } = this;
    const [x, y] = [Math.max(corner.x, frame.x), Math.max(corner.y, frame.y)];
    const right = Math.min(corner.x + this.#extent.width * scale, frame.right);
    const bottom = Math.min(corner.y + this.#extent.height * scale, frame.bottom);
    return new DOMRect(x, y, right - x, bottom - y);
  }

  /** Keeps the zoom, unless the board is of another size. */
  aim({ width, height, hexes }: Shape, frame: DOMRect): void {
    const keep = this.zoomed && width === this.#board.width && height === this.#board.height;
    this.#board = { width, height, hexes };
    this.frame = frame;
    this.zoom(keep ? 1 : 0);
  }

  /** Scales by `factor` about a point, by default the middle. A factor of 0 fits the board. */
  zoom(factor: number, about = middleOf(this.frame)): void {
    const scale = clamp(this.scale * factor, this.#fitted, Math.max(this.#fitted, LARGEST_ZOOMED));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.corner.x - about.x) * growth, (this.corner.y - about.y) * growth);
  }

  pan(dx: number, dy: number): void {
    const { x, y, width, height } = this.frame;
    const kept = (offset: number, room: number, squares: number): number => {
      // The board never uncovers the place that it has when fitted. No zoom in about a point of the
      // board does that, so the point stays under the pointer.
      const margin = Math.floor((room - squares * this.#fitted) / 2);
      return clamp(offset, margin - squares * (this.scale - this.#fitted), margin);
    };
    this.corner = {
      x: x + kept(this.corner.x + dx - x, width, this.#extent.width),
      y: y + kept(this.corner.y + dy - y, height, this.#extent.height),
    };
  }

  /** Pans just enough to bring `square` into view. */
  reveal(square: Square): void {
    const { x, y } = this.centreOf(square);
    const { left, top, right, bottom } = this.frame;
    const room = this.scale;
    this.pan(clamp(x, left + room, right - room) - x, clamp(y, top + room, bottom - room) - y);
  }

  centreOf(square: Square): Point {
    const { x, y } = centreOf(this.#board, square);
    return { x: this.corner.x + x * this.scale, y: this.corner.y + y * this.scale };
  }

  /** The square under a point. It may be off the board. */
  squareUnder({ x, y }: Point): Square {
    const { corner, scale } = this;
    return cellAt(this.#board, { x: (x - corner.x) / scale, y: (y - corner.y) / scale });
  }
}

function middleOf({ x, y, width, height }: DOMRect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
