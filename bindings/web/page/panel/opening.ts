// What comes from outside: files that are picked, dropped or pasted, and pasted text.

import { openLink } from "../address";
import { find, onClick } from "../dom";
import { replaceBoard, spread } from "../edits";
import { clerk, readPieces } from "../engine/client";
import { MAX_FILE_BYTES, pastLimit } from "../limits";
import { fragmentIn, readFields } from "../link";
import { SAVED_TERRAIN, splitSaved } from "../mapfile";
import type { SavedMap } from "../mapfile";
import { attempt, remark } from "../message";
import type { Offer } from "../message";
import { OPEN, WALL, same } from "../position";
import type { Board, Drawing, Legend, MapFile, Position } from "../position";
import { counted } from "../spelling";
import type { Store } from "../store";
import { MOST_ROWS, OTHERS, OWN_NUMBER, askAboutCells, askingOf, isImage } from "./cells";
import type { Asking, MapContent } from "./cells";
import { mayBeFen, offerFens } from "./fen";

/** On a board with this many times the squares, pieces that keep theirs are all in one corner. */
const ROOMIER = 4;
const NO_LEGEND: Legend = { terrain: {}, letters: {} };

/** A map, and the files that came with it. */
interface Delivery {
  readonly files: readonly File[];
  /** A pasted file has a name, but may be on no disk, where a copied command could read it. */
  readonly isPasted: boolean;
}

const picker = find("#map-file", HTMLInputElement);
/** What the next files that are picked belong to. */
let incomplete: Delivery | undefined;

export function offerOpening(store: Store): void {
  const pasteFen = offerFens(store);

  function open(given: FileList | null | undefined, isPasted = false, earlier?: Delivery): void {
    const files = [...(earlier?.files ?? []), ...(given ?? [])];
    const delivery = { files, isPasted: isPasted || !!earlier?.isPasted };
    const map = mapAmong(files);
    if (!given?.length) return;
    attempt(`${map?.name ?? "These files"} cannot be opened`, () => {
      if (!map) throw new Error("give one map, with any image or tilesets that it names");
      return openFile(store, map, delivery);
    });
  }

  async function paste(text: string): Promise<void> {
    const saved = splitSaved(text);
    const fragment = fragmentIn(text);
    if (text.length > MAX_FILE_BYTES) throw pastLimit(`text of up to ${MAX_FILE_BYTES >> 20} MiB`);
    if (saved) await openSaved(store, saved);
    else if (fragment !== undefined) await openLink(store, fragment);
    else if (mayBeFen(text)) await pasteFen(text);
    else throw new Error("it is neither a FEN nor a link to a position");
  }

  onClick("#open-map", () => pickFiles(undefined));
  picker.addEventListener("change", () => {
    open(picker.files, false, incomplete);
    // Or picking the same file again would be no change.
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (files?.length) event.preventDefault();
    if (!document.querySelector("dialog[open]")) open(files);
  });
  addEventListener("paste", ({ clipboardData }) => {
    if (document.querySelector("dialog[open], input:focus:read-write")) return;
    const text = clipboardData?.getData("text");
    if (clipboardData?.files.length) open(clipboardData.files, true);
    else if (text) attempt("The pasted text was not opened", () => paste(text));
  });
}

function pickFiles(toComplete: Delivery | undefined): void {
  incomplete = toComplete;
  picker.click();
}

/** Of several files, the map is the one of Tiled or of ROS, which names the others. */
function mapAmong(files: readonly File[]): File | undefined {
  const maps = files.length === 1 ? files : files.filter((it) => /\.(tmx|ya?ml)$/i.test(it.name));
  return maps.length === 1 ? maps[0] : undefined;
}

