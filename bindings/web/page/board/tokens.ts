// Pieces and the meeting square. They keep a size that can be seen and caught on any map.

import { shapeOf } from "../shapes";
import type { Camera, Point } from "./camera";
import { circle, strokeWithHalo } from "./stage";
import type { Stage } from "./stage";

const SHAPE_BOX = 100;

export function tokenRadius({ scale }: Camera): number {
  return Math.max(scale * 0.36, Math.min(scale * 0.48, 16), 11);
}

/** The ring round the meeting square, which shows round a piece that stands there. */
export function targetRadius(camera: Camera): number {
  const radius = tokenRadius(camera);
  return Math.max(radius * 1.2, radius + 4.5);
}

export function drawToken(stage: Stage, kind: string, colour: string, at: Point, size = 1): void {
  const { pen, palette } = stage;
  const radius = tokenRadius(stage.camera) * size;
  circle(stage, at, radius);
  pen.strokeStyle = palette.halo;
  pen.lineWidth = 4;
  pen.stroke();
  pen.fillStyle = colour;
  pen.fill();

  const side = radius * 1.5;
  pen.save();
  pen.translate(at.x - side / 2, at.y - side * 0.53);
  pen.scale(side / SHAPE_BOX, side / SHAPE_BOX);
  pen.fillStyle = palette.onPiece;
  pen.fill(new Path2D(shapeOf(kind)), "evenodd");
  pen.restore();
}

/** Where a piece stood, while it is on its way. */
export function drawFootprint(stage: Stage, colour: string, at: Point): void {
  circle(stage, at, tokenRadius(stage.camera) * 0.4);
  stage.pen.fillStyle = colour;
  stage.pen.fill();
}

export function drawTarget(stage: Stage, at: Point): void {
  const { pen, palette, camera } = stage;
  const radius = tokenRadius(camera);
  circle(stage, at, targetRadius(camera));
  strokeWithHalo(stage, palette.ink, Math.max(radius / 11, 2));
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [angle, reach] = [(corner * Math.PI) / 5, radius * (corner % 2 ? 0.26 : 0.62)];
    pen.lineTo(at.x + reach * Math.sin(angle), at.y - reach * Math.cos(angle));
  }
  pen.closePath();
  strokeWithHalo(stage, palette.ink, 0.5);
  pen.fillStyle = palette.ink;
  pen.fill();
}

/** The outline of the square under the pointer or the keyboard's cursor. */
export function drawCursor(stage: Stage, at: Point): void {
  const side = Math.max(stage.camera.scale - 3, 7);
  stage.pen.beginPath();
  stage.pen.roundRect(at.x - side / 2, at.y - side / 2, side, side, side / 14);
  strokeWithHalo(stage, stage.palette.accent, 2);
}
