// The pieces' outlines, shared with the library's pictures: SVG path text in a 100×100 box.

import bishop from "../../../src/write/svg/pieces/bishop.path?raw";
import fairy from "../../../src/write/svg/pieces/fairy.path?raw";
import king from "../../../src/write/svg/pieces/king.path?raw";
import knight from "../../../src/write/svg/pieces/knight.path?raw";
import queen from "../../../src/write/svg/pieces/queen.path?raw";
import rook from "../../../src/write/svg/pieces/rook.path?raw";
import walker from "../../../src/write/svg/pieces/walker.path?raw";

const SHAPES = new Map(
  Object.entries({
    bishop,
    king,
    knight,
    queen,
    rook,
    horse: knight,
    nightrider: knight,
    octile: walker,
  }),
);

export function shapeOf(kind: string): string {
  return SHAPES.get(kind) ?? fairy;
}
