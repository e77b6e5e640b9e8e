// The card that says what each piece would pay to reach a square.

import { element, setText } from "../dom";
import { Lane } from "../engine/lane";
import { OPEN, clamp, holds, indexOf, isOpen, same } from "../position";
import type { Square } from "../position";
import { costText, label } from "../spelling";
import type { Store } from "../store";
import { pieceColour } from "./palette";
import type { Scene } from "./scene";

/** Returns the function that points the card at a square. */
export function inspector(store: Store, scene: Scene): (square: Square | null) => void {
  const card = element("#inspector");
  const lane = new Lane();

  function refresh(): void {
    const { position } = store;
    const square = scene.touches.cursor;
    if (!square || !holds(position.board, square)) {
      card.hidden = true;
    } else if (position.tourist || !isOpen(position.board, square)) {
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
    element("ul", card).replaceChildren(...trips.map(chip));
    card.hidden = false;
    const { x, y } = scene.camera.centreOf(square);
    const { offsetWidth: width, offsetHeight: height } = card;
    const clear = scene.camera.scale / 2 + 8;
    card.style.left = `${clamp(x - width / 2, 0, scene.camera.frame.right - width)}px`;
    card.style.top = `${y - clear - height < 0 ? y + clear : y - clear - height}px`;
  }

  store.on("show", refresh);
  return (square) => {
    if (same(square, scene.touches.cursor)) return;
    scene.update({ cursor: square });
    refresh();
  };
}

function summary({ position: { board, objective }, answer }: Store, square: Square): string {
  if (!isOpen(board, square)) return "wall";
  const index = indexOf(board, square);
  const cost = (answer?.type === "meeting" ? answer.heat?.costs[index] : null) ?? Infinity;
  const visit = answer?.type === "tour" ? answer.path.indexOf(index) + 1 : 0;
  const terrain = board.cells[index] ?? OPEN;
  const parts = [
    cost < Infinity && `${objective} ${costText(cost)}`,
    visit > 0 && `visit ${visit}`,
    terrain !== OPEN && `terrain ${terrain}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function chip(cost: number, index: number): HTMLElement {
  const item = document.createElement("li");
  item.style.setProperty("--colour", pieceColour(index));
  item.textContent = cost < Infinity ? costText(cost) : "no way";
  return item;
}
