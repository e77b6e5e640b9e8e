// A board as a table of numbers.

import { WALL } from "../position";
import type { Board } from "../position";
import { columnLabel, rowLabel } from "../spelling";

/** What a square shows. Infinity leaves it empty. */
export type Entry = (index: number) => { readonly cost: number; readonly marked: boolean };

export function tableOf(board: Board, caption: string, entry: Entry): HTMLTableElement {
  const table = document.createElement("table");
  table.createCaption().textContent = caption;
  for (let y = 0; y < board.height; y++) {
    const row = table.insertRow();
    row.append(heading(rowLabel(board, y)));
    for (let index = y * board.width; index < (y + 1) * board.width; index++) {
      const [cell, { cost, marked }] = [row.insertCell(), entry(index)];
      // One decimal is all that fits.
      cell.textContent = cost < Infinity ? String(Number(cost.toFixed(1))) : "";
      cell.classList.toggle("marked", marked);
      cell.classList.toggle("wall", board.cells[index] === WALL);
    }
  }
  const columns = Array.from({ length: board.width }, (_, x) => heading(columnLabel(board, x)));
  table.insertRow().append(heading(""), ...columns);
  return table;
}

function heading(text: string): HTMLElement {
  return Object.assign(document.createElement("th"), { textContent: text });
}
