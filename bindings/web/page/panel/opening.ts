// What comes from outside: a file that is picked, dropped or pasted, and pasted text.

import { openLink } from "../address";
import { find, onClick } from "../dom";
import { replaceBoard, spread } from "../edits";
import { clerk, readPieces } from "../engine/client";
import { MAX_FILE_BYTES, pastLimit } from "../limits";
import { fragmentIn, readFields } from "../link";
import { SAVED_TERRAIN, mapTerrain, splitSaved } from "../mapfile";
import type { SavedMap } from "../mapfile";
import { attempt, remark } from "../message";
import type { Drawing, MapFile } from "../position";
import { counted } from "../spelling";
import type { Store } from "../store";
import { askAboutCells } from "./cells";
import { offerFens } from "./fen";

/** On a board with this many times the squares, pieces that keep theirs are all in one corner. */
const ROOMIER = 4;

export function offerOpening(store: Store): void {
  const picker = find("#map-file", HTMLInputElement);
  const pasteFen = offerFens(store);

  function open(file: File | undefined): void {
    if (file) attempt(`${file.name} cannot be opened`, () => openFile(store, file));
  }

  async function paste(text: string): Promise<void> {
    const [saved, fragment] = [splitSaved(text), fragmentIn(text)];
    if (text.length > MAX_FILE_BYTES) throw pastLimit(`text of up to ${MAX_FILE_BYTES >> 20} MiB`);
    if (saved) await openSaved(store, saved);
    else if (fragment !== undefined) await openLink(store, fragment);
    else if (text.includes("/") && !text.includes("//")) await pasteFen(text);
    else throw new Error("it is neither a FEN nor a link to a position");
  }

  onClick("#open-map", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    // Or picking the same file again would be no change.
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    if (!document.querySelector("dialog[open]")) open(file);
  });
  addEventListener("paste", ({ clipboardData }) => {
    if (document.querySelector("dialog[open], input:focus:read-write")) return;
    const text = clipboardData?.getData("text");
    if (clipboardData?.files[0]) open(clipboardData.files[0]);
    else if (text) attempt("The pasted text was not opened", () => paste(text));
  });
}

async function openFile(store: Store, file: File): Promise<void> {
  if (file.size > MAX_FILE_BYTES) throw pastLimit(`files of up to ${MAX_FILE_BYTES >> 20} MiB`);
  const [{ name }, text] = [file, await textOf(file)];
  const saved = splitSaved(text);
  if (saved) return openSaved(store, saved, name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const read = await clerk.call("readMap", bytes, { terrain: {}, letters: {} });
  if ("board" in read) {
    takeMap(store, read, { name, terrain: {} });
  } else {
    askAboutCells({ name, bytes, text }, read, (drawing, terrain) =>
      takeMap(store, drawing, { name, terrain }),
    );
  }
}

/** Opens a map that the page saved, with the whole position. */
async function openSaved(store: Store, { fields, map }: SavedMap, name?: string): Promise<void> {
  const read = await clerk.call("readMap", map, { terrain: SAVED_TERRAIN, letters: {} });
  if (!("board" in read)) throw new Error(read.reason);
  if (read.pieces.length > 0)
    throw new Error("it has pieces both on its first line and on its map");
  const file = name === undefined ? undefined : { name, terrain: mapTerrain(read.board) };
  store.open(await readFields(fields, { ...read.board, file }, readPieces));
}

function takeMap(store: Store, drawing: Drawing, file: MapFile): void {
  const before = store.position;
  const { width, height, cells } = drawing.board;
  // A map of the same size is taken for the same place, so its squares keep their names.
  const isSameSize = width === before.board.width && height === before.board.height;
  const { notation } = isSameSize ? before.board : drawing.board;
  const board = drawing.pieces.length > 0 ? drawing.board : { ...drawing.board, notation, file };
  const { position, remarks } = replaceBoard(before, { ...drawing, board });
  store.open(position);
  const kept = position.pieces.filter((piece) => before.pieces.includes(piece)).length;
  if (kept < 2 || cells.length <= ROOMIER * before.board.cells.length) {
    remark(remarks);
    return;
  }
  remark([`${counted(kept, "piece")} kept their squares.`, ...remarks], {
    label: "Spread them out",
    act: () => store.commit(spread(store.position, before, drawing.mainland)),
  });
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
