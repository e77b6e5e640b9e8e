import type { Square } from "../position";
import type { Store } from "../store";
import type { Scene } from "./scene";
import type { Tool } from "./stroke";

/** What the pointer and the keyboard work on. */
export interface Desk {
  readonly canvas: HTMLCanvasElement;
  readonly store: Store;
  readonly scene: Scene;
  readonly tool: () => Tool;
  /** Shows what each piece would pay to reach a square. */
  readonly inspect: (square: Square | null) => void;
}
