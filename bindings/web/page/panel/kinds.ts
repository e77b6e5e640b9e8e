// Menus of the kinds of piece, and the dialog for any other kind and for traits.

import { find } from "../dom";
import { clerk } from "../engine/client";
import { parseKind, spellKind } from "../kind";
import { onSubmit } from "../message";

const OTHER = "";

const names = clerk.call("pieceNames").catch(() => []);
const dialog = find("#kind-dialog", HTMLDialogElement);
const moves = find("#moves", HTMLInputElement);
const weight = find("#weight", HTMLInputElement);
const size = find("#size", HTMLInputElement);
const corners = find("#corners", HTMLSelectElement);
let takeEdited: ((kind: string) => void) | undefined;

onSubmit(dialog, async () => {
  const typed = spellKind({
    moves: moves.value.trim(),
    weight: weight.valueAsNumber,
    size: size.valueAsNumber,
    corners: corners.value,
  });
  const kind = await clerk.call("readKind", typed);
  takeEdited?.(kind);
});

/** Opens the dialog on `kind`. What `pick` throws is shown in it. */
export function editKind(kind: string, pick: (kind: string) => void): void {
  const parts = parseKind(kind);
  moves.value = parts.moves;
  weight.valueAsNumber = parts.weight;
  size.valueAsNumber = parts.size;
  corners.value = parts.corners;
  takeEdited = pick;
  dialog.showModal();
  moves.select();
}

/**
 * Makes `select` a menu of kinds, and returns the function that shows one as chosen. A name from the
 * menu keeps the weight and size of the kind on show. `extras` are listed first, and are no kinds.
 */
export function kindMenu(
  select: HTMLSelectElement,
  pick: (kind: string) => void,
  extras: readonly string[] = [],
): (kind: string) => void {
  let shown = "";
  let known: string[] = [];

  function fill(): void {
    const chosen = parseKind(shown).moves;
    const options = [...new Set([...extras, ...known, chosen])].map((it) => new Option(it, it));
    select.replaceChildren(...options, new Option("other…", OTHER));
    select.value = chosen;
  }

  void names.then((loaded) => {
    known = loaded;
    fill();
  });
  select.addEventListener("change", () => {
    const [chosen, before] = [select.value, parseKind(shown)];
    select.value = before.moves;
    if (chosen === OTHER) editKind(extras.includes(shown) ? "" : shown, pick);
    else if (extras.includes(chosen)) pick(chosen);
    // Not every kind can have a rule for corners.
    else pick(spellKind({ ...before, moves: chosen, corners: "" }));
  });
  return (kind) => {
    if (kind === shown) return;
    shown = kind;
    fill();
  };
}
