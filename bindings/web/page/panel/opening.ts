// Boards from outside: a map that is picked or dropped, and a FEN that is typed or pasted.

import { find, onClick } from "../dom";
import { replaceBoard } from "../edits";
import { clerk } from "../engine/client";
import { MAX_FILE_BYTES, pastLimit } from "../limits";
import { attempt, onSubmit } from "../message";
import type { Store } from "../store";

/** Unlike `file.text()`, this heeds a byte-order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("it cannot be read"));
    reader.readAsText(file, "utf-8");
  });
}

export function offerMaps(store: Store): void {
  const picker = find("#map-file", HTMLInputElement);

  function open(file: File | undefined): void {
    if (!file) return;
    attempt(`${file.name} cannot be opened`, async () => {
      if (file.size > MAX_FILE_BYTES) throw pastLimit(`files of up to ${MAX_FILE_BYTES >> 20} MiB`);
      const drawing = await clerk.call("readMap", await textOf(file));
      const board =
        drawing.pieces.length > 0 ? drawing.board : { ...drawing.board, file: file.name };
      store.commit(replaceBoard(store.position, { ...drawing, board }));
    });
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
    open(file);
  });
}

export function offerFens(store: Store): void {
  const dialog = find("#fen-dialog", HTMLDialogElement);

  async function open(text: string, black: boolean): Promise<void> {
    if (text.length > MAX_FILE_BYTES) throw pastLimit(`a FEN of up to ${MAX_FILE_BYTES >> 20} MiB`);
    const drawing = await clerk.call("readFen", text, black);
    store.commit(replaceBoard(store.position, drawing));
  }

  onClick("#open-fen", () => dialog.showModal());
  onSubmit(dialog, () =>
    open(find("#fen", HTMLInputElement).value, find("#black", HTMLInputElement).checked),
  );
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || document.querySelector("dialog[open], input:focus:read-write")) return;
    attempt("The pasted text is not a FEN", () => open(text, false));
  });
}
