import { ask } from "./ask.js";

onmessage = (): void => postMessage(ask());
