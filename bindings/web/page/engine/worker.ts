import "./dispose";
import start from "../../engine/engine";
import { calls } from "./calls";
import type { Calls } from "./calls";

/** Every message but the first, which is the compiled engine. */
export interface Request {
  name: keyof Calls;
  args: unknown[];
}

/** After a crash, the engine's memory cannot be trusted. */
export type Reply = { value: unknown } | { error: string; crashed: boolean };

let started: Promise<unknown> | undefined;

async function answer({ name, args }: Request): Promise<Reply> {
  try {
    await started;
    return { value: (calls[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    // The engine's own errors are plain ones. A trap or a lack of memory is of a subclass.
    if (error instanceof Error && error.name === "Error") {
      return { error: error.message, crashed: false };
    }
    return { error: `the engine stopped (${String(error)})`, crashed: true };
  }
}

onmessage = ({ data }: MessageEvent<Request | WebAssembly.Module>): void => {
  if ("name" in data) void answer(data).then((reply) => postMessage(reply));
  else started = start({ module_or_path: data });
};
