// What a tool does between a press and a release. The pointer and the keyboard share it.

import {
  addPiece,
  addSolo,
  movePiece,
  onwardTo,
  paint,
  remarksOnGoals,
  removePiece,
  settleHidden,
} from "../edits";
import { attempt, note, remarkOnEdit } from "../message";
import { fits } from "../placement";
import { OPEN, WALL, cast, isOpen, same } from "../position";
import type { Piece, Position, Square } from "../position";
import type { Store } from "../store";
import { lineOf } from "../tiling";

export type Tool =
  | { readonly name: "move" | "wall" | "erase" | "then" }
  | { readonly name: "add" | "tour" | "flow"; readonly kind: string }
  | { readonly name: "terrain"; readonly cost: number };

/** A piece that a press touches. */
export interface Grip {
  readonly index: number;
  /** From the pressed square to the piece's own. A wide piece can be held by any that it covers. */
  readonly offset: Square;
}

interface Brush {
  readonly cost: number;
  readonly over: (cost: number) => boolean;
}

/** Its changes are one draft of the store's, which `finish` keeps and `cancel` drops. */
export class Stroke {
  /** The index of the piece that it carries. */
  held: number | undefined;
  readonly offset: Square = { x: 0, y: 0 };
  readonly #store: Store;
  readonly #before: Position;
  #brush: Brush | undefined;
  /** The position just after the press, to which a piece that cannot be put down goes back. */
  readonly #pressed: Position;
  #drafted: Position;
  #last: Square | null;

  constructor(store: Store, tool: Tool, square: Square, grip: Grip | undefined) {
    const { position } = store;
    this.#store = store;
    this.#last = square;
    this.#before = this.#drafted = position;
    if (tool.name === "move") {
      this.held = grip?.index;
      this.offset = grip?.offset ?? this.offset;
    } else if (tool.name === "then") {
      attempt("No goal was set", () => this.#setOnward(square));
    } else if ("kind" in tool) {
      attempt("Nothing was put down", () => this.#put(tool.name, tool.kind, square));
    } else if (tool.name === "erase" && grip) {
      this.#draft(removePiece(position, grip.index));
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
      this.#draft(
        paint(this.#drafted, lineOf(this.#drafted.board, from ?? square, square), cost, over),
      );
    } else if (this.held !== undefined && !same(square, from)) {
      const moved = this.#heldOver(square);
      if (!moved) return;
      const isHome = same(moved, cast(this.#pressed)[this.held] ?? null);
      this.#draft(isHome ? this.#pressed : movePiece(this.#pressed, this.held, moved));
    }
  }

  finish(): void {
    if (!this.live) return;
    const goesBack = this.#drafted !== this.#pressed && !this.#brush && !this.#heldOver(this.#last);
    const { position, remarks } = settleHidden(goesBack ? this.#pressed : this.#drafted);
    this.#draft(position);
    this.#store.keepDraft();
    if (goesBack) note("The piece has no room there, so it went back.");
    remarkOnEdit(this.#store, [...remarks, ...remarksOnGoals(this.#before, position)]);
  }

  cancel(): void {
    if (this.live) this.#store.dropDraft();
  }

  #put(tool: "add" | "tour" | "flow", kind: string, square: Square): void {
    const position = this.#drafted;
    const piece = { ...square, kind };
    // A press on one of the tool's own pieces takes it up, even if a tour or a flow has hidden it.
    const solo = position.solo?.question === tool ? position.solo : null;
    const own = tool === "add" ? position.pieces : (solo?.pieces ?? []);
    const there = own.findLastIndex((other) => same(other, square));
    if (there >= 0) {
      if (solo !== position.solo) this.#draft({ ...position, solo });
      this.held = there;
      return;
    }
    if (!fits(position.board, piece)) throw new Error("the piece has no room there");
    this.#draft(tool === "add" ? addPiece(position, piece) : addSolo(position, tool, piece));
    this.held = (this.#drafted.solo ?? this.#drafted).pieces.length - 1;
  }

  #setOnward(square: Square): void {
    const position = this.#drafted;
    const onward = onwardTo(position, square);
    if (!fits(position.board, onward)) throw new Error("there is no room there");
    this.#draft({ ...position, onward, solo: null });
    this.held = position.pieces.length;
  }

  /** The piece in hand while the pointer is on `square`, if it has room there. */
  #heldOver(square: Square | null): Piece | undefined {
    const piece = cast(this.#pressed)[this.held ?? -1];
    if (!square || !piece) return undefined;
    const moved = { ...piece, x: square.x + this.offset.x, y: square.y + this.offset.y };
    return fits(this.#pressed.board, moved) ? moved : undefined;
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
