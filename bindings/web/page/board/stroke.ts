// What a tool does between a press and a release. The pointer and the keyboard share it.

import { addPiece, changePiece, paint, removePiece } from "../edits";
import { attempt } from "../message";
import { OPEN, WALL, cast, indexOf, isOpen, same } from "../position";
import type { Position, Square } from "../position";
import type { Store } from "../store";

export type Tool =
  | { readonly name: "move" | "wall" | "erase" }
  | { readonly name: "add" | "tour"; readonly kind: string }
  | { readonly name: "terrain"; readonly cost: number };

export class Stroke {
  /** The index of the piece that it carries. */
  readonly held: number | undefined;
  readonly #store: Store;
  readonly #cost: number | undefined;
  #last: Square;
  #changed = false;

  /** Presses `tool` on `square`, where `piece` is the index of the piece within reach. */
  constructor(store: Store, tool: Tool, square: Square, piece: number | undefined) {
    this.#store = store;
    this.#last = square;
    const { position } = store;
    const open = isOpen(position.board, square);
    const underfoot = piece !== undefined && same(cast(position)[piece] ?? null, square);
    if (tool.name === "erase" && piece !== undefined) {
      this.#change(removePiece(position, piece));
    } else if (tool.name === "add" && open && (!underfoot || position.tourist)) {
      attempt("No piece was added", () =>
        this.#change(addPiece(position, { ...square, kind: tool.kind })),
      );
      if (this.#changed) this.held = position.pieces.length;
    } else if (tool.name === "tour" && open) {
      this.#change({ ...position, tourist: { ...square, kind: tool.kind } });
      this.held = 0;
    } else if (tool.name === "wall" || tool.name === "terrain" || tool.name === "erase") {
      const cost = tool.name === "terrain" ? tool.cost : tool.name === "wall" ? WALL : OPEN;
      // A stroke that starts on its own paint takes the paint off.
      this.#cost = position.board.cells[indexOf(position.board, square)] === cost ? OPEN : cost;
      this.moveTo(square);
    } else {
      this.held = piece;
    }
  }

  /** Whether moving it does anything. */
  get drags(): boolean {
    return this.held !== undefined || this.#cost !== undefined;
  }

  moveTo(square: Square): void {
    const { position } = this.#store;
    if (this.#cost !== undefined) {
      this.#change(paint(position, line(this.#last, square), this.#cost));
    } else if (this.held !== undefined && !same(square, this.#last)) {
      if (isOpen(position.board, square)) this.#change(changePiece(position, this.held, square));
    }
    this.#last = square;
  }

  cancel(): void {
    if (this.#changed) this.#store.undo();
  }

  #change(position: Position): void {
    if (position === this.#store.position) return;
    if (this.#changed) this.#store.amend(position);
    else this.#store.commit(position);
    this.#changed = true;
  }
}

/** The squares from one to another, each sharing a side with the last, so a fast hand leaves no gap. */
function line(from: Square, to: Square): Square[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.abs(dx) + Math.abs(dy);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const across = Math.round((Math.abs(dx) * step) / (steps || 1));
    return { x: from.x + Math.sign(dx) * across, y: from.y + Math.sign(dy) * (step - across) };
  });
}
