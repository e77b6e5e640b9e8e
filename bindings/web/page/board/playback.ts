// Plays the routes or the tour, with every piece moving at once.

import { element, find, setText } from "../dom";
import { pathsOf } from "../engine/answer";
import type { Store } from "../store";
import type { Scene } from "./scene";

const SLOWEST_MOVE_MS = 650;
const LONGEST_SHOW_MS = 12_000;
const FINAL_PAUSE_MS = 900;

export function offerPlayback(store: Store, scene: Scene): void {
  const button = find("#play", HTMLButtonElement);
  let frame: number | undefined;

  function moves(): number {
    return Math.max(0, ...pathsOf(store.answer).map((path) => path.length - 1));
  }

  function showState(playing: boolean): void {
    setText(element("span", button), playing ? "Stop" : "Play");
    find("use", SVGUseElement, button).setAttribute("href", playing ? "#i-stop" : "#i-play");
  }

  function stop(): void {
    if (frame === undefined) return;
    cancelAnimationFrame(frame);
    frame = undefined;
    showState(false);
    scene.update({ played: null });
  }

  function play(): void {
    const [start, count] = [performance.now(), moves()];
    const pace = Math.min(SLOWEST_MOVE_MS, LONGEST_SHOW_MS / count);
    const step = (): void => {
      const elapsed = performance.now() - start;
      frame = requestAnimationFrame(step);
      if (elapsed > count * pace + FINAL_PAUSE_MS) stop();
      else scene.update({ played: Math.min(eased(elapsed / pace), count) });
    };
    showState(true);
    step();
  }

  button.addEventListener("click", () => (frame === undefined ? play() : stop()));
  store.on("position", stop);
  store.on("show", () => {
    stop();
    button.disabled = moves() === 0;
  });
}

/** Slows each move at its ends. */
function eased(moves: number): number {
  return Math.floor(moves) + (1 - Math.cos(Math.PI * (moves % 1))) / 2;
}
