// The tools, undo and zoom.

import type { Scene } from "../board/scene";
import type { Tool } from "../board/stroke";
import { element, find, onClick, setText } from "../dom";
import { changeKind, remarksOnGoals } from "../edits";
import { suitedTo, traitsText } from "../kind";
import { remark, remarkOnEdit } from "../message";
import type { Piece } from "../position";
import type { Store } from "../store";
import { fieldBeingTyped } from "../typing";
import { kindMenu } from "./kinds";

/** Returns the function that tells the tool in hand. */
export function toolbar(store: Store): () => Tool {
  const tools = element("#tools");
  const cost = find("#terrain-cost", HTMLSelectElement);
  const chosen = (): HTMLInputElement => find("input:checked", HTMLInputElement, tools);
  const kinds = { add: "knight", tour: "knight", flow: "octile" };
  let lastPieces: readonly Piece[] = [];

  const showKind = kindMenu(find("#tool-kind", HTMLSelectElement), (kind, losses) => {
    const current = tool();
    if (!("kind" in current)) return;
    if (store.position.solo?.question === current.name) {
      const { position, remarks } = changeKind(store.position, 0, kind);
      store.commit(position);
      remarkOnEdit(store, [...losses, ...remarks]);
    } else {
      remark(losses);
    }
    kinds[current.name] = kind;
    showOptions();
  });

  function tool(): Tool {
    const name = chosen().value as Tool["name"];
    if (name === "add" || name === "tour" || name === "flow") {
      return { name, kind: suitedTo(store.position.board, kinds[name]) };
    }
    return name === "terrain" ? { name, cost: Number(cost.value) } : { name };
  }

  function takeMoveTool(): void {
    find("input", HTMLInputElement, tools).checked = true;
    showOptions();
  }

  function showOptions(): void {
    const current = tool();
    const traits = "kind" in current && traitsText(current.kind);
    setText(element("#hint"), [traits, chosen().dataset.hint].filter(Boolean).join(". "));
    element("#tool-kind").hidden = !("kind" in current);
    cost.hidden = !("cost" in current);
    if ("kind" in current) showKind(store.position.board, current.kind);
  }

  tools.addEventListener("change", showOptions);
  store.on("open", () => {
    kinds.add = store.position.pieces.at(-1)?.kind ?? kinds.add;
    takeMoveTool();
  });
  onClick("#end-solo", () => {
    takeMoveTool();
    const before = store.position;
    store.commit({ ...before, solo: null });
    remarkOnEdit(store, remarksOnGoals(before, store.position));
  });
  store.on("history", () => {
    const { pieces, solo } = store.position;
    // Add puts down the kind that a piece was last given.
    const given = pieces.findLast((piece, at) => piece.kind !== lastPieces[at]?.kind);
    if (given && pieces.length >= lastPieces.length) kinds.add = given.kind;
    lastPieces = pieces;
    if (solo?.pieces[0]) kinds[solo.question] = solo.pieces[0].kind;
    showOptions();
  });
  showOptions();
  return tool;
}

export function offerUndo(store: Store): void {
  const undo = find("#undo", HTMLButtonElement);
  const redo = find("#redo", HTMLButtonElement);
  undo.addEventListener("click", () => store.undo());
  redo.addEventListener("click", () => store.redo());
  store.on("history", () => {
    undo.disabled = !store.canUndo;
    redo.disabled = !store.canRedo;
    if (!store.canUndo && store.hasForgotten) {
      remark(["Undo goes no further back: the older steps took too much memory."]);
    }
  });
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    if (document.querySelector("dialog[open]") || fieldBeingTyped()) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });
}

export function offerZoom(scene: Scene): void {
  const buttons = element("#zoom");
  for (const [name, factor] of Object.entries({ in: 2, out: 0.5, fit: 0 })) {
    onClick(`#zoom-${name}`, () => {
      scene.camera.zoom(factor);
      scene.update();
    });
  }
  scene.afterDrawing(() => buttons.toggleAttribute("hidden", !scene.camera.canZoom));
}
