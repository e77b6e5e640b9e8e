// The card that says what each piece would pay to reach a square.

import { element, setText } from "../dom";
import { heatOf, hueOf } from "../engine/answer";
import { Lane } from "../engine/lane";
import { OPEN, cast, clamp, holds, indexOf, isOpen, same, squareAt } from "../position";
import type { Square } from "../position";
import { costText, label, tripText } from "../spelling";
import type { Store } from "../store";
import { tint } from "./palette";
import type { Scene } from "./scene";

/** Puts the cursor and the card on a square. `piece` is the one that is meant, if it may be another. */
export type Inspect = (square: Square | null, piece?: number) => void;

export function inspector(store: Store, scene: Scene): Inspect {
  const card = element("#inspector");
  const lane = new Lane();

  function refresh(): void {
    const { position } = store;
    const square = scene.touches.cursor;
    if (!square || !holds(position.board, square)) {
      card.hidden = true;
    } else if (position.solo || !position.collisions || !isOpen(position.board, square)) {
      show(square, []);
    } else {
      lane.ask(async (engine) => {
        const trips = await engine.call("trips", position, square).catch(() => []);
        if (position === store.position && square === scene.touches.cursor)
          show(square, [...trips]);
      });
    }
  }

  function show(square: Square, trips: number[]): void {
    setText(element("strong", card), label(store.position.board, square));
    setText(element("span", card), summary(store, square));
    element("ul", card).replaceChildren(...trips.map((cost, index) => chip(store, cost, index)));
    card.hidden = false;
    const { x, y } = scene.camera.centreOf(square);
    const { offsetWidth: width, offsetHeight: height } = card;
    const clear = scene.camera.scale / 2 + 8;
    card.style.left = `${clamp(x - width / 2, 0, scene.camera.frame.right - width)}px`;
    card.style.top = `${y - clear - height < 0 ? y + clear : y - clear - height}px`;
  }

  store.on("show", refresh);
  return (square, picked) => {
    const isNew = !same(square, scene.touches.cursor);
    if (isNew || picked !== scene.touches.picked) {
      scene.update({ cursor: isNew ? square : scene.touches.cursor, picked });
    }
    if (isNew) refresh();
  };
}

function summary({ position: { board, objective }, answer }: Store, square: Square): string {
  if (!isOpen(board, square)) return "wall";
  const index = indexOf(board, square);
  const cost = heatOf(answer)?.costs[index] ?? Infinity;
  const next = answer?.type === "flow" ? (answer.next[index] ?? -1) : -1;
  const visit = answer?.type === "tour" ? answer.path.indexOf(index) + 1 : 0;
  const terrain = board.cells[index] ?? OPEN;
  const parts = [
    cost < Infinity && `${answer?.type === "flow" ? "cost" : objective} ${costText(cost)}`,
    next >= 0 && `next ${label(board, squareAt(board, next))}`,
    visit > 0 && `visit ${visit}`,
    terrain !== OPEN && `terrain ${terrain}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function chip({ position, answer }: Store, cost: number, index: number): HTMLElement {
  const item = document.createElement("li");
  const { kind = "", isOnward } = cast(position)[index] ?? {};
  if (!isOnward) tint(item, hueOf(position, answer, index));
  item.dataset.number = isOnward ? "then" : String(index + 1);
  item.textContent = cost < Infinity ? tripText(cost, kind) : "no way";
  return item;
}
