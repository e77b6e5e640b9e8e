// The answer in words, and the key to the board's colours and numbers.

import { element, setText } from "../dom";
import { heatOf, tiesOf } from "../engine/answer";
import type { Heat, Meeting } from "../engine/answer";
import { parseKind, spokenOn } from "../kind";
import { secondsFor } from "../limits";
import { OPEN, WALL } from "../position";
import type { Board, Position } from "../position";
import { costText, counted, label, squaresText } from "../spelling";
import type { Store } from "../store";

const MOST_TIES_NAMED = 8;

export function showVerdict(store: Store): void {
  const verdict = element("#verdict");
  store.on("position", () => (verdict.ariaBusy = String(store.busy)));
  store.on("show", () => {
    const { position, answer, busy } = store;
    verdict.ariaBusy = String(busy);
    verdict.classList.toggle("slow", busy && answer !== undefined);
    element("#end-solo").hidden = !position.solo;
    if (busy && answer) return;
    const [headline, detail] = words(store);
    setText(element("h2", verdict), headline);
    setText(element("p", verdict), detail);
    showLegend(position, heatOf(answer));
  });
  store.on("open", () => {
    for (const scrolled of [document.documentElement, element("aside")]) scrolled.scrollTop = 0;
  });
}

function showLegend({ board, solo, onward, objective }: Position, heat: Heat | null): void {
  const legend = element("#legend");
  const { open, hasTerrain } = surveyOf(board);
  legend.hidden = !heat;
  element("#terrain-key").hidden = !hasTerrain;
  if (!heat) return;
  const meaning = solo
    ? "the cost from there to a goal"
    : `the ${objective === "total" ? "total cost" : "longest trip"} if they meet there${onward ? ", and then the trip on" : ""}`;
  const unreached = `Chequer: ${solo ? "no way to a goal" : "not all can get there"}.`;
  const key = `Colour and top number: ${meaning}.`;
  setText(element("p", legend), heat.reached < open ? `${key} ${unreached}` : key);
  setText(element(".least", legend), costText(heat.least));
  setText(element(".most", legend), costText(heat.most));
}

const surveys = new WeakMap<Board, { open: number; hasTerrain: boolean }>();

function surveyOf(board: Board): { open: number; hasTerrain: boolean } {
  const survey = surveys.get(board) ?? {
    open: board.cells.reduce((count, cell) => count + Number(cell !== WALL), 0),
    hasTerrain: board.cells.some((cell) => cell > OPEN),
  };
  surveys.set(board, survey);
  return survey;
}

function words({ position, answer }: Store): [headline: string, detail: string] {
  const { board, solo } = position;
  const [first, ...others] = (solo ?? position).pieces;
  if (!first) return ["No pieces yet", "Pick Add, then a square."];
  const { moves } = parseKind(spokenOn(board, first.kind));
  switch (answer?.type) {
    case undefined:
      return ["Searching…", patience(position)];
    case "meeting":
      return [venue(position, answer), price(position, answer)];
    case "tour":
      return [
        answer.closed ? "A closed tour" : "An open tour",
        `The ${moves} visits ${counted(answer.path.length, "square")}, each once`,
      ];
    case "flow":
      return [
        `Flow to ${others.length > 0 ? counted(others.length + 1, "goal") : label(board, first)}`,
        `The ${moves} gets there from ${counted(answer.heat.reached, "square")}. Point at one for its route.`,
      ];
    case "impossible":
      return [solo ? "There is no tour" : "They cannot meet", answer.reason];
    case "refused":
      return ["Not answered", answer.reason];
  }
}

function patience(position: Position): string {
  const seconds = secondsFor(position);
  return seconds === undefined ? "" : `This may take up to ${counted(seconds, "second")}.`;
}

function venue({ board }: Position, { places }: Meeting): string {
  return places.length > 1
    ? `Meet in ${places.length} places`
    : `Meet on ${squaresText(board, places, 1)}`;
}

function price({ board, objective, onward }: Position, meeting: Meeting): string {
  const { cost, costWithCollisions, places } = meeting;
  const ties = tiesOf(meeting);
  const parts = [
    `${objective === "total" ? "Total cost" : "Longest trip"} ${costText(cost)}`,
    onward && `that includes going on to ${label(board, onward)}`,
    places.length > 1 && `on ${squaresText(board, places, Infinity)}`,
    ties.length > 0 && `ties with ${squaresText(board, ties, MOST_TIES_NAMED)}`,
    costWithCollisions !== null && `${costWithCollisions} if they could collide`,
  ];
  return parts.filter(Boolean).join(" · ");
}
