// The squares: walls, terrain and heat.

import { context2d } from "../dom";
import type { Heat } from "../engine/answer";
import { OPEN, WALL, indexOf } from "../position";
import type { Board } from "../position";
import { extentOf, shoveOf, shovesRows } from "../tiling";
import { along, mix, rgb } from "./palette";
import type { Palette, Rgb } from "./palette";
import { hexMaker, setFont } from "./stage";
import type { Stage } from "./stage";

const HEAT_SHADES = 64;
/** The least sides of a square, in pixels, that have room for each detail. */
const ROOM = { chequer: 5, hexes: 8, grid: 14, numbers: 30 };

/** Keeps a bitmap of one pixel a square, so that panning a big map costs one scaled copy. */
export class Ground {
  readonly #pen = context2d(document.createElement("canvas"));
  #bitmap = new ImageData(1, 1);
  #madeFrom: unknown[] = [];

  draw(stage: Stage, heat: Heat | null): void {
    const { pen, camera, board, palette } = stage;
    const chequered = camera.scale >= ROOM.chequer && !board.hexes;
    const sources = [board, heat, palette, chequered];
    if (sources.some((source, at) => source !== this.#madeFrom[at])) {
      const { canvas } = this.#pen;
      const { width, height } = board;
      if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
      }
      this.#bitmap = bitmapOf(board, palette, heat, chequered);
      this.#pen.putImageData(this.#bitmap, 0, 0);
      this.#madeFrom = sources;
    }
    const { corner, scale } = camera;
    pen.imageSmoothingEnabled = scale * devicePixelRatio < 2;
    if (!board.hexes) {
      pen.drawImage(
        this.#pen.canvas,
        corner.x,
        corner.y,
        board.width * scale,
        board.height * scale,
      );
      if (heat && scale >= ROOM.grid) drawGrid(stage);
    } else if (scale >= ROOM.hexes) {
      drawHexes(stage, this.#bitmap);
    } else {
      drawBricks(stage, this.#pen.canvas);
    }
  }
}

/** The hexes in view, each in the colour of its pixel. */
function drawHexes(stage: Stage, { data }: ImageData): void {
  const { pen, camera, board, palette } = stage;
  const { span, scale } = camera;
  const addHex = hexMaker(stage, scale);
  pen.strokeStyle = `rgb(${rgb(palette.faint).join(" ")} / 0.3)`;
  for (let y = span.top; y < span.bottom; y++) {
    for (let x = span.left; x < span.right; x++) {
      const pixel = 4 * indexOf(board, { x, y });
      pen.beginPath();
      addHex(pen, camera.centreOf({ x, y }));
      pen.fillStyle = `rgb(${data.subarray(pixel, pixel + 3).join(" ")})`;
      pen.fill();
      if (scale >= ROOM.grid) pen.stroke();
    }
  }
}

/** Hexes that are too small to show their corners: the bitmap, with every other line shoved. */
function drawBricks({ pen, camera, board }: Stage, bitmap: HTMLCanvasElement): void {
  const { corner, scale, span } = camera;
  const { width, height } = board;
  const extent = extentOf(board);
  // Lines overlap a little, so that no seam shows.
  const seam = 0.5;
  if (shovesRows(board)) {
    const pitch = (extent.height * scale) / height;
    for (let y = span.top; y < span.bottom; y++) {
      const [left, top] = [corner.x + shoveOf(board, y) * scale, corner.y + y * pitch];
      pen.drawImage(bitmap, 0, y, width, 1, left, top, width * scale, pitch + seam);
    }
  } else {
    const pitch = (extent.width * scale) / width;
    for (let x = span.left; x < span.right; x++) {
      const [left, top] = [corner.x + x * pitch, corner.y + shoveOf(board, x) * scale];
      pen.drawImage(bitmap, x, 0, 1, height, left, top, pitch + seam, height * scale);
    }
  }
}

/** One pixel a square. The chequer shows wherever there is no heat. */
export function bitmapOf(
  board: Board,
  palette: Palette,
  heat: Heat | null,
  chequered: boolean,
): ImageData {
  const { width, height, cells } = board;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const shades = shadesOf(palette);
  const perCost = heat ? (HEAT_SHADES - 1) / (heat.most - heat.least || 1) : 0;
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const cost = heat?.costs[index] ?? Infinity;
      const plain = HEAT_SHADES + (chequered ? (x + height - y) % 2 : 0);
      const shade = heat && cost < Infinity ? Math.round((cost - heat.least) * perCost) : plain;
      pixels[index] = shades[cells[index] ?? WALL]?.[shade] ?? 0;
    }
  }
  return image;
}

