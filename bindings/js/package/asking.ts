// What all the questions share: a board, a kind and the pieces.

import { Board, engineBoard } from "./board.js";
import { checkOptions, flag } from "./checks.js";
import { temporary, withEngine } from "./engine.js";
import { KnightmeetError, failure, notThis } from "./errors.js";
import type { Failure } from "./errors.js";
import { withMethods } from "./results.js";
import { adder } from "./squares.js";
import type { Entry } from "./squares.js";
import { kindOf } from "./unit.js";
import type { KindLike } from "./unit.js";
import * as wasm from "./wasm/engine.js";

export interface Options {
  /** By default the chessboard. */
  readonly board?: Board;
  /**
   * The kind of each piece that has none of its own. By default that of the piece drawn there, or
   * else the board's own: the knight on a plain board. An array has none.
   */
  readonly piece?: KindLike;
}

export interface RequiredOption {
  /** Where there is no answer, throw an error of the kind `"impossible"` that says why. */
  readonly required?: boolean;
}

export interface SolidOption {
  /** Make a wall of every drawn piece but those on the start, or on a flow field's goals. */
  readonly solid?: boolean;
}

export type Outcome<T> = { found: T } | { reason: Pick<Failure, "message" | "cause" | "obstacle"> };

let chessboard: Board | undefined;

/** A question's setting. It is a copy of the options, so that a picture can ask again later. */
export class Asking {
  readonly board: Board;
  readonly #options: Options & RequiredOption & SolidOption;

  constructor(options: Options, more: readonly string[]) {
    if (options instanceof Board)
      throw failure("bad-input", "the board is an option", "pass { board }");
    checkOptions(options, ["board", "piece", ...more]);
    const { board = (chessboard ??= new Board()) } = (this.#options = { ...options });
    if (!(board instanceof Board)) {
      throw notThis("board must be a Board, such as new Board(12) or Board.fromCosts(rows)", board);
    }
    this.board = board;
  }

  /** Reads the user's value on the board. */
  read<T>(reader: (board: wasm.Board, value: unknown) => T, value: unknown): T {
    return withEngine(() => reader(engineBoard(this.board), value));
  }

  /** Runs `work` on the question about `entries`. */
  ask<T>(
    entries: readonly Entry[] | string,
    work: (question: wasm.Question, add: ReturnType<typeof adder>) => T,
  ): T {
    const { piece, solid = false } = this.#options;
    return withEngine(() => {
      const board = engineBoard(this.board);
      const question = temporary(new wasm.Question(board));
      const add = adder(board, question);
      if (piece !== undefined) question.setKind(kindOf(piece, board));
      add(entries);
      if (flag("solid", solid)) question.makeSolid();
      return work(question, add);
    });
  }

  found<T>(outcome: Outcome<T>, svg: () => string): T | null {
    const isRequired = flag("required", this.#options.required ?? false);
    if ("found" in outcome) return outcome.found;
    if (!isRequired) return null;
    const error = new KnightmeetError({ kind: "impossible", ...outcome.reason });
    throw withMethods(error, { svg });
  }
}
