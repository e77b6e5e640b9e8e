import "./dispose";
import start from "../../engine/engine";
import { calls } from "./calls";
import type { Calls } from "./calls";

export interface Request {
  module: WebAssembly.Module;
  name: keyof Calls;
  args: unknown[];
}

/** After a crash, the engine's memory cannot be trusted. */
export type Reply = { value: unknown } | { error: string; crashed: boolean };

let started: Promise<unknown> | undefined;

async function answer({ module, name, args }: Request): Promise<Reply> {
  try {
    await (started ??= start({ module_or_path: module }));
    return { value: (calls[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    // The engine's own errors are plain ones. A trap or a lack of memory is of a subclass.
    if (error instanceof Error && error.name === "Error") {
      return { error: error.message, crashed: false };
    }
    return { error: `the engine stopped (${String(error)})`, crashed: true };
  }
}

onmessage = (event: MessageEvent<Request>): void => {
  void answer(event.data).then((reply) => postMessage(reply));
};
