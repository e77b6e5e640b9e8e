// Plays the routes or the tour, with each piece as fast as its costs allow. A plan can also be stepped through.

import { element, find, onClick, setText } from "../dom";
import { isPlan, pathsOf } from "../engine/answer";
import { clamp } from "../position";
import type { Store } from "../store";
import type { Scene } from "./scene";
import { endOf, movesBy, timetableOf } from "./timetable";
import type { Timetable } from "./timetable";

const SLOWEST_MOVE_MS = 650;
const LONGEST_SHOW_MS = 12_000;
const FINAL_PAUSE_MS = 900;

export function offerPlayback(store: Store, scene: Scene): void {
  const button = find("#play", HTMLButtonElement);
  const stepper = element("#stepper");
  const slider = find("input", HTMLInputElement, stepper);
  let frame: number | undefined;
  let time: number | null = null;
  let known: Timetable | undefined;

  /** An answer that stands in for the next is not played. */
  function timetable(): Timetable {
    return store.busy ? [] : (known ??= timetableOf(store.position, store.answer));
  }

  function moves(): number {
    return Math.max(0, ...pathsOf(store.answer).map((path) => path.length - 1));
  }

  function step(): number {
    return Math.round(time ?? 0);
  }

  function show(now: number | null): void {
    if (now !== time) {
      scene.update({ played: now === null ? null : timetable().map((it) => movesBy(it, now)) });
    }
    time = now;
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
    const end = endOf(timetable());
    if (end === 0) return;
    const pace = Math.min(SLOWEST_MOVE_MS * Math.max(end, moves()), LONGEST_SHOW_MS) / end;
    const start = performance.now() - (step() % end) * pace;
    const advance = (): void => {
      const elapsed = performance.now() - start;
      frame = requestAnimationFrame(advance);
      if (elapsed > end * pace + FINAL_PAUSE_MS) stopAt(0);
      else show(Math.min(elapsed / pace, end));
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
    button.disabled = store.busy || moves() === 0;
    known = undefined;
    stopAt(0);
  });
}
