// The position, its history and its answer.

import type { Answer } from "./engine/answer";
import { Lane } from "./engine/lane";
import { reasonOf } from "./message";
import { OPENING, cast } from "./position";
import type { Position } from "./position";

const MOST_UNDONE = 50;

type Change = "position" | "answer";

export class Store {
  #position = OPENING;
  #solved: { position: Position; answer: Answer } | undefined;
  #turns = 0;
  #past: Position[] = [];
  #future: Position[] = [];
  readonly #lane = new Lane();
  readonly #listeners: Record<Change, (() => void)[]> = { position: [], answer: [] };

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

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  on(changes: Change | Change[], listener: () => void): void {
    for (const change of [changes].flat()) this.#listeners[change].push(listener);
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
      this.#tell("answer");
    });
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
