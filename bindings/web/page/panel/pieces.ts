// The list of the pieces on show, each with its kind, square, cost and route.

import { tint } from "../board/palette";
import { element, find, fromTemplate, setText } from "../dom";
import { changeKind, changeKinds, movePiece, removePiece } from "../edits";
import { hueOf } from "../engine/answer";
import type { Route } from "../engine/answer";
import { parseKind, traitsText } from "../kind";
import { attempt, remarkOnEdit } from "../message";
import { fits } from "../placement";
import { cast, same, squareAt } from "../position";
import type { Board, Piece } from "../position";
import { FLAG, figureOf } from "../shapes";
import { counted, label, readSquare, tripText } from "../spelling";
import type { Store } from "../store";
import { editKind, kindMenu, withMoves } from "./kinds";

const MOST_SQUARES_ON_A_LINE = 5;
const SET_ALL = "Set every kind…";
const HEADINGS = { meet: "Pieces", tour: "Start", flow: "Goals" };

interface Row {
  readonly item: HTMLElement;
  readonly isOnward: boolean;
  readonly show: () => void;
}

export function listPieces(store: Store): void {
  const list = element("#pieces");
  const rows: Row[] = [];
  store.on("show", () => {
    const { length } = cast(store.position);
    // The row of the goal that they go on to is another sort of row.
    const kept = rows.findIndex((row, at) => row.isOnward !== !!cast(store.position)[at]?.isOnward);
    setText(element("#pieces-heading"), HEADINGS[store.position.solo?.question ?? "meet"]);
    for (const { item } of rows.splice(kept < 0 ? length : Math.min(kept, length))) {
      if (item.contains(document.activeElement)) list.focus({ preventScroll: true });
      item.remove();
    }
    for (let index = 0; index < length; index++) {
      const row = (rows[index] ??= newRow(store, index));
      if (!row.item.isConnected) list.append(row.item);
      row.show();
    }
  });
  offerOneKindForAll(store);
  ignoreSecondClicks(".remove");
}

function offerOneKindForAll(store: Store): void {
  const menu = find("#every-kind", HTMLSelectElement);

  /** A bare kind leaves each piece its own traits. */
  async function setAll(kind: string): Promise<void> {
    const before = store.position;
    const isBare = parseKind(kind).moves === kind;
    const changes = await Promise.all(
      cast(before).map(async (it) => (isBare ? withMoves(it.kind, kind) : { kind, remarks: [] })),
    );
    if (before !== store.position) return;
    const { position, remarks } = changeKinds(
      before,
      changes.map((it) => it.kind),
    );
    store.commit(position);
    remarkOnEdit(store, [...new Set(changes.flatMap((it) => it.remarks)), ...remarks]);
  }

  const show = kindMenu(menu, (kind) => attempt("The kinds stay", () => setAll(kind)), [SET_ALL]);
  store.on("history", () => {
    const { board, pieces, solo } = store.position;
    menu.hidden = solo !== null || pieces.length < 2;
    show(board, SET_ALL);
  });
}

/** The second click of a double one would land on whatever has taken the first one's place. */
function ignoreSecondClicks(selector: string): void {
  let beganThere = false;
  const check = (event: MouseEvent): void => {
    if (event.detail <= 1) {
      beganThere = event.target instanceof Element && event.target.closest(selector) !== null;
    } else if (beganThere) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  addEventListener("click", check, { capture: true });
}

function newRow(store: Store, index: number): Row {
  const item = fromTemplate("#piece-row");
  const square = find("input", HTMLInputElement, item);
  const trip = find("details", HTMLDetailsElement, item);
  const piece = (): Piece | undefined => cast(store.position)[index];
  const showKind = kindMenu(find("select", HTMLSelectElement, item), setKind);
  const isOnward = !!piece()?.isOnward;
  let drawnKind = "";
  let hue: number | undefined;

  function setKind(kind: string, losses: readonly string[]): void {
    if (kind === piece()?.kind) return;
    const { position, remarks } = changeKind(store.position, index, kind);
    store.commit(position);
    showKind(position.board, kind);
    remarkOnEdit(store, [...losses, ...remarks]);
  }

  function moveToTyped(): void {
    const [{ position }, typed, moving] = [store, square.value, piece()];
    square.value = square.defaultValue;
    const to = readSquare(position.board, typed);
    if (!moving || same(moving, to)) return;
    if (!fits(position.board, { ...moving, ...to })) {
      throw new Error(`it has no room on ${label(position.board, to)}`);
    }
    store.commit(movePiece(position, index, to));
  }

  function showFigure(kind: string): void {
    const { outline, letters } = isOnward ? { outline: FLAG, letters: "" } : figureOf(kind);
    drawnKind = kind;
    find(".token path", SVGPathElement, item).setAttribute("d", outline);
    setText(find(".token text", SVGTextElement, item), letters);
    setText(element(".traits", item), traitsText(kind));
  }

  function show(): void {
    const [{ position, answer }, shown] = [store, piece()];
    if (!shown) return;
    const route = answer?.type === "meeting" ? answer.routes[index] : undefined;
    const name = label(position.board, shown);
    if (shown.kind !== drawnKind) showFigure(shown.kind);
    showKind(position.board, shown.kind);
    if (!isOnward && hue !== hueOf(position, answer, index)) {
      hue = hueOf(position, answer, index);
      tint(item, hue);
    }
    if (square.defaultValue !== name) square.value = square.defaultValue = name;
    trip.hidden = !!position.solo;
    // It keeps its room, or the list would jump whenever a drag loses the meeting.
    trip.classList.toggle("empty", !route);
    setText(
      element(".place", item),
      route && position.places > 1 ? destination(position.board, route) : "",
    );
    setText(element(".cost", item), route ? tripText(route.cost, shown.kind) : "");
    setText(element(".route", item), route ? summary(position.board, route) : "");
    setText(element("p", trip), route && trip.open ? inFull(position.board, route) : "");
  }

  item.classList.toggle("onward", isOnward);
  setText(element(".number", item), isOnward ? "" : String(index + 1));
  for (const control of item.querySelectorAll("[aria-label]")) {
    control.ariaLabel = `${control.ariaLabel ?? ""} ${isOnward ? "that goes on" : index + 1}`;
  }
  element(".edit", item).addEventListener("click", () =>
    editKind(store.position.board, piece()?.kind ?? "", setKind),
  );
  element(".remove", item).addEventListener("click", () => {
    if (piece()) store.commit(removePiece(store.position, index));
  });
  square.addEventListener("change", () => attempt("The piece stays", moveToTyped));
  trip.addEventListener("toggle", show);
  return { item, isOnward, show };
}

function destination(board: Board, { path }: Route): string {
  return `to ${label(board, squareAt(board, path.at(-1) ?? 0))} ·`;
}

function summary(board: Board, route: Route): string {
  const { path } = route;
  if (path.length === 1) return "stays where it is";
  if (path.length <= MOST_SQUARES_ON_A_LINE) return inFull(board, route);
  const waits = path.filter((index, time) => index === path[time - 1]).length;
  const moves = counted(path.length - 1 - waits, "move");
  return waits > 0 ? `${moves} and ${counted(waits, "wait")}` : moves;
}

function inFull(board: Board, { path }: Route): string {
  const word = (index: number, time: number): string =>
    index === path[time - 1] ? "wait" : label(board, squareAt(board, index));
  return Array.from(path, word).join(" → ");
}
