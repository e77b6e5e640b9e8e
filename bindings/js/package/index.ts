// `knightmeet`: ready once imported. The engine is in the script and is compiled at once, so that
// no bundler needs to find a file or to allow a top-level `await`.

import { start } from "./engine.js";
import base64 from "./wasm/inline.js";

export * from "./api.js";

const binary = atob(base64);
const bytes = new Uint8Array(binary.length);
for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
start(bytes);
