// How each kind of piece looks. The outlines are the library's: SVG path text in a 100×100 box.

import bishop from "../../../src/write/svg/pieces/bishop.path?raw";
import fairy from "../../../src/write/svg/pieces/fairy.path?raw";
import king from "../../../src/write/svg/pieces/king.path?raw";
import knight from "../../../src/write/svg/pieces/knight.path?raw";
import queen from "../../../src/write/svg/pieces/queen.path?raw";
import rook from "../../../src/write/svg/pieces/rook.path?raw";
import walker from "../../../src/write/svg/pieces/walker.path?raw";
import { parseKind } from "./kind";

/** One of the two is empty. */
export interface Figure {
  readonly outline: string;
  readonly letters: string;
}

/** The outline for the goal that the pieces go on to. */
export const FLAG = "M26 14h8v4h48L68 37l14 19H34v34h-8z";

// No board has both hexes and an octile.
const OUTLINES = new Map(
  Object.entries({ bishop, king, knight, queen, rook, octile: walker, hex: walker }),
);
const MOST_LETTERS = 3;

/** A kind with no outline of its own shows the start of its name, or its notation if that is short. */
export function figureOf(kind: string): Figure {
  const { moves } = parseKind(kind);
  const outline = OUTLINES.get(moves);
  if (outline) return { outline, letters: "" };
  const letters = /^[a-z]{4,}$/.test(moves)
    ? moves.charAt(0).toUpperCase() + moves.charAt(1)
    : moves.replace(/[()]/g, "");
  return letters.length > MOST_LETTERS ? { outline: fairy, letters: "" } : { outline: "", letters };
}
