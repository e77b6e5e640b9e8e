// The answer in words, and the heat map's legend.

import { element, setText } from "../dom";
import type { Meeting } from "../engine/answer";
import { squareAt } from "../position";
import type { Position } from "../position";
import { costText, counted, label } from "../spelling";
import type { Store } from "../store";

export function showVerdict(store: Store): void {
  const verdict = element("#verdict");
  const legend = element("#legend");
  store.on("position", () => (verdict.ariaBusy = String(store.busy)));
  store.on("show", () => {
    const { position, answer, busy } = store;
    verdict.ariaBusy = String(busy);
    verdict.classList.toggle("slow", busy);
    element("#end-tour").hidden = !position.tourist;
    if (busy && answer) return;
    const [headline, detail] = words(store);
    setText(element("h2", verdict), headline);
    setText(element("p", verdict), detail);
    const heat = answer?.type === "meeting" ? answer.heat : null;
    legend.hidden = !heat;
    setText(element(".least", legend), heat ? costText(heat.least) : "");
    setText(element(".most", legend), heat ? costText(heat.most) : "");
  });
}

function words({ position, answer }: Store): [headline: string, detail: string] {
  const { board, tourist, pieces } = position;
  if (!tourist && pieces.length === 0) return ["No pieces yet", "Pick Add, then a square."];
  switch (answer?.type) {
    case undefined:
      return ["Searching…", ""];
    case "meeting":
      return [`Meet on ${label(board, squareAt(board, answer.square))}`, price(position, answer)];
    case "tour":
      return [
        answer.closed ? "A closed tour" : "An open tour",
        `The ${tourist?.kind ?? "piece"} visits ${counted(answer.path.length, "square")}, each once`,
      ];
    case "impossible":
      return [tourist ? "There is no tour" : "They cannot meet", answer.reason];
    case "refused":
      return ["Not answered", answer.reason];
  }
}

function price({ objective }: Position, { cost, heat }: Meeting): string {
  const subject = objective === "total" ? "Total cost" : "Longest trip";
  const ties = heat && heat.ties > 1 ? ` · ${counted(heat.ties, "square")} tie` : "";
  return `${subject} ${costText(cost)}${ties}`;
}
