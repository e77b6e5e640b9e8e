// The keys of the board. A cursor stands in for the pointer.

import { removePiece } from "../edits";
import { cast, clamp, same } from "../position";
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
  let cursor: Square | undefined;
  let carrying: Stroke | undefined;

  /** Where the cursor is, or would start. */
  function here(): Square {
    return onBoard(cursor ?? cast(store.position)[0] ?? { x: 0, y: 0 });
  }

  function onBoard({ x, y }: Square): Square {
    const { width, height } = store.position.board;
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  }

  function goTo(square: Square): void {
    cursor = onBoard(square);
    carrying?.moveTo(cursor);
    scene.camera.reveal(cursor);
    inspect(cursor);
    scene.update();
  }

  function pieceHere(): number | undefined {
    const index = cast(store.position).findLastIndex((piece) => same(piece, here()));
    return index < 0 ? undefined : index;
  }

  function carry(stroke: Stroke | undefined): void {
    carrying = stroke?.held === undefined ? undefined : stroke;
    scene.update({ held: stroke?.held === undefined ? null : { index: stroke.held, at: null } });
  }

  function press(): void {
    cursor = here();
    const stroke = carrying ? undefined : new Stroke(store, tool(), cursor, pieceHere());
    carry(tool().name === "move" ? stroke : undefined);
  }

  /** Whether the key means something. */
  function take({ key, shiftKey }: KeyboardEvent): boolean {
    const [direction, zoom, piece] = [DIRECTIONS[key], ZOOMS[key], pieceHere()];
    const pieces = cast(store.position);
    if (direction) {
      const stride = shiftKey ? LONG_STRIDE : 1;
      goTo({ x: here().x + direction.x * stride, y: here().y + direction.y * stride });
    } else if (zoom !== undefined) {
      scene.camera.zoom(zoom, scene.camera.centreOf(here()));
      goTo(here());
    } else if (key === "Enter" || key === " ") {
      press();
    } else if (key === "Escape") {
      carrying?.cancel();
      carry(undefined);
    } else if (key === "Delete" || key === "Backspace") {
      carry(undefined);
      cursor = here();
      if (piece !== undefined) store.commit(removePiece(store.position, piece));
    } else if (key.toLowerCase() === "n") {
      goTo(pieces[((piece ?? -1) + 1) % pieces.length] ?? here());
    } else {
      return false;
    }
    return true;
  }

  canvas.addEventListener("keydown", (event) => {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (shortcut) carry(undefined);
    else if (take(event)) event.preventDefault();
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) goTo(here());
  });
  canvas.addEventListener("pointerdown", (event) => {
    carrying = undefined;
    cursor = scene.squareAt({ x: event.offsetX, y: event.offsetY }) ?? cursor;
  });
  canvas.addEventListener("blur", () => {
    carry(undefined);
    inspect(null);
  });
}
