// The dialog that asks what a map's cells mean, and shows the map that the answers make.

import { bitmapOf } from "../board/ground";
import { Palette } from "../board/palette";
import { context2d, element, find, fromTemplate, setText } from "../dom";
import { clerk } from "../engine/client";
import type { Files, Unread } from "../engine/reading";
import { spokenOn } from "../kind";
import { MAX_COST } from "../limits";
import { onSubmit, showFault } from "../message";
import { WALL } from "../position";
import type { Drawing, Legend, Terrain } from "../position";
import { counted } from "../spelling";
import { kindMenu } from "./kinds";

const UNCHOSEN = "choose…";
const GROUNDS = [UNCHOSEN, "open", "wall", "terrain"];
/** A meaning for the cells of a table: each costs what it says. */
export const OWN_NUMBER = "its number";
export const OTHERS = "other";
const FIRST_TERRAIN_COST = 3;
/** Any more cells share one row. */
export const MOST_ROWS = 32;
/** An image with more greys than this has been scaled or blurred, so it starts with a threshold. */
const MOST_GREYS = 8;
const WHITE = 255;
const PAIRS = { notation: "pairs" } as const;

export interface MapContent {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly text: string;
  readonly beside: Files;
}

/** What the dialog opens with. */
export interface Asking {
  readonly why: string;
  /** Cells, each with the meaning that it was read with, if it has one. */
  readonly cells: readonly (readonly [cell: string, meaning?: string])[];
  /** The layers to choose among, in a Tiled map with several. */
  readonly layers?: readonly string[];
}

type Take = (drawing: Drawing, legend: Legend) => void;

interface Row {
  readonly item: HTMLElement;
  /** One of `GROUNDS`, `OWN_NUMBER`, or a kind of piece. */
  meaning: string;
  readonly cost: HTMLInputElement;
}

const dialog = find("#cells-dialog", HTMLDialogElement);
const preview = find("canvas", HTMLCanvasElement, dialog);
const layer = find("#layer", HTMLSelectElement);
const splits = find("#splits", HTMLInputElement);
const threshold = find("#threshold", HTMLInputElement);
const rows = new Map<string, Row>();
/** With a threshold, these two stand in for the rows of all the greys. */
let halves: Row[] = [];
/** Whether any cell is left over for the other rows. */
let hasColours = false;
let map: MapContent = { name: "", bytes: new Uint8Array(), text: "", beside: new Map() };
let take: Take | undefined;
let turns = 0;

onSubmit(dialog, async () => {
  if (!isAnswered()) throw new Error("some cell has no meaning yet");
  const legend = legendOfRows();
  const read = await clerk.call("readMap", map.bytes, legend, map.beside);
  if (!("board" in read)) throw new Error(read.reason);
  if (dialog.open) take?.(read, legend);
});
for (const control of [splits, threshold]) control.addEventListener("input", () => void refresh());
layer.addEventListener("change", () => {
  rows.clear();
  void refresh();
});

export function askAboutCells(
  file: MapContent,
  { why, cells, layers = [] }: Asking,
  onRead: Take,
): void {
  map = file;
  take = onRead;
  setText(element("h2 span", dialog), map.name);
  setText(element(".reason", dialog), why);
  layer.replaceChildren(new Option(UNCHOSEN, ""), ...layers.map((name) => new Option(name)));
  element("#layers").hidden = layers.length === 0;

  const greys = cells.filter(([cell]) => isGrey(cell)).length;
  element("#greys").hidden = greys <= 2;
  splits.checked = greys > MOST_GREYS;
  threshold.value = threshold.defaultValue;
  halves = ["darker greys", "lighter greys"].map((name) => newRow(name, UNCHOSEN));
  hasColours = false;
  rows.clear();
  for (const [cell, meaning] of cells) if (meaning) rows.set(cell, newRow(cell, meaning));
  addRows(cells.map(([cell]) => cell));
  // In a roguelike's level, the @ that is a wall elsewhere is the player.
  const mayHavePlayer = !isImage(map) && !/^(type |<)/.test(map.text) && map.text.includes("@");
  if (mayHavePlayer && !rows.has("@")) rows.set("@", newRow("@", "wall"));
  showNoMap("");
  dialog.showModal();
  void refresh();
}

export function askingOf(unread: Unread, { text }: MapContent): Asking {
  const why = `It cannot be read as it is (${unread.reason}).`;
  if (unread.needs === "meanings") return { why, cells: unread.cells.map((cell) => [cell]) };
  const layers = new DOMParser().parseFromString(text, "text/xml").querySelectorAll("layer");
  return { why, cells: [], layers: Array.from(layers, (it) => it.getAttribute("name") ?? "") };
}

export function isImage({ text }: MapContent): boolean {
  return /^(.PNG|P[1-6]\s)/.test(text);
}

function isGrey(cell: string): boolean {
  return isImage(map) && /^\d+$/.test(cell);
}

