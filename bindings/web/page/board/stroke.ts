// What a tool does between a press and a release. The pointer and the keyboard share it.

import { addPiece, addSolo, movePiece, paint, removePiece, settleHidden } from "../edits";
import { attempt, note, remark } from "../message";
import { fits } from "../placement";
import { OPEN, WALL, cast, isOpen, same } from "../position";
import type { Position, Square } from "../position";
import type { Store } from "../store";

export type Tool =
  | { readonly name: "move" | "wall" | "erase" }
  | { readonly name: "add" | "tour" | "flow"; readonly kind: string }
  | { readonly name: "terrain"; readonly cost: number };

interface Brush {
  readonly cost: number;
  readonly over: (cost: number) => boolean;
}

/** Its changes are one draft of the store's, which `finish` keeps and `cancel` drops. */
export class Stroke {
  /** The index of the piece that it carries. */
  held: number | undefined;
  readonly #store: Store;
  #brush: Brush | undefined;
  /** The position just after the press, to which a piece that cannot be put down goes back. */
  readonly #pressed: Position;
  #drafted: Position;
  #last: Square | null;

  /** Presses `tool` on `square`, where `piece` is the index of the piece that it touches. */
  constructor(store: Store, tool: Tool, square: Square, piece: number | undefined) {
    this.#store = store;
    this.#last = square;
    const position = (this.#drafted = store.position);
    if (tool.name === "move") {
      this.held = piece;
    } else if ("kind" in tool) {
      attempt("Nothing was put down", () => this.#put(tool.name, tool.kind, square));
    } else if (tool.name === "erase" && piece !== undefined) {
      this.#draft(removePiece(position, piece));
    } else {
      this.#brush = brushFor(tool, isOpen(position.board, square));
      this.moveTo(square);
    }
    this.#pressed = this.#drafted;
  }

  /** Whether moving it does anything. */
  get drags(): boolean {
    return this.held !== undefined || this.#brush !== undefined;
  }

  /** It ends if anything else changes the position, as an undo does. */
  get live(): boolean {
    return this.#drafted === this.#store.position;
  }

  /** `square` is null off the board. */
  moveTo(square: Square | null): void {
    const from = this.#last;
    this.#last = square;
    if (!square || !this.live) return;
    if (this.#brush) {
      const { cost, over } = this.#brush;
      this.#draft(paint(this.#drafted, line(from ?? square, square), cost, over));
    } else if (this.held !== undefined && !same(square, from) && this.#hasRoom(square)) {
      const isHome = same(square, cast(this.#pressed)[this.held] ?? null);
      this.#draft(isHome ? this.#pressed : movePiece(this.#pressed, this.held, square));
    }
  }

  finish(): void {
    if (!this.live) return;
    const goesBack = this.#drafted !== this.#pressed && !this.#brush && !this.#hasRoom(this.#last);
    const { position, remarks } = settleHidden(goesBack ? this.#pressed : this.#drafted);
    this.#draft(position);
    this.#store.keepDraft();
    if (goesBack) note("The piece has no room there, so it went back.");
    remark(remarks);
  }

  cancel(): void {
    if (this.live) this.#store.dropDraft();
  }

  #put(tool: "add" | "tour" | "flow", kind: string, square: Square): void {
    const position = this.#drafted;
    const piece = { ...square, kind };
    // A press on one of the tool's own pieces takes it up.
    const there = cast(position).findLastIndex((other) => same(other, square));
    if (there >= 0 && tool === (position.solo?.question ?? "add")) {
      this.held = there;
      return;
    }
    if (!fits(position.board, piece)) throw new Error("the piece has no room there");
    this.#draft(tool === "add" ? addPiece(position, piece) : addSolo(position, tool, piece));
    this.held = cast(this.#drafted).length - 1;
  }

  #hasRoom(square: Square | null): boolean {
    const piece = cast(this.#pressed)[this.held ?? -1];
    return !!square && !!piece && fits(this.#pressed.board, { ...piece, ...square });
  }

  #draft(position: Position): void {
    if (position === this.#drafted) return;
    this.#drafted = position;
    this.#store.draft(position);
  }
}

function brushFor(tool: Tool, startsOpen: boolean): Brush {
  if (tool.name === "terrain") return { cost: tool.cost, over: (cost) => cost !== WALL };
  if (tool.name === "erase") return { cost: OPEN, over: () => true };
  if (startsOpen) return { cost: WALL, over: () => true };
  return { cost: OPEN, over: (cost) => cost === WALL };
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
