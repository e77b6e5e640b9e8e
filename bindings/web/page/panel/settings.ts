// The objective, the heat map and the board's size.

import { find, onClick } from "../dom";
import { resize } from "../edits";
import { attempt } from "../message";
import { openBoard } from "../position";
import type { Store } from "../store";

export function offerSettings(store: Store): void {
  const input = (name: string): HTMLInputElement => find(`#${name}`, HTMLInputElement);

  function show(): void {
    const { board, objective, heat, tourist } = store.position;
    input(objective).checked = true;
    input("heat").checked = heat;
    find("#goal", HTMLFieldSetElement).disabled = tourist !== null;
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
  for (const side of ["width", "height"] as const) {
    const field = input(side);
    field.addEventListener("change", () => {
      attempt("The board keeps its size", () => {
        const { width, height } = store.position.board;
        const size = { width, height, [side]: field.valueAsNumber };
        field.value = field.defaultValue;
        store.commit(resize(store.position, size));
      });
    });
  }
  onClick("#clear", () =>
    store.commit({ ...store.position, board: openBoard(store.position.board) }),
  );
  store.on("position", show);
}
