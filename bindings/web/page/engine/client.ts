// The page's side of a worker.

import address from "knightmeet/engine.wasm?url";
import type { Board, Piece } from "../position";
import type { Calls } from "./calls";
import type { Reply, Request } from "./worker";

const NOT_LOADED = "the engine could not be loaded (check the connection, and reload the page)";

// Not compiled as a stream, which needs a server that knows the file's type.
const compiled = fetch(address)
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes))
  .catch((cause: unknown) => Promise.reject(new Error(NOT_LOADED, { cause })));

/** Runs calls in turn, on a worker of its own. */
export class Engine {
  #worker: Worker | undefined;
  #waiting: ((reply: Reply) => void)[] = [];

  async call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    const module = await compiled;
    const reply = await new Promise<Reply>((resolve) => {
      this.#waiting.push(resolve);
      (this.#worker ??= this.#start(module)).postMessage({ name, args } satisfies Request);
    });
    if ("error" in reply) throw new Error(reply.error);
    return reply.value as ReturnType<Calls[Name]>;
  }

  /** Fails every call in hand. The next call starts a new worker. */
  stop(error: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve({ error, crashed: false });
  }

  #start(module: WebAssembly.Module): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (): void => this.stop(NOT_LOADED);
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
      this.#waiting.shift()?.(reply);
      if ("error" in reply && reply.crashed) this.stop(reply.error);
    };
    worker.postMessage(module);
    return worker;
  }
}

/** For jobs that must each be done, such as reading a file. */
export const clerk = new Engine();

export function readPieces(board: Board, text: string): Promise<Piece[]> {
  return clerk.call("readPieces", board, text);
}
