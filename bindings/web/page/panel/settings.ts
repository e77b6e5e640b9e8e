// The objective, the places, collisions, the heat map, and the board's size and grid.

import { find, onClick } from "../dom";
import { resize, retile } from "../edits";
import { checkPlaceCount } from "../limits";
import { attempt, remarkOnEdit } from "../message";
import { HEX_LAYOUTS, blankBoard, canHaveHeat } from "../position";
import type { Position } from "../position";
import type { Store } from "../store";

export function offerSettings(store: Store): void {
  offerQuestion(store);
  offerBoard(store);
}

function offerQuestion(store: Store): void {
  for (const objective of ["total", "longest"] as const) {
    input(objective).addEventListener("change", () =>
      store.commit({ ...store.position, objective }),
    );
  }
  input("heat").addEventListener("change", () => {
    store.commit({ ...store.position, heat: input("heat").checked });
  });
  input("no-collisions").addEventListener("change", () => {
    store.commit({ ...store.position, collisions: !input("no-collisions").checked });
  });
  onNumber("places", "The number of places stays", (places) => {
    checkPlaceCount(places);
    if (places > 1 && store.position.onward) {
      throw new Error(
        "pieces that go on as one must meet in one place, so remove their goal first",
      );
    }
    store.commit({ ...store.position, places });
  });
  store.on("position", () => {
    const { objective, places, heat, collisions, solo } = store.position;
    input(objective).checked = true;
    showNumber("places", places);
    input("heat").checked = heat && canHaveHeat(store.position);
    input("heat").disabled = !canHaveHeat(store.position);
    input("no-collisions").checked = !collisions;
    find("#goal", HTMLFieldSetElement).disabled = solo !== null;
  });
}

function offerBoard(store: Store): void {
  const grid = find("#grid", HTMLSelectElement);
  /** Resizes in a row are one edit, from the board as it was before the first. */
  let run: { readonly from: Position; readonly to: Position } | undefined;

  function setSide(side: "width" | "height", length: number): void {
    const { width, height } = store.position.board;
    const from = run?.to === store.position && run.from === store.previous ? run.from : undefined;
    const { position, remarks } = resize(from ?? store.position, { width, height, [side]: length });
    run = { from: from ?? store.position, to: position };
    if (from) store.amend(position);
    else store.commit(position);
    remarkOnEdit(store, remarks);
  }

  for (const side of ["width", "height"] as const) {
    onNumber(side, "The board keeps its size", (length) => setSide(side, length));
  }
  grid.addEventListener("change", () => {
    const hexes = HEX_LAYOUTS.find((layout) => layout === grid.value);
    const { position, remarks } = retile(store.position, hexes);
    store.commit(position);
    remarkOnEdit(store, remarks);
  });
  onClick("#clear", () => {
    const { board } = store.position;
    store.commit({ ...store.position, board: blankBoard(board, board) });
  });
  store.on("position", () => {
    const { width, height, hexes } = store.position.board;
    showNumber("width", width);
    showNumber("height", height);
    grid.value = hexes ?? "";
  });
}

function input(name: string): HTMLInputElement {
  return find(`#${name}`, HTMLInputElement);
}

/** Takes each new number of a field. If `take` throws, the field has its old one back. */
function onNumber(name: string, failure: string, take: (number: number) => void): void {
  const field = input(name);
  field.addEventListener("change", () => {
    const number = field.valueAsNumber;
    field.value = field.defaultValue;
    if (number !== field.valueAsNumber) attempt(failure, () => take(number));
  });
}

/** A number that is still being typed is left alone. */
function showNumber(name: string, number: number): void {
  const field = input(name);
  if (field.defaultValue !== String(number)) field.value = field.defaultValue = String(number);
}
