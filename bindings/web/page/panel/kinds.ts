// Menus of the kinds of piece, and the dialog for any other kind and for traits.

import { find } from "../dom";
import { clerk } from "../engine/client";
import { movesOn, parseKind, spellKind, spokenOn, traitsText } from "../kind";
import { attempt, onSubmit } from "../message";
import type { Board } from "../position";

/** What a board says about kinds: which move on it, and which way the dy of a step points. */
export type Layout = Pick<Board, "notation" | "hexes">;

/** Takes a kind, and what else the choice of it did. */
export type Choose = (kind: string, remarks: readonly string[]) => void;

const OTHER = "";

const names = clerk.call("pieceNames").catch(() => []);
const dialog = find("#kind-dialog", HTMLDialogElement);
const moves = find("#moves", HTMLInputElement);
const weight = find("#weight", HTMLInputElement);
const delay = find("#delay", HTMLInputElement);
const size = find("#size", HTMLInputElement);
const corners = find("#corners", HTMLSelectElement);
const pays = find("#pays", HTMLSelectElement);
let editing: { readonly layout: Layout; readonly choose: Choose } | undefined;

clerk.call("limits").then(
  (limits) => (size.max = String(limits.size)),
  // The verdict tells of an engine that is not there.
  () => undefined,
);

onSubmit(dialog, async () => {
  if (!editing) return;
  const { layout, choose } = editing;
  const typed = spellKind({
    moves: moves.value.trim(),
    weight: weight.valueAsNumber,
    delay: delay.valueAsNumber,
    size: size.valueAsNumber,
    corners: corners.value,
    pays: pays.value,
  });
  const kind = await clerk.call("readKind", typed, layout.notation);
  if (!movesOn(layout, kind)) {
    throw new Error(layout.hexes ? "only hex moves on hexes" : "hex needs a board of hexes");
  }
  if (dialog.open) choose(kind, []);
});

/** Opens the dialog on `kind`. What `choose` throws is shown in it. */
export function editKind(layout: Layout, kind: string, choose: Choose): void {
  const parts = parseKind(spokenOn(layout, kind));
  moves.value = parts.moves;
  weight.valueAsNumber = parts.weight;
  delay.valueAsNumber = parts.delay;
  size.valueAsNumber = parts.size;
  corners.value = parts.corners;
  pays.value = parts.pays;
  size.disabled = corners.disabled = layout.hexes !== undefined;
  editing = { layout, choose };
  dialog.showModal();
  moves.select();
}

/** `kind` with other moves. It keeps each rule that those can have, and says which it has lost. */
export async function withMoves(
  kind: string,
  moves: string,
): Promise<{ kind: string; remarks: string[] }> {
  const old = parseKind(kind);
  const remarks: string[] = [];
  let changed = spellKind({ ...old, moves, corners: "", pays: "" });
  for (const rule of ["corners", "pays"] as const) {
    if (!old[rule]) continue;
    const trait = `:${rule}=${old[rule]}`;
    try {
      changed = await clerk.call("readKind", changed + trait, "names");
    } catch {
      remarks.push(`The rule “${traitsText(trait)}” is gone, since the ${moves} cannot have it.`);
    }
  }
  return { kind: changed, remarks };
}

/**
 * Makes `select` a menu of kinds, and returns the function that shows one as chosen. A name from the
 * menu keeps the traits of the kind on show. `extras` are listed first, and are no kinds.
 */
export function kindMenu(
  select: HTMLSelectElement,
  choose: Choose,
  extras: readonly string[] = [],
): (layout: Layout, kind: string) => void {
  let shown = "";
  let layout: Layout = { notation: "names" };
  let known: string[] = [];

  function fill(): void {
    const chosen = parseKind(shown).moves;
    const listed = new Set([...extras, ...known.filter((it) => movesOn(layout, it)), chosen]);
    const options = Array.from(listed, (it) => new Option(spokenOn(layout, it), it));
    select.replaceChildren(...options, new Option("other…", OTHER));
    select.value = chosen;
  }

  void names.then((loaded) => {
    known = loaded;
    fill();
  });
  select.addEventListener("change", () => {
    const chosen = select.value;
    const isExtra = extras.includes(shown);
    select.value = parseKind(shown).moves;
    attempt("The kind stays", async () => {
      if (chosen === OTHER) {
        editKind(layout, isExtra ? "" : shown, choose);
      } else if (isExtra || extras.includes(chosen)) {
        choose(chosen, []);
      } else {
        const { kind, remarks } = await withMoves(shown, chosen);
        choose(kind, remarks);
      }
    });
  });
  return ({ notation, hexes }, kind) => {
    if (kind === shown && notation === layout.notation && hexes === layout.hexes) return;
    shown = kind;
    layout = { notation, hexes };
    fill();
  };
}