function addRows(cells: readonly string[]): void {
  // A separator is never one of the others.
  const hasRow = (cell: string, at: number): boolean =>
    at < MOST_ROWS || /^(space|[,;"])$/.test(cell);
  const listed = cells.filter(hasRow);
  for (const cell of listed.length < cells.length ? [...listed, OTHERS] : listed) {
    if (!rows.has(cell)) rows.set(cell, newRow(cell, UNCHOSEN));
  }
  hasColours ||= cells.some((cell) => !isGrey(cell));
}

function newRow(cell: string, meaning: string): Row {
  const item = fromTemplate("#meaning-row");
  const menu = find("select", HTMLSelectElement, item);
  const cost = find("input", HTMLInputElement, item);
  const row = { item, meaning, cost };
  const name = cell === OTHERS ? "all others" : cell;
  const choose = (chosen: string): void => {
    row.meaning = chosen;
    cost.hidden = cost.disabled = chosen !== "terrain";
    showKind?.(PAIRS, chosen);
    void refresh();
  };
  const showKind = /^\D$/u.test(cell) ? kindMenu(menu, choose, GROUNDS) : undefined;
  if (showKind) {
    showKind(PAIRS, meaning);
  } else {
    const isNumber = !isImage(map) && !map.text.startsWith("<") && /^([1-9]\d*|other)$/.test(cell);
    const meanings = isNumber ? [...GROUNDS, OWN_NUMBER] : GROUNDS;
    menu.append(...meanings.map((it) => new Option(it, it, false, it === meaning)));
    menu.addEventListener("change", () => choose(menu.value));
  }
  setText(element("code", item), name);
  if (isGrey(cell)) showSwatch(item, grey(Number(cell)));
  else if (isImage(map) && cell.startsWith("#")) showSwatch(item, cell);
  menu.ariaLabel = `Meaning of ${name}`;
  cost.ariaLabel = `Cost of ${name}`;
  cost.max = String(MAX_COST);
  cost.valueAsNumber = FIRST_TERRAIN_COST;
  cost.addEventListener("input", () => cost.validity.valid && void refresh());
  return row;
}

function grey(level: number): string {
  return `rgb(${level} ${level} ${level})`;
}

function showSwatch(item: HTMLElement, background: string): void {
  const swatch = element("i", item);
  swatch.hidden = false;
  swatch.style.background = background;
}

/** The rows that apply, each under its cell as `--terrain` names it. */
function rowsInUse(): [cell: string, row: Row][] {
  if (!splits.checked) return [...rows];
  const ranges = [`0-${threshold.value}`, `${threshold.valueAsNumber + 1}-${WHITE}`];
  const rest = hasColours ? [...rows].filter(([cell]) => !isGrey(cell)) : [];
  return [...halves.map((row, at): [string, Row] => [ranges[at] ?? "", row]), ...rest];
}

function showRows(): void {
  const inUse = rowsInUse();
  const list = element("ul", dialog);
  const items = inUse.map(([, row]) => row.item);
  const isShown = items.length === list.childElementCount && items.every((it) => it.isConnected);
  if (!isShown) list.replaceChildren(...items);
  threshold.disabled = !splits.checked;
  for (const [range, row] of splits.checked ? inUse.slice(0, halves.length) : []) {
    const ends = range.split("-").map((level) => grey(Number(level)));
    setText(element("code", row.item), range);
    showSwatch(row.item, `linear-gradient(to right, ${ends.join()})`);
  }
}

function legendOfRows(): Legend {
  const terrain: Record<string, Terrain[string]> = {};
  const letters: Record<string, string> = {};
  for (const [cell, { meaning, cost }] of rowsInUse()) {
    if (meaning === "wall") terrain[cell] = "wall";
    else if (meaning === "open") terrain[cell] = 1;
    else if (meaning === "terrain") terrain[cell] = cost.valueAsNumber;
    else if (meaning === OWN_NUMBER) terrain[cell] = cell === OTHERS ? "value" : Number(cell);
    else letters[cell] = spokenOn(PAIRS, meaning);
  }
  return { terrain, letters, layer: layer.selectedIndex > 0 ? layer.value : undefined };
}

function isAnswered(): boolean {
  return rowsInUse().every(([, { meaning }]) => meaning !== UNCHOSEN);
}

async function refresh(): Promise<void> {
  const turn = ++turns;
  showRows();
  if (!isAnswered()) {
    showNoMap("Say what each cell means.");
    return;
  }
  try {
    const read = await clerk.call("readMap", map.bytes, legendOfRows(), map.beside);
    if (turn !== turns) return;
    if ("board" in read) {
      showMap(read);
      return;
    }
    if (read.needs === "layer" && layer.selectedIndex === 0) {
      showNoMap("Choose a layer.");
      return;
    }
    // A layer or a legend can bring more of the file to light, as one that names the space does.
    const known = rowsInUse().length;
    if (read.needs === "meanings") addRows(read.cells);
    if (rowsInUse().length === known) throw new Error(read.reason);
    await refresh();
  } catch (error) {
    if (turn !== turns) return;
    showNoMap("");
    showFault(dialog, error);
  }
}

function showNoMap(advice: string): void {
  preview.hidden = true;
  setText(element(".advice", dialog), advice);
  setText(element(".fault", dialog), "");
}

function showMap({ board, pieces }: Drawing): void {
  const { width, height } = board;
  const palette = new Palette();
  Object.assign(preview, { width, height, hidden: false });
  const pen = context2d(preview);
  pen.putImageData(bitmapOf(board, palette, null, false), 0, 0);
  pieces.forEach(({ x, y }, index) => {
    pen.fillStyle = palette.piece(index);
    pen.fillRect(x, y, 1, 1);
  });
  const walls = counted(board.cells.filter((cell) => cell === WALL).length, "wall");
  const drawn = pieces.length > 0 ? ` and ${counted(pieces.length, "piece")}` : "";
  const cells = board.hexes ? "hexes" : "squares";
  setText(element(".advice", dialog), `${width}×${height} ${cells}, with ${walls}${drawn}.`);
  setText(element(".fault", dialog), "");
}
