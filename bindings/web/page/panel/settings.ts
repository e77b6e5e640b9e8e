// The objective, collisions, the heat map and the board's size.

import { find, onClick } from "../dom";
import { resize } from "../edits";
import { attempt, remark } from "../message";
import { openBoard } from "../position";
import type { Store } from "../store";

export function offerSettings(store: Store): void {
  const input = (name: string): HTMLInputElement => find(`#${name}`, HTMLInputElement);

  function show(): void {
    const { board, objective, heat, collisions, solo } = store.position;
    input(objective).checked = true;
    input("heat").checked = heat && collisions;
    // A square's cost without collisions is not found unless it could be the least.
    input("heat").disabled = !collisions;
    input("no-collisions").checked = !collisions;
    find("#goal", HTMLFieldSetElement).disabled = solo !== null;
    for (const side of ["width", "height"] as const) {
      const field = input(side);
      const text = String(board[side]);
      // A side that is still being typed is left alone.
      if (field.defaultValue !== text) field.value = field.defaultValue = text;
    }
  }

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
  for (const side of ["width", "height"] as const) {
    const field = input(side);
    field.addEventListener("change", () => {
      attempt("The board keeps its size", () => {
        const { width, height } = store.position.board;
        const size = { width, height, [side]: field.valueAsNumber };
        field.value = field.defaultValue;
        if (size.width === width && size.height === height) return;
        const { position, remarks } = resize(store.position, size);
        store.commit(position);
        remark(remarks, { label: "Undo that", act: () => store.undo() });
      });
    });
  }
  onClick("#clear", () => {
    const { board } = store.position;
    store.commit({ ...store.position, board: { ...openBoard(board), notation: board.notation } });
  });
  store.on("position", show);
}
