// A flow field's arrows.

import { indexOf, squareAt } from "../position";
import { distance } from "../tiling";
import type { Stage } from "./stage";

/** The least distance between two arrows, in pixels. Small squares get one between several. */
const SPACING = 15;

/** An arrow on each square, which points at the next one on the way to a goal. */
export function drawFlow({ pen, camera, palette, board }: Stage, next: Int32Array): void {
  const { span, scale } = camera;
  const stride = Math.ceil(SPACING / scale);
  const reach = Math.min(scale * stride * 0.3, 8 + scale * 0.1);
  const first = (edge: number): number => Math.ceil(edge / stride) * stride;
  pen.beginPath();
  for (let y = first(span.top); y < span.bottom; y += stride) {
    for (let x = first(span.left); x < span.right; x += stride) {
      const index = next[indexOf(board, { x, y })] ?? -1;
      if (index < 0) continue;
      const at = camera.centreOf({ x, y });
      const to = camera.centreOf(squareAt(board, index));
      const share = reach / distance(at, to);
      const [dx, dy] = [(to.x - at.x) * share, (to.y - at.y) * share];
      pen.moveTo(at.x - dx, at.y - dy);
      pen.lineTo(at.x + dx, at.y + dy);
      pen.moveTo(at.x + 0.3 * dx - 0.5 * dy, at.y + 0.3 * dy + 0.5 * dx);
      pen.lineTo(at.x + dx, at.y + dy);
      pen.lineTo(at.x + 0.3 * dx + 0.5 * dy, at.y + 0.3 * dy - 0.5 * dx);
    }
  }
  pen.strokeStyle = palette.ink;
  pen.lineWidth = Math.max(reach / 7, 1.1);
  pen.globalAlpha = 0.7;
  pen.stroke();
  pen.globalAlpha = 1;
}

/** The squares that the arrows lead through, from `start` to a goal. */
export function followFlow(next: Int32Array, start: number): Uint32Array {
  const path = [];
  for (let index = start; index >= 0; index = next[index] ?? -1) path.push(index);
  return Uint32Array.from(path);
}
