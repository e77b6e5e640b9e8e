// The position, its history and its answer.

import type { Answer } from "./engine/answer";
import { Lane } from "./engine/lane";
import { writeFields } from "./link";
import { reasonOf } from "./message";
import { OPENING, cast } from "./position";
import type { Position } from "./position";

/** The boards that Undo can bring back may take this much memory. It is 64 of the largest. */
const HISTORY_BYTES = 256 << 20;

/** How long a change waits for its answer, so that the two are drawn together, and once. */
const GRACE_MS = 40;
/** How long the last answer stands in for the next. Any less, and a drag would flicker. */
const STALE_MS = 400;

/**
 * "position" comes with every change, a draft's too, and "history" with each that is kept, undone or
 * redone. "open" follows one that came from outside. "show" comes with each answer, and without one
 * when the answer is slow.
 */
type Change = "position" | "history" | "open" | "show";

export class Store {
  #position = OPENING;
  #kept = OPENING;
  #solved: { position: Position; answer: Answer } | undefined;
  #turns = 0;
  #grace: ReturnType<typeof setTimeout> | undefined;
  #staleness: ReturnType<typeof setTimeout> | undefined;
  #hasForgotten = false;
  #past: Position[] = [];
  #future: Position[] = [];
  readonly #lane = new Lane();
  readonly #listeners: Record<Change, (() => void)[]> = {
    position: [],
    history: [],
    open: [],
    show: [],
  };

  get position(): Position {
    return this.#position;
  }

  /** The position without any draft. */
  get kept(): Position {
    return this.#kept;
  }

  /** The latest answer. In a drag it may trail the position, but it always fits the board. */
  get answer(): Answer | undefined {
    const solved = this.#solved;
    return solved && alike(solved.position, this.#position) ? solved.answer : undefined;
  }

  get busy(): boolean {
    return this.#solved?.position !== this.#position;
  }

  /** Whether a "show" is about to come. */
  get imminent(): boolean {
    return this.#turns === 0 || this.#grace !== undefined;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  /** What Undo would bring back. */
  get previous(): Position | undefined {
    return this.#past.at(-1);
  }

  /** Whether the oldest steps were let go, for lack of memory. */
  get hasForgotten(): boolean {
    return this.#hasForgotten;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  on(change: Change, listener: () => void): void {
    this.#listeners[change].push(listener);
  }

  /** Sets the first position. */
  start(position: Position): void {
    this.#goTo(position);
  }

  /** Makes a change that can be undone. */
  commit(position: Position): void {
    if (position !== this.#position) this.draft(position);
    this.keepDraft();
  }

  /** Makes a change in place of the last one, so that one Undo takes both back. */
  amend(position: Position): void {
    this.#kept = this.#past.pop() ?? this.#kept;
    this.commit(position);
  }

  /** Commits a position from a link, a file or a FEN. */
  open(position: Position): void {
    this.commit(position);
    this.#tell("open");
  }

  /** Shows a change that is not yet in the history, as each step of a drag is. */
  draft(position: Position): void {
    this.#position = position;
    const turn = ++this.#turns;
    this.#lane.ask(async (engine) => {
      let answer: Answer;
      try {
        answer = await engine.call("solve", position);
      } catch (error) {
        // It may have been stopped for a newer question.
        if (turn !== this.#turns) return;
        answer = { type: "refused", reason: reasonOf(error) };
      }
      if (turn === this.#turns) clearTimeout(this.#staleness);
      else if (this.#staleness === undefined) return;
      this.#solved = { position, answer };
      this.#show();
    });
    clearTimeout(this.#staleness);
    this.#staleness = setTimeout(() => this.#dropStaleAnswer(), STALE_MS);
    this.#grace ??= setTimeout(() => this.#show(), GRACE_MS);
    this.#tell("position");
  }

  keepDraft(): void {
    if (this.#position === this.#kept) return;
    if (!isSame(this.#position, this.#kept)) {
      this.#remember(this.#kept);
      this.#future = [];
    }
    this.#kept = this.#position;
    this.#tell("history");
  }

  dropDraft(): void {
    if (this.#position !== this.#kept) this.draft(this.#kept);
  }

  undo(): void {
    if (this.#position === this.#kept) this.#travel(this.#past, this.#future);
    else this.dropDraft();
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #remember(position: Position): void {
    this.#past.push(position);
    // Positions in a row share their cells, until those are edited.
    let bytes = 0;
    const last = this.#past.findLastIndex(({ board: { cells } }, at) => {
      if (cells !== this.#past[at + 1]?.board.cells) bytes += cells.length;
      return bytes > HISTORY_BYTES;
    });
    this.#past.splice(0, last + 1);
    this.#hasForgotten ||= last >= 0;
  }

  #dropStaleAnswer(): void {
    this.#staleness = undefined;
    this.#solved = undefined;
    this.#show();
  }

  #travel(from: Position[], to: Position[]): void {
    const position = from.pop();
    if (!position) return;
    to.push(this.#kept);
    this.#goTo(position);
  }

  #goTo(position: Position): void {
    this.#kept = position;
    this.draft(position);
    this.#tell("history");
  }

  #show(): void {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.#tell("show");
  }

  #tell(change: Change): void {
    for (const listener of this.#listeners[change]) listener();
  }
}

/** Whether the two would have the same link. */
function isSame(a: Position, b: Position): boolean {
  if (writeFields(a) !== writeFields(b)) return false;
  const { cells } = b.board;
  return a.board.cells === cells || a.board.cells.every((cell, at) => cell === cells[at]);
}

function alike(a: Position, b: Position): boolean {
  return (
    a.board.width === b.board.width &&
    a.board.height === b.board.height &&
    a.solo?.question === b.solo?.question &&
    a.collisions === b.collisions &&
    a.places === b.places &&
    a.pieces.length === b.pieces.length &&
    cast(a).length === cast(b).length
  );
}
