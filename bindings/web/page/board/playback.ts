// Plays the routes or the tour, with every piece moving at once. A plan can also be stepped through.

import { element, find, onClick, setText } from "../dom";
import { isPlan, pathsOf } from "../engine/answer";
import { clamp } from "../position";
import type { Store } from "../store";
import type { Scene } from "./scene";

const SLOWEST_MOVE_MS = 650;
const LONGEST_SHOW_MS = 12_000;
const FINAL_PAUSE_MS = 900;

export function offerPlayback(store: Store, scene: Scene): void {
  const button = find("#play", HTMLButtonElement);
  const stepper = element("#stepper");
  const slider = find("input", HTMLInputElement, stepper);
  let frame: number | undefined;

  function moves(): number {
    return Math.max(0, ...pathsOf(store.answer).map((path) => path.length - 1));
  }

  function step(): number {
    return Math.round(scene.touches.played ?? 0);
  }

  function show(played: number | null): void {
    if (played !== scene.touches.played) scene.update({ played });
    const label = frame === undefined ? "Play" : stepper.hidden ? "Stop" : "Pause";
    if (element("span", button).textContent !== label) {
      setText(element("span", button), label);
      find("use", SVGUseElement, button).setAttribute("href", `#i-${label.toLowerCase()}`);
    }
    if (stepper.hidden) return;
    slider.max = String(moves());
    slider.valueAsNumber = step();
    setText(element("span", stepper), `Step ${step()} of ${moves()}`);
  }

  /** At step 0 the whole routes are drawn. */
  function stopAt(played: number): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    show(clamp(played, 0, moves()) || null);
  }

  function play(): void {
    const count = moves();
    const pace = Math.min(SLOWEST_MOVE_MS, LONGEST_SHOW_MS / count);
    const start = performance.now() - (step() % count) * pace;
    const advance = (): void => {
      const elapsed = performance.now() - start;
      frame = requestAnimationFrame(advance);
      if (elapsed > count * pace + FINAL_PAUSE_MS) stopAt(0);
      else show(Math.min(eased(elapsed / pace), count));
    };
    advance();
  }

  button.addEventListener("click", () => {
    if (frame === undefined) play();
    else stopAt(stepper.hidden ? 0 : step());
  });
  onClick("#step-back", () => stopAt(step() - 1));
  onClick("#step-on", () => stopAt(step() + 1));
  slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
  store.on("position", () => stopAt(0));
  store.on("show", () => {
    stepper.hidden = !isPlan(store.answer);
    button.disabled = moves() === 0;
    stopAt(0);
  });
}

/** Slows each move at its ends. */
function eased(moves: number): number {
  return Math.floor(moves) + (1 - Math.cos(Math.PI * (moves % 1))) / 2;
}
