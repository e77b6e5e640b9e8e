// `knightmeet/core`: the package for those who load `knightmeet/engine.wasm` themselves.

export * from "./api.js";
export { start } from "./engine.js";
