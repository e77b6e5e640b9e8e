// The page's board as the package's. The page counts rows from the top, and the package may not.

import * as knightmeet from "knightmeet/core";
import { upsideDown } from "../kind";
import { squareAt } from "../position";
import type { Board, Piece, Size, Square } from "../position";
import { listedWalls } from "../spelling";

export class Setup implements Size {
  readonly width: number;
  readonly height: number;

  constructor(readonly board: knightmeet.Board) {
    [this.width, this.height] = board.size ?? [Infinity, Infinity];
  }

  /** The board as the copied command gives it, so that the two break ties alike. */
  static of(board: Board): Setup {
    const { width, height, cells, notation, hexes } = board;
    const walls = listedWalls(board);
    if (walls !== null) return new Setup(new knightmeet.Board(width, height).withWalls(walls));
    const map = knightmeet.Board.fromCosts(cells, width, height, { notation });
    return new Setup(hexes ? map.withHexes(hexes) : map);
  }

  /** What every question takes. */
  get options(): knightmeet.Options {
    return { board: this.board };
  }

  pair({ x, y }: Square): knightmeet.Square {
    return [x, this.#flip(y)];
  }

  placed(piece: Piece): knightmeet.Placed {
    return [this.spelt(piece.kind), this.pair(piece)];
  }

  /** `text`, with the page's kinds as this board needs them. */
  spelt(text: string): string {
    return this.board.origin === "top-left" ? upsideDown(text, "steps") : text;
  }

  piece([kind, [x, y]]: knightmeet.Placed): Piece {
    const isTopLeft = this.board.origin === "top-left";
    const asDrawn = isTopLeft ? upsideDown(kind, "offsets") : kind.replace("offsets:", "steps:");
    return { kind: knightmeet.describeKind(asDrawn).name, x, y: this.#flip(y) };
  }

  index([x, y]: knightmeet.Square): number {
    return this.#flip(y) * this.width + x;
  }

  /** The page's index for one of the package's. */
  reindex(index: number): number {
    const { x, y } = squareAt(this, index);
    return this.index([x, y]);
  }

  /** One of the package's tables, with its rows as drawn. */
  drawn<Table extends Uint8Array | Int32Array | Float64Array>(table: Table): Table {
    if (this.board.origin === "top-left") return table;
    const turned = table.slice() as Table;
    for (let y = 0; y < this.height; y++) {
      turned.set(table.subarray(y * this.width, (y + 1) * this.width), this.index([0, y]));
    }
    return turned;
  }

  #flip(y: number): number {
    return this.board.origin === "top-left" ? y : this.height - 1 - y;
  }
}
