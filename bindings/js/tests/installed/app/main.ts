import { ask } from "./ask.js";

function show(id: string, text: string): void {
  document.getElementById(id)?.append(text);
}

show("page", ask());
const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
worker.onmessage = ({ data }: MessageEvent<string>): void => show("worker", data);
// A message that is sent at once is lost if the package starts with a top-level `await`.
worker.postMessage(null);
