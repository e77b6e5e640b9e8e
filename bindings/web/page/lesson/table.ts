// A board as a table of numbers.

import { OPEN, WALL, indexOf } from "../position";
import type { Board } from "../position";
import { columnLabel, rowLabel } from "../spelling";
import { shoveOf, shovesRows } from "../tiling";

/** What a square shows. Infinity leaves it empty. */
export type Entry = (index: number) => { readonly cost: number; readonly marked: boolean };

/** One decimal is all that fits. */
function cellText(cost: number): string {
  return cost < Infinity ? String(Number(cost.toFixed(1))) : "";
}

/** `full` has the costs that it will hold in the end, so that its squares keep their width. */
export function tableOf(
  board: Board,
  caption: string,
  full: Iterable<number>,
  entry: Entry,
): HTMLTableElement {
  const table = document.createElement("table");
  const digits = Math.max(...Array.from(full, (cost) => cellText(cost).length));
  table.style.setProperty("--digits", String(digits));
  table.createCaption().textContent = caption;
  for (let y = 0; y < board.height; y++) {
    const row = table.insertRow();
    row.append(heading(rowLabel(board, y)));
    for (let x = 0; x < board.width; x++) {
      const index = indexOf(board, { x, y });
      const { cost, marked } = entry(index);
      const terrain = board.cells[index] ?? OPEN;
      const cell = row.insertCell();
      cell.textContent = cellText(cost);
      cell.classList.toggle("marked", marked);
      cell.classList.toggle("wall", terrain === WALL);
      if (terrain > OPEN) cell.dataset.terrain = String(terrain);
      if (board.hexes)
        cell.style.translate = shovesRows(board)
          ? `${100 * shoveOf(board, y)}%`
          : `0 ${100 * shoveOf(board, x)}%`;
    }
  }
  const columns = Array.from({ length: board.width }, (_, x) => heading(columnLabel(board, x)));
  table.insertRow().append(heading(""), ...columns);
  table.dataset.hexes = board.hexes?.at(-1) ?? "";
  return table;
}

function heading(text: string): HTMLElement {
  return Object.assign(document.createElement("th"), { textContent: text });
}
