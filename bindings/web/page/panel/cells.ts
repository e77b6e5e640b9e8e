// The dialog that asks what a map's unknown cells mean, and shows the map that the answers make.

import { bitmapOf } from "../board/ground";
import { Palette } from "../board/palette";
import { context2d, element, find, fromTemplate, setText } from "../dom";
import type { Unread } from "../engine/calls";
import { clerk } from "../engine/client";
import { onSubmit, showFault } from "../message";
import type { Drawing, Legend, Terrain } from "../position";
import { counted } from "../spelling";
import { kindMenu } from "./kinds";

const UNCHOSEN = "choose…";
const GROUNDS = [UNCHOSEN, "open", "wall", "terrain"];
const FIRST_TERRAIN_COST = 3;
const CELL_NAMES: Partial<Record<string, string>> = { other: "all others" };

export interface MapContent {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly text: string;
}

interface Row {
  /** One of `GROUNDS`, or a kind of piece. */
  meaning: string;
  readonly cost: HTMLInputElement;
}

const dialog = find("#cells-dialog", HTMLDialogElement);
const preview = find("canvas", HTMLCanvasElement, dialog);
const rows = new Map<string, Row>();
let map: MapContent = { name: "", bytes: new Uint8Array(), text: "" };
let take: ((drawing: Drawing, terrain: Terrain) => void) | undefined;
let turns = 0;

onSubmit(dialog, async () => {
  if (!isAnswered()) throw new Error("some cell has no meaning yet");
  const legend = legendOfRows();
  const read = await clerk.call("readMap", map.bytes, legend);
  if (!("board" in read)) throw new Error(read.reason);
  if (dialog.open) take?.(read, legend.terrain);
});

export function askAboutCells(
  file: MapContent,
  { cells, reason }: Unread,
  onRead: typeof take,
): void {
  [map, take] = [file, onRead];
  rows.clear();
  element("ul", dialog).replaceChildren();
  setText(element("h2 span", dialog), map.name);
  setText(element(".reason", dialog), reason);
  // In a roguelike's level, the @ that is a wall elsewhere is the player.
  const mayHavePlayer = !isImage() && !map.text.startsWith("type ") && map.text.includes("@");
  addRows(cells);
  if (mayHavePlayer && !rows.has("@")) addRow("@", "wall");
  preview.hidden = true;
  dialog.showModal();
  void refresh();
}

function isImage(): boolean {
  return /^(.PNG|P[1-6]\s)/.test(map.text);
}

function addRows(cells: readonly string[]): void {
  for (const cell of cells) {
    if (!rows.has(cell)) addRow(cell, UNCHOSEN);
  }
}

function addRow(cell: string, meaning: string): void {
  const item = fromTemplate("#meaning-row");
  const [menu, cost] = [
    find("select", HTMLSelectElement, item),
    find("input", HTMLInputElement, item),
  ];
  const row = { meaning, cost };
  const name = CELL_NAMES[cell] ?? cell;
  const pick = (picked: string): void => {
    row.meaning = picked;
    cost.hidden = cost.disabled = picked !== "terrain";
    showKind?.(picked);
    void refresh();
  };
  const showKind = /^\D$/u.test(cell) ? kindMenu(menu, pick, GROUNDS) : undefined;
  if (showKind) {
    showKind(meaning);
  } else {
    menu.append(...GROUNDS.map((it) => new Option(it, it, false, it === meaning)));
    menu.addEventListener("change", () => pick(menu.value));
  }
  setText(element("code", item), name);
  if (isImage() && cell !== "other") {
    const swatch = element("i", item);
    swatch.hidden = false;
    swatch.style.background = cell.startsWith("#") ? cell : `rgb(${cell} ${cell} ${cell})`;
  }
  [menu.ariaLabel, cost.ariaLabel] = [`Meaning of ${name}`, `Cost of ${name}`];
  cost.valueAsNumber = FIRST_TERRAIN_COST;
  cost.addEventListener("input", () => cost.validity.valid && void refresh());
  rows.set(cell, row);
  element("ul", dialog).append(item);
}

function legendOfRows(): Legend {
  const terrain: Record<string, number | "wall"> = {};
  const letters: Record<string, string> = {};
  for (const [cell, { meaning, cost }] of rows) {
    if (meaning === UNCHOSEN) continue;
    if (meaning === "wall") terrain[cell] = "wall";
    else if (GROUNDS.includes(meaning)) terrain[cell] = meaning === "open" ? 1 : cost.valueAsNumber;
    else letters[cell] = meaning;
  }
  return { terrain, letters };
}

function isAnswered(): boolean {
  return [...rows.values()].every(({ meaning }) => meaning !== UNCHOSEN);
}

async function refresh(): Promise<void> {
  const turn = ++turns;
  if (!isAnswered()) {
    preview.hidden = true;
    setText(element(".advice", dialog), "Say what each cell means.");
    setText(element(".fault", dialog), "");
    return;
  }
  try {
    const read = await clerk.call("readMap", map.bytes, legendOfRows());
    if (turn !== turns) return;
    if ("board" in read) {
      show(read);
      return;
    }
    // A legend can bring more of the file to light, as one that names the space does.
    const known = rows.size;
    addRows(read.cells);
    if (rows.size === known) throw new Error(read.reason);
    await refresh();
  } catch (error) {
    if (turn !== turns) return;
    preview.hidden = true;
    setText(element(".advice", dialog), "");
    showFault(dialog, error);
  }
}

function show({ board, pieces }: Drawing): void {
  const { width, height } = board;
  const palette = new Palette();
  Object.assign(preview, { width, height, hidden: false });
  const pen = context2d(preview);
  pen.putImageData(bitmapOf(board, palette, null, false), 0, 0);
  pieces.forEach(({ x, y }, index) => {
    pen.fillStyle = palette.piece(index);
    pen.fillRect(x, y, 1, 1);
  });
  const walls = counted(board.cells.filter((cell) => cell === 0).length, "wall");
  const drawn = pieces.length > 0 ? ` and ${counted(pieces.length, "piece")}` : "";
  setText(element(".advice", dialog), `${width}×${height} squares, with ${walls}${drawn}.`);
  setText(element(".fault", dialog), "");
}
