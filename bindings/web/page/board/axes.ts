// The board's edge and the coordinates beside it. They stay in view while it pans.

import type { Board, Size } from "../position";
import { columnLabel, rowLabel } from "../spelling";
import { setFont } from "./stage";
import type { Stage } from "./stage";

/** How far a token, which is larger than a small square, may hang over the edge. */
export const OVERHANG = 13;
const FONT_SIZE = 12;
const DIGIT_WIDTH = 8;
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** What is left of a canvas for the board, beside its coordinates. */
export function frameWithin(canvas: Size, board: Board): DOMRect {
  const left = 10 + String(board.height).length * DIGIT_WIDTH;
  const [width, height] = [canvas.width - left - OVERHANG, canvas.height - OVERHANG - 22];
  return new DOMRect(left, OVERHANG, Math.max(width, 1), Math.max(height, 1));
}

export function drawAxes(stage: Stage): void {
  const { pen, camera, board, palette } = stage;
  const { span, covered, scale } = camera;
  const stride = (room: number): number => STRIDES.find((it) => it * scale >= room) ?? Infinity;
  pen.strokeStyle = palette.line;
  if (!board.hexes) {
    pen.strokeRect(covered.x - 0.5, covered.y - 0.5, covered.width + 1, covered.height + 1);
  }
  setFont(stage, FONT_SIZE, 500);
  pen.fillStyle = palette.faint;

  const columns = stride((columnLabel(board, board.width - 1).length + 1.5) * DIGIT_WIDTH);
  for (let x = span.left; x < span.right; x++) {
    const at = camera.centreOf({ x, y: board.height - 1 }).x;
    if (x % columns !== 0 || at < covered.left || at > covered.right) continue;
    pen.fillText(columnLabel(board, x), at, covered.bottom + FONT_SIZE + 1);
  }

  pen.textAlign = "right";
  const rows = stride(2 * FONT_SIZE);
  for (let y = span.top; y < span.bottom; y++) {
    const text = rowLabel(board, y);
    const at = camera.centreOf({ x: 0, y }).y;
    if (Number(text) % rows !== 0 || at < covered.top || at > covered.bottom) continue;
    pen.fillText(text, covered.left - 7, at);
  }
}
