// The keys of the board. They act on the cursor that is drawn, which the pointer moves too.

import { removePiece } from "../edits";
import { clamp } from "../position";
import type { Square } from "../position";
import type { Desk } from "./desk";
import { Stroke } from "./stroke";

const LONG_STRIDE = 10;
const DIRECTIONS: Partial<Record<string, Square>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOMS: Partial<Record<string, number>> = { "+": 2, "=": 2, "-": 0.5, "0": 0 };

export function followKeyboard({ canvas, store, scene, tool, inspect }: Desk): void {
  /** Where the keys last had the cursor, for when none is drawn. */
  let last: Square | undefined;
  let carrying: Stroke | undefined;

  function here(): Square {
    return onBoard(scene.touches.cursor ?? last ?? scene.standing()[0] ?? { x: 0, y: 0 });
  }

  function onBoard({ x, y }: Square): Square {
    const { width, height } = store.position.board;
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  }

  function goTo(square: Square, piece?: number): void {
    last = onBoard(square);
    carrying?.moveTo(last);
    scene.camera.reveal(last);
    inspect(last, piece);
    scene.update();
  }

  function letGo(ending: "finish" | "cancel"): void {
    if (!carrying) return;
    carrying[ending]();
    carrying = undefined;
    scene.update({ held: null });
  }

  function press(): void {
    const stroke = new Stroke(store, tool(), here(), scene.grip(scene.pieceAtCursor(), here()));
    if (tool().name !== "move" || stroke.held === undefined) {
      stroke.finish();
      return;
    }
    carrying = stroke;
    scene.update({ held: { index: stroke.held, at: null } });
  }

  /** Whether the key means something. */
  function take({ key, shiftKey }: KeyboardEvent): boolean {
    const direction = DIRECTIONS[key];
    const zoom = ZOOMS[key];
    const piece = scene.pieceAtCursor();
    if (direction) {
      const stride = shiftKey ? LONG_STRIDE : 1;
      goTo({ x: here().x + direction.x * stride, y: here().y + direction.y * stride });
    } else if (zoom !== undefined) {
      scene.camera.zoom(zoom, scene.camera.centreOf(here()));
      goTo(here(), piece);
    } else if (key === "Enter" || key === " ") {
      if (carrying) letGo("finish");
      else if (scene.touches.cursor) press();
      else goTo(here());
    } else if (key === "Escape") {
      letGo("cancel");
    } else if (key === "Delete" || key === "Backspace") {
      const doomed = scene.touches.held?.index ?? piece;
      letGo("cancel");
      if (doomed !== undefined) store.commit(removePiece(store.position, doomed));
    } else if (key.toLowerCase() === "n") {
      const pieces = scene.standing();
      const next = ((piece ?? -1) + 1) % pieces.length;
      if (pieces[next]) goTo(pieces[next], next);
    } else {
      return false;
    }
    return true;
  }

  canvas.addEventListener("keydown", (event) => {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (shortcut) letGo("finish");
    else if (take(event)) event.preventDefault();
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) goTo(here());
  });
  canvas.addEventListener("pointerdown", () => letGo("finish"), { capture: true });
  canvas.addEventListener("blur", () => {
    letGo("finish");
    inspect(null);
  });
}
