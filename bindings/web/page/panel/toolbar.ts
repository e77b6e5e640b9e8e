// The tools, undo and zoom.

import type { Scene } from "../board/scene";
import type { Tool } from "../board/stroke";
import { element, find, onClick, setText } from "../dom";
import { changePiece } from "../edits";
import type { Store } from "../store";
import { kindMenu } from "./kinds";

/** Returns the function that tells the tool in hand. */
export function toolbar(store: Store): () => Tool {
  const tools = element("#tools");
  const cost = find("#terrain-cost", HTMLSelectElement);
  const chosen = (): HTMLInputElement => find("input:checked", HTMLInputElement, tools);
  let kind = "knight";

  const showKind = kindMenu(find("#tool-kind", HTMLSelectElement), (picked) => {
    showKind((kind = picked));
    if (store.position.tourist) store.commit(changePiece(store.position, 0, { kind }));
  });

  function tool(): Tool {
    const name = chosen().value as Tool["name"];
    if (name === "add" || name === "tour") return { name, kind };
    return name === "terrain" ? { name, cost: Number(cost.value) } : { name };
  }

  function showOptions(): void {
    const current = tool();
    setText(element("#hint"), chosen().dataset.hint ?? "");
    element("#tool-kind").hidden = !("kind" in current);
    cost.hidden = !("cost" in current);
  }

  tools.addEventListener("change", showOptions);
  onClick("#end-tour", () => {
    element("input", tools).click();
    store.commit({ ...store.position, tourist: null });
  });
  store.on("position", () => {
    if (store.position.tourist) showKind((kind = store.position.tourist.kind));
  });
  showKind(kind);
  showOptions();
  return tool;
}

export function offerUndo(store: Store): void {
  const button = find("#undo", HTMLButtonElement);
  button.addEventListener("click", () => store.undo());
  store.on("position", () => (button.disabled = !store.canUndo));
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    if (document.querySelector("dialog[open], input:focus:read-write")) return;
    event.preventDefault();
    if (event.shiftKey) store.redo();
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
