// The position, its history and its answer.

import type { Answer } from "./engine/answer";
import { Lane } from "./engine/lane";
import { reasonOf } from "./message";
import { OPENING, cast } from "./position";
import type { Position } from "./position";

const MOST_UNDONE = 50;

/** How long a change waits for its answer, so that the two are drawn together, and once. */
const GRACE_MS = 40;

/** "show" comes with each answer, and without one when the answer is slow. */
type Change = "position" | "show";

export class Store {
  #position = OPENING;
  #solved: { position: Position; answer: Answer } | undefined;
  #turns = 0;
  #grace: ReturnType<typeof setTimeout> | undefined;
  #past: Position[] = [];
  #future: Position[] = [];
  readonly #lane = new Lane();
  readonly #listeners: Record<Change, (() => void)[]> = { position: [], show: [] };

  get position(): Position {
    return this.#position;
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

  on(change: Change, listener: () => void): void {
    this.#listeners[change].push(listener);
  }

  /** Makes a change that can be undone. */
  commit(position: Position): void {
    if (position === this.#position) return;
    this.#past = [...this.#past.slice(1 - MOST_UNDONE), this.#position];
    this.#future = [];
    this.amend(position);
  }

  /** Carries the last change further, so that one undo takes back a whole drag. */
  amend(position: Position): void {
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

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Position[], to: Position[]): void {
    const position = from.pop();
    if (!position) return;
    to.push(this.#position);
    this.amend(position);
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
    !a.tourist === !b.tourist &&
    cast(a).length === cast(b).length
  );
}
