// "Show the search": a table for each piece and one for their meeting, filled in step by step.

import { tint } from "../board/palette";
import { element, find, setText } from "../dom";
import type { Tables } from "../engine/answer";
import { clerk } from "../engine/client";
import { parseKind, spokenOn, traitsText } from "../kind";
import { checkLessonSize } from "../limits";
import { attempt } from "../message";
import { canHaveHeat } from "../position";
import type { Position } from "../position";
import { countedAs, label } from "../spelling";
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
      const tables = await clerk.call("tables", position);
      if (position === store.position) open(position, tables);
    }),
  );
  store.on("position", () => {
    const { pieces, solo, onward } = store.position;
    button.hidden = pieces.length === 0 || !!solo || !!onward || !canHaveHeat(store.position);
  });
}

function open(position: Position, tables: Tables): void {
  const dialog = find("#lesson", HTMLDialogElement);
  const slider = find("input", HTMLInputElement, dialog);
  const back = element(".back", dialog);
  const next = element(".next", dialog);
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
    element(".trips", dialog).replaceChildren(...tripTables(position, tables, step));
    element(".tally", dialog).replaceChildren(tallyTable(position, tables, step));
    dialog.querySelector(".added")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    dialog.querySelector(".tally .marked")?.scrollIntoView({ block: "nearest", inline: "nearest" });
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
    const { moves } = parseKind(spokenOn(board, piece.kind));
    const caption = [`${number + 1}. ${moves} from ${label(board, piece)}`, traitsText(piece.kind)];
    const table = tableOf(
      board,
      caption.filter(Boolean).join(", "),
      trips[number] ?? [],
      (index) => {
        const cost = trips[number]?.[index] ?? Infinity;
        if (cost > step.wave.upTo) return { cost: Infinity, marked: false };
        return { cost, marked: cost > step.wave.above || step.best.includes(index) };
      },
    );
    tint(table, number);
    table.classList.toggle("added", step.tallied === number + 1 && step.best.length === 0);
    return table;
  });
}

function tallyTable(
  { board, pieces, objective }: Position,
  { tallies }: Tables,
  step: Step,
): HTMLElement {
  const terms = pieces
    .slice(0, step.tallied)
    .map(({ kind }, index) => countedAs(`table ${index + 1}`, kind));
  const [name, sign] = objective === "total" ? ["Total", " + "] : ["Longest", ", "];
  const caption = terms.length > 0 ? `${name} of ${terms.join(sign)}` : name;
  const full = tallies.flatMap((table) => [...table]);
  return tableOf(board, caption, full, (index) => ({
    cost: tallies[step.tallied - 1]?.[index] ?? Infinity,
    marked: step.best.includes(index),
  }));
}
