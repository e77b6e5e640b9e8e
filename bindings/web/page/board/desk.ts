import type { Store } from "../store";
import type { Inspect } from "./inspector";
import type { Scene } from "./scene";
import type { Tool } from "./stroke";

/** What the pointer and the keyboard work on. */
export interface Desk {
  readonly canvas: HTMLCanvasElement;
  readonly store: Store;
  readonly scene: Scene;
  readonly tool: () => Tool;
  readonly inspect: Inspect;
}
