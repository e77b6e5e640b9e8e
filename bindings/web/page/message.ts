// What the page tells the user when something is done, or cannot be.

import { element, setText } from "./dom";
import type { Store } from "./store";

const NOTE_MS = 2500;

const box = element("#message");
let fading: ReturnType<typeof setTimeout> | undefined;

/** A button in a message. */
export interface Offer {
  readonly label: string;
  readonly act: () => void;
}

element("#dismiss").addEventListener("click", dismiss);

export function dismiss(): void {
  box.hidden = true;
}

export function note(text: string): void {
  show(text, "note");
  fading = setTimeout(dismiss, NOTE_MS);
}

/** Says what must not be missed. It stays up until the next change. */
export function remark(sentences: readonly string[], ...offers: Offer[]): void {
  if (sentences.length > 0) show(sentences.join(" "), "note", offers);
}

/** Says what else the last edit did, and offers to take it back. */
export function remarkOnEdit(store: Store, sentences: readonly string[]): void {
  remark(sentences, { label: "Undo that", act: () => store.undo() });
}

/** Runs `action`. If it fails, `failure` and the reason stay up until the next change. */
export function attempt(failure: string, action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch((error: unknown) =>
    show(`${failure}: ${reasonOf(error)}.`, "fault"),
  );
}

/** Closes `dialog` once `accept` succeeds. A failure is shown in it, beside what was typed. */
export function onSubmit(dialog: HTMLDialogElement, accept: () => Promise<void>): void {
  dialog.addEventListener("close", () => setText(element(".fault", dialog), ""));
  element(".cancel", dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    accept().then(
      () => dialog.close(),
      (error: unknown) => showFault(dialog, error),
    );
  });
}

export function showFault(dialog: HTMLDialogElement, error: unknown): void {
  setText(element(".fault", dialog), `That cannot be used: ${reasonOf(error)}.`);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function show(text: string, tone: "note" | "fault", offers: readonly Offer[] = []): void {
  clearTimeout(fading);
  box.dataset.tone = tone;
  box.hidden = false;
  element("p", box).textContent = text;
  element("#offers").replaceChildren(...offers.map(buttonFor));
}

function buttonFor({ label, act }: Offer): HTMLElement {
  const button = document.createElement("button");
  button.textContent = label;
  button.addEventListener("click", () => {
    dismiss();
    act();
  });
  return button;
}