async function openFile(store: Store, file: File, delivery: Delivery): Promise<void> {
  if (delivery.files.some(({ size }) => size > MAX_FILE_BYTES)) {
    throw pastLimit(`files of up to ${MAX_FILE_BYTES >> 20} MiB`);
  }
  const { name } = file;
  const fileWith = ({ terrain, layer }: Legend): MapFile | undefined =>
    delivery.isPasted ? undefined : { name, terrain, layer };
  const text = await textOf(file);
  const saved = splitSaved(text);
  if (saved) return openSaved(store, saved, fileWith(NO_LEGEND));

  const beside = new Map<string, Uint8Array>();
  for (const other of delivery.files)
    if (other !== file) beside.set(other.name, await bytesOf(other));
  const map = { name, bytes: await bytesOf(file), text, beside };
  const read = await clerk.call("readMap", map.bytes, NO_LEGEND, beside);
  const before = store.position;
  const ask = (asking: Asking): void =>
    askAboutCells(map, asking, (drawing, legend) =>
      takeMap(store, before, drawing, fileWith(legend)),
    );
  if ("board" in read) {
    const reading = conventionIn(map, read.board);
    const doubt = reading && { why: reading.why, rethink: () => ask(reading) };
    takeMap(store, before, read, fileWith(NO_LEGEND), doubt);
  } else if (read.needs === "file") {
    remark([`${name} needs ${read.name} as well.`], {
      label: "Choose it…",
      act: () => pickFiles(delivery),
    });
  } else {
    ask(askingOf(read, map));
  }
}

/** How a map was read, if that was by a convention which its maker may not have kept to. */
function conventionIn(map: MapContent, { cells }: Board): Asking | undefined {
  if (isImage(map)) {
    return {
      why: "Black was read as a wall.",
      cells: [
        ["0", "wall"],
        ["255", "open"],
      ],
    };
  }
  const costs = [...new Set(cells)].sort((a, b) => b - a);
  if (costs.includes(WALL) || costs.every((cost) => cost === OPEN)) return undefined;
  // A wall is likeliest to have the greatest number.
  const named = costs.length > MOST_ROWS ? [...costs.slice(0, MOST_ROWS - 1), OTHERS] : costs;
  return {
    why: "Its numbers were read as costs, so it has no walls.",
    cells: named.map((cell) => [String(cell), OWN_NUMBER]),
  };
}

/** Opens a map that the page saved, with the whole position. */
async function openSaved(store: Store, { fields, map }: SavedMap, file?: MapFile): Promise<void> {
  const read = await clerk.call(
    "readMap",
    map,
    { ...NO_LEGEND, terrain: SAVED_TERRAIN },
    new Map(),
  );
  if (!("board" in read)) throw new Error(read.reason);
  if (read.pieces.length > 0)
    throw new Error("it has pieces both on its first line and on its map");
  store.open(await readFields(fields, { ...read.board, file }, readPieces));
}

/** `doubt` says how the map was read, and offers another way. */
function takeMap(
  store: Store,
  before: Position,
  drawing: Drawing,
  file: MapFile | undefined,
  doubt?: { readonly why: string; readonly rethink: () => void },
): void {
  const { width, height, cells, hexes } = drawing.board;
  // A map of the same size is taken for the same place, so its squares keep their names.
  const isSamePlace = width === before.board.width && height === before.board.height && !hexes;
  const { notation } = isSamePlace ? before.board : drawing.board;
  const board = drawing.pieces.length > 0 ? drawing.board : { ...drawing.board, notation, file };
  const { position, remarks } = replaceBoard(before, { ...drawing, board });
  store.open(position);

  const sentences = [...remarks];
  const offers: Offer[] = [];
  const kept =
    drawing.pieces.length > 0
      ? 0
      : position.pieces.filter((it, at) => same(it, before.pieces[at] ?? null)).length;
  if (kept >= 2 && cells.length > ROOMIER * before.board.cells.length) {
    sentences.unshift(`${counted(kept, "piece")} kept their squares.`);
    const act = (): void => store.commit(spread(store.position, before, drawing.mainland));
    offers.push({ label: "Spread them out", act });
  }
  if (doubt) {
    sentences.push(doubt.why);
    offers.push({ label: "Change that…", act: doubt.rethink });
  }
  remark(sentences, ...offers);
}

async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** Unlike `file.text()`, this heeds a byte-order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("it cannot be read"));
    reader.readAsText(file, "utf-8");
  });
}
