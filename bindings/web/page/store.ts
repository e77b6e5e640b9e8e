// The position, its history and its answer.

import type { Answer } from "./engine/answer";
import { Lane } from "./engine/lane";
import { reasonOf } from "./message";
import { OPENING, cast } from "./position";
import type { Position } from "./position";

const MOST_UNDONE = 50;

/** How long a change waits for its answer, so that the two are drawn together, and once. */
const GRACE_MS = 40;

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
      this.#solved = { position, answer };
      this.#show();
    });
    this.#grace ??= setTimeout(() => this.#show(), GRACE_MS);
    this.#tell("position");
  }

  keepDraft(): void {
    if (this.#position === this.#kept) return;
    this.#past = [...this.#past.slice(1 - MOST_UNDONE), this.#kept];
    this.#future = [];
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

function alike(a: Position, b: Position): boolean {
  return (
    a.board.width === b.board.width &&
    a.board.height === b.board.height &&
    a.solo?.question === b.solo?.question &&
    a.collisions === b.collisions &&
    cast(a).length === cast(b).length
  );
}
