// The WebAssembly engine, and the lifetimes of its objects.
//
// JavaScript's collector does not feel the engine's memory, so it cannot be left to free it. No
// value that a user holds owns any: a board or a unit is a recipe, and what the engine builds from
// it is kept in a bounded cache, and built again if it is needed after it was dropped.

import { failure, translated } from "./errors.js";
import { initSync } from "./wasm/engine.js";

interface Handle {
  free(): void;
}

export interface Recipe<T extends Handle> {
  readonly build: () => T;
  /** How many squares its memory is in proportion to. */
  squares: number;
}

const MOST_KEPT = 256;
const MOST_KEPT_SQUARES = 1 << 22;
/** What the last call used stays, however large. */
let lastUsed = new Set<Recipe<Handle>>();

/** The last to be used comes last. */
const kept = new Map<Recipe<Handle>, Handle>();
const temporaries: Handle[] = [];
let isStarted = false;
let depth = 0;

/** Starts the engine from the bytes of `knightmeet/engine.wasm`, or from their compiled module. */
export function start(engine: BufferSource | WebAssembly.Module): void {
  initSync({ module: engine });
  isStarted = true;
}

/** Runs `work`, which may use `built` and `temporary`, and may call this again. */
export function withEngine<T>(work: () => T): T {
  if (!isStarted) {
    throw failure("refused", "the engine has not started", 'call start, or import "knightmeet"');
  }
  if (depth++ === 0) lastUsed = new Set();
  const earlier = temporaries.length;
  try {
    return work();
  } catch (thrown) {
    throw translated(thrown);
  } finally {
    depth--;
    for (const handle of temporaries.splice(earlier)) handle.free();
    if (depth === 0) trim();
  }
}

/** `handle`, which is freed when the work in hand ends. */
export function temporary<T extends Handle>(handle: T): T {
  temporaries.push(handle);
  return handle;
}

export function built<T extends Handle>(recipe: Recipe<T>): T {
  const handle = (kept.get(recipe) as T | undefined) ?? recipe.build();
  kept.delete(recipe);
  kept.set(recipe, handle);
  lastUsed.add(recipe);
  return handle;
}

function trim(): void {
  let squares = 0;
  for (const recipe of kept.keys()) squares += recipe.squares;
  for (const [recipe, handle] of kept) {
    if (lastUsed.has(recipe) || (kept.size <= MOST_KEPT && squares <= MOST_KEPT_SQUARES)) return;
    squares -= recipe.squares;
    kept.delete(recipe);
    handle.free();
  }
}
