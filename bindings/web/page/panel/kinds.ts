// Menus of the kinds of piece. The names come from the engine.

import { find } from "../dom";
import { clerk } from "../engine/client";
import { onSubmit } from "../message";

const OTHER = "";

const names = clerk.call("pieceNames").catch(() => []);
const dialog = find("#kind-dialog", HTMLDialogElement);
let takeTyped: ((kind: string) => void) | undefined;

onSubmit(dialog, async () => {
  const kind = await clerk.call("readKind", find("input", HTMLInputElement, dialog).value.trim());
  takeTyped?.(kind);
});

/** Makes `select` a menu of kinds, and returns the function that shows one as chosen. */
export function kindMenu(
  select: HTMLSelectElement,
  pick: (kind: string) => void,
): (kind: string) => void {
  let shown = "";
  let known: string[] = [];

  function fill(): void {
    const options = [...new Set([...known, shown])].map((name) => new Option(name, name));
    select.replaceChildren(...options, new Option("other…", OTHER));
    select.value = shown;
  }

  void names.then((loaded) => {
    known = loaded;
    fill();
  });
  select.addEventListener("change", () => {
    if (select.value !== OTHER) {
      pick(select.value);
      return;
    }
    select.value = shown;
    takeTyped = pick;
    dialog.showModal();
  });
  return (kind) => {
    if (kind === shown) return;
    shown = kind;
    fill();
  };
}
