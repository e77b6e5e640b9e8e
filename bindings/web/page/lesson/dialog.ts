// "Show the search": a table for each piece and one for their meeting, filled in step by step.

import { pieceColour } from "../board/palette";
import { element, find, setText } from "../dom";
import type { Tables } from "../engine/answer";
import { clerk } from "../engine/client";
import { parseKind } from "../kind";
import { checkLessonSize } from "../limits";
import { attempt } from "../message";
import type { Position } from "../position";
import { label } from "../spelling";
import type { Store } from "../store";
import { stepsOf } from "./steps";
import type { Step } from "./steps";
import { tableOf } from "./table";

export function offerLesson(store: Store): void {
  const button = element("#show-search");
  button.addEventListener("click", () =>
    attempt("The search cannot be shown", async () => {
      const { position } = store;
      checkLessonSize(position.board, position.pieces.length);
      open(position, await clerk.call("tables", position));
    }),
  );
  store.on("position", () => {
    const { pieces, solo, collisions } = store.position;
    button.hidden = pieces.length === 0 || solo !== null || !collisions;
  });
}

function open(position: Position, tables: Tables): void {
  const dialog = find("#lesson", HTMLDialogElement);
  const slider = find("input", HTMLInputElement, dialog);
  const [back, next] = [element(".back", dialog), element(".next", dialog)];
  const steps = stepsOf(position, tables);

  function show(number: number): void {
    const step = steps[number];
    if (!step) return;
    slider.valueAsNumber = number;
    // A button that was really disabled would lose the focus.
    back.ariaDisabled = String(number === 0);
    next.ariaDisabled = String(number === steps.length - 1);
    setText(element("h2", dialog), step.title);
    setText(element("p", dialog), step.text);
    element(".tables", dialog).replaceChildren(
      ...tripTables(position, tables, step),
      tallyTable(position, tables, step),
    );
  }

  slider.max = String(steps.length - 1);
  slider.oninput = (): void => show(slider.valueAsNumber);
  back.onclick = (): void => show(slider.valueAsNumber - 1);
  next.onclick = (): void => show(slider.valueAsNumber + 1);
  show(0);
  dialog.showModal();
}

function tripTables({ board, pieces }: Position, { trips }: Tables, step: Step): HTMLElement[] {
  return pieces.map((piece, number) => {
    const { moves, weight } = parseKind(piece.kind);
    const times = weight === 1 ? "" : `, counted ${weight} times`;
    const caption = `${number + 1}. ${moves} from ${label(board, piece)}${times}`;
    const table = tableOf(board, caption, (index) => {
      const cost = trips[number]?.[index] ?? Infinity;
      if (cost > step.wave.upTo) return { cost: Infinity, marked: false };
      return { cost, marked: cost > step.wave.above || step.best.includes(index) };
    });
    table.style.setProperty("--colour", pieceColour(number));
    table.classList.toggle("added", step.tallied === number + 1 && step.best.length === 0);
    return table;
  });
}

function tallyTable({ board, objective }: Position, { tallies }: Tables, step: Step): HTMLElement {
  const numbers = Array.from({ length: step.tallied }, (_, index) => index + 1);
  const [name, sign] = objective === "total" ? ["Total", " + "] : ["Longest", ", "];
  const caption = numbers.length > 0 ? `${name} of ${numbers.join(sign)}` : name;
  return tableOf(board, caption, (index) => ({
    cost: tallies[step.tallied - 1]?.[index] ?? Infinity,
    marked: step.best.includes(index),
  }));
}
