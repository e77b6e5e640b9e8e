import { KnightmeetError, start } from "knightmeet/core";
import { calls } from "./calls";
import type { Calls } from "./calls";

/** Every message but the first, which is the compiled engine. */
export interface Request {
  name: keyof Calls;
  args: unknown[];
}

/** After a crash, the engine's memory cannot be trusted. */
export type Reply = { value: unknown } | { error: string; crashed: boolean };

function answer({ name, args }: Request): Reply {
  try {
    return { value: (calls[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    if (error instanceof KnightmeetError) return { error: worded(error, name), crashed: false };
    // The page's own errors are plain ones. A trap or a lack of memory is of a subclass.
    if (error instanceof Error && error.name === "Error") {
      return { error: error.message, crashed: false };
    }
    return { error: `the engine stopped (${String(error)})`, crashed: true };
  }
}

/** Without the package's options, and with a place only in what the user sees as lines. */
function worded(error: KnightmeetError, call: keyof Calls): string {
  const { summary, help, location, remedies } = error;
  const isFile = call === "readMap" || call === "readFen" || call === "gameOf";
  const place = isFile && location ? `line ${location.line}, column ${location.column}: ` : "";
  const advice = help && !remedies.some((it) => "timeLimit" in it) ? ` (${help})` : "";
  const hasOptions = call === "readMap" && remedies.length > 0;
  return (
    place + summary + advice + (hasOptions ? "; the knightmeet command has options for that" : "")
  );
}

onmessage = ({ data }: MessageEvent<Request | WebAssembly.Module>): void => {
  if ("name" in data) postMessage(answer(data));
  else start(data);
};
