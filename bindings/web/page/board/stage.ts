import type { Board } from "../position";
import { hexCorners } from "../tiling";
import type { Point } from "../tiling";
import type { Camera } from "./camera";
import type { Palette } from "./palette";

/** What each layer of the picture draws with. */
export interface Stage {
  readonly pen: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly palette: Palette;
  readonly board: Board;
}

/** Sets the font of the texts that follow. Each is centred on its point. */
export function setFont({ pen, palette }: Stage, size: number, weight: number): void {
  pen.font = `${weight} ${Math.round(size)}px ${palette.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

export function circle({ pen }: Stage, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Returns the function that adds a hex, `side` from side to side, to a path. */
export function hexMaker({ board }: Stage, side: number): (path: CanvasPath, at: Point) => void {
  const corners = hexCorners(board);
  return (path, at) => {
    corners.forEach(({ x, y }, corner) => {
      path[corner === 0 ? "moveTo" : "lineTo"](at.x + x * side, at.y + y * side);
    });
    path.closePath();
  };
}

/** Strokes the path with a pale edge, so that it shows on any ground. */
export function strokeWithHalo({ pen, palette }: Stage, colour: string, width: number): void {
  pen.strokeStyle = palette.halo;
  pen.lineWidth = width + 2.5;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