const knownShades = new WeakMap<Palette, Uint32Array[]>();

/** For each landing cost, a pixel for each shade of heat, then for a light and a dark square. */
function shadesOf(palette: Palette): Uint32Array[] {
  const known = knownShades.get(palette);
  if (known) return known;
  const heats = Array.from({ length: HEAT_SHADES }, (_, at) => at / (HEAT_SHADES - 1));
  const open = [...heats.map((share) => along(palette.heat, share)), ...palette.squares.map(rgb)];
  const wall = rgb(palette.wall);
  const terrain = rgb(palette.terrain);
  const tinted = (colour: Rgb, cell: number): Rgb =>
    cell === WALL
      ? wall
      : mix(colour, terrain, cell === OPEN ? 0 : 0.12 + 0.16 * Math.log2(Math.min(cell, 32)));
  const shades = Array.from({ length: 256 }, (_, cell) => {
    const bytes = Uint8Array.from(open.flatMap((colour) => [...tinted(colour, cell), 255]));
    return new Uint32Array(bytes.buffer);
  });
  knownShades.set(palette, shades);
  return shades;
}

function drawGrid({ pen, camera, palette }: Stage): void {
  const { corner, scale, span, covered } = camera;
  pen.fillStyle = palette.halo;
  pen.globalAlpha = 0.35;
  for (let x = span.left + 1; x < span.right; x++) {
    pen.fillRect(Math.round(corner.x + x * scale), covered.y, 1, covered.height);
  }
  for (let y = span.top + 1; y < span.bottom; y++) {
    pen.fillRect(covered.x, Math.round(corner.y + y * scale), covered.width, 1);
  }
  pen.globalAlpha = 1;
}

/**
 * The heat's cost at the top left of each square, and its terrain at the bottom right. A hex has
 * no such corners, so there they are centred.
 * `taken` lists the squares that have a token on them, and so no room for a cost.
 */
export function drawNumbers(stage: Stage, heat: Heat | null, taken: readonly number[]): void {
  const { pen, camera, board, palette } = stage;
  const { span, scale } = camera;
  if (scale < ROOM.numbers) return;
  const size = Math.min(7 + scale / 12, 14);
  const across = board.hexes ? 0 : scale * 0.43;
  const down = scale * 0.44 - size / 2;
  const widest = scale * (board.hexes ? 0.62 : 0.86);
  setFont(stage, size, 500);
  pen.fillStyle = palette.ink;
  pen.strokeStyle = palette.halo;
  pen.lineWidth = 2.5;
  pen.globalAlpha = 0.8;
  // The halo keeps a number whole where an arrow runs under it.
  const write = (text: string, align: CanvasTextAlign, x: number, y: number): void => {
    pen.textAlign = board.hexes ? "center" : align;
    pen.strokeText(text, x, y, widest);
    pen.fillText(text, x, y, widest);
  };
  for (let y = span.top; y < span.bottom; y++) {
    for (let x = span.left; x < span.right; x++) {
      const index = indexOf(board, { x, y });
      const centre = camera.centreOf({ x, y });
      const cost = heat?.costs[index] ?? Infinity;
      const cell = board.cells[index] ?? WALL;
      if (cost < Infinity && !taken.includes(index)) {
        const text = Number.isInteger(cost) ? String(cost) : cost.toFixed(1);
        write(text, "left", centre.x - across, centre.y - down);
      }
      if (cell > OPEN) write(`×${cell}`, "right", centre.x + across, centre.y + down);
    }
  }
  pen.globalAlpha = 1;
}
