// Pieces and the meeting square. They keep a size that can be seen and caught on any map.

import { footprintOf } from "../placement";
import { FLAG, figureOf } from "../shapes";
import { countedAs } from "../spelling";
import type { Point } from "../tiling";
import type { Camera } from "./camera";
import { circle, hexMaker, setFont, strokeWithHalo } from "./stage";
import type { Stage } from "./stage";

const SHAPE_BOX = 100;
const BADGE_HEIGHT = 15;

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

  const { outline, letters } = figureOf(kind);
  pen.fillStyle = palette.lettering(colour);
  if (letters) {
    setFont(stage, radius * 0.85, 700);
    pen.fillText(letters, at.x, at.y + radius * 0.06, radius * 1.6);
  } else {
    drawOutline(stage, outline, palette.lettering(colour), at, radius);
  }
  const counts = countedAs("", kind).replaceAll(" ", "");
  const corner = { x: at.x + radius * 0.8, y: at.y - Math.max(radius * 0.8, BADGE_HEIGHT * size) };
  if (counts) drawBadge(stage, counts, corner, palette.halo, palette.ink);
}

/** The number that the list and the messages know a piece by. */
export function drawPieceNumber(stage: Stage, number: number, at: Point, size: number): void {
  const { palette, camera } = stage;
  const aside = Math.max(tokenRadius(camera) * size * 0.8, 10 * size);
  drawBadge(stage, String(number), { x: at.x - aside, y: at.y + aside }, palette.ink, palette.halo);
}

function drawBadge(stage: Stage, text: string, { x, y }: Point, ink: string, paper: string): void {
  const { pen } = stage;
  setFont(stage, BADGE_HEIGHT * 0.7, 700);
  const width = Math.max(pen.measureText(text).width + 6, BADGE_HEIGHT);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - BADGE_HEIGHT / 2, width, BADGE_HEIGHT, BADGE_HEIGHT / 2);
  pen.fillStyle = paper;
  pen.fill();
  pen.fillStyle = ink;
  pen.fillText(text, x, y + 0.5);
}

/** The squares that a large piece covers, when its own is centred on `at`. */
export function drawFootprint(stage: Stage, kind: string, colour: string, at: Point): void {
  const { pen, camera } = stage;
  const { x, y, size } = footprintOf({ kind, x: 0, y: 0 });
  if (size === 1) return;
  const [{ scale }, side] = [camera, size * camera.scale - 2];
  pen.beginPath();
  pen.roundRect(at.x + (x - 0.5) * scale + 1, at.y + (y - 0.5) * scale + 1, side, side, scale / 5);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = 2;
  pen.stroke();
  pen.globalAlpha = 0.25;
  pen.fill();
  pen.globalAlpha = 1;
}

/** Where a piece stood, while it is on its way. */
export function drawOrigin(stage: Stage, colour: string, at: Point): void {
  circle(stage, at, tokenRadius(stage.camera) * 0.4);
  stage.pen.fillStyle = colour;
  stage.pen.fill();
}

export function drawTarget(stage: Stage, at: Point, colour = stage.palette.ink): void {
  const { pen, camera } = stage;
  const radius = tokenRadius(camera);
  circle(stage, at, targetRadius(camera));
  strokeWithHalo(stage, colour, Math.max(radius / 11, 2));
  star(stage, at, radius);
  strokeWithHalo(stage, colour, 0.5);
  pen.fillStyle = colour;
  pen.fill();
}

/** A square that is as good as the meeting's own. */
export function drawTie(stage: Stage, at: Point): void {
  star(stage, at, stage.camera.scale * 0.36);
  strokeWithHalo(stage, stage.palette.ink, 1.2);
}

/** The goal that the pieces go on to. */
export function drawFlag(stage: Stage, at: Point, size: number): void {
  const { pen, palette, camera } = stage;
  const radius = tokenRadius(camera) * size;
  circle(stage, at, radius);
  strokeWithHalo(stage, palette.ink, 0.5);
  pen.fillStyle = palette.ink;
  pen.fill();
  drawOutline(stage, FLAG, palette.halo, at, radius);
}

function drawOutline(
  { pen }: Stage,
  outline: string,
  colour: string,
  at: Point,
  radius: number,
): void {
  const side = radius * 1.5;
  pen.save();
  pen.translate(at.x - side / 2, at.y - side * 0.53);
  pen.scale(side / SHAPE_BOX, side / SHAPE_BOX);
  pen.fillStyle = colour;
  pen.fill(new Path2D(outline), "evenodd");
  pen.restore();
}

function star({ pen }: Stage, at: Point, radius: number): void {
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const angle = (corner * Math.PI) / 5;
    const reach = radius * (corner % 2 ? 0.26 : 0.62);
    pen.lineTo(at.x + reach * Math.sin(angle), at.y - reach * Math.cos(angle));
  }
  pen.closePath();
}

/** A ring round the piece that the keys would act on, where it is not alone under the cursor. */
export function drawPick(stage: Stage, at: Point, size: number): void {
  circle(stage, at, tokenRadius(stage.camera) * size + 2);
  strokeWithHalo(stage, stage.palette.accent, 2);
}

/** The outline of the square under the pointer or the keyboard's cursor. */
export function drawCursor(stage: Stage, at: Point): void {
  const side = Math.max(stage.camera.scale - 3, 7);
  stage.pen.beginPath();
  if (stage.board.hexes) hexMaker(stage, side)(stage.pen, at);
  else stage.pen.roundRect(at.x - side / 2, at.y - side / 2, side, side, side / 14);
  strokeWithHalo(stage, stage.palette.accent, 2);
}
