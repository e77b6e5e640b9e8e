// The list of pieces, each with its kind, square, cost and route.

import { pieceColour } from "../board/palette";
import { element, find, setText } from "../dom";
import { changePiece, removePiece } from "../edits";
import { clerk } from "../engine/client";
import { attempt } from "../message";
import { cast, squareAt } from "../position";
import type { Board, Piece } from "../position";
import { shapeOf } from "../shapes";
import { costText, counted, label } from "../spelling";
import type { Store } from "../store";
import { kindMenu } from "./kinds";

const MOST_SQUARES_LISTED = 12;

interface Row {
  readonly item: HTMLElement;
  readonly show: (piece: Piece) => void;
}

export function listPieces(store: Store): void {
  const list = element("#pieces");
  const rows: Row[] = [];
  store.on("show", () => {
    const pieces = cast(store.position);
    for (const { item } of rows.splice(pieces.length)) {
      if (item.contains(document.activeElement)) list.focus();
      item.remove();
    }
    pieces.forEach((piece, index) => {
      const row = (rows[index] ??= newRow(store, index));
      if (!row.item.isConnected) list.append(row.item);
      row.show(piece);
    });
  });
}

function newRow(store: Store, index: number): Row {
  const template = find("#piece-row", HTMLTemplateElement).content;
  const item = document.importNode(element("li", template), true);
  const square = find("input", HTMLInputElement, item);
  const figure = find("path", SVGPathElement, item);
  const change = (part: Partial<Piece>): void =>
    store.commit(changePiece(store.position, index, part));
  const showKind = kindMenu(find("select", HTMLSelectElement, item), (kind) => change({ kind }));

  item.style.setProperty("--colour", pieceColour(index));
  for (const control of item.querySelectorAll("[aria-label]")) {
    control.ariaLabel = `${control.ariaLabel ?? ""} ${index + 1}`;
  }
  element("button", item).addEventListener("click", () => {
    store.commit(removePiece(store.position, index));
  });
  square.addEventListener("change", () => {
    attempt("The piece stays", async () => {
      const [{ position }, typed] = [store, square.value];
      square.value = square.defaultValue;
      const kind = cast(position)[index]?.kind ?? "";
      const [moved, extra] = await clerk.call(
        "readPieces",
        position.board,
        `${kind}@${typed.trim()}`,
      );
      if (!moved || extra) throw new Error("give one square");
      if (position === store.position) change(moved);
    });
  });

  function show(piece: Piece): void {
    const { position, answer } = store;
    const route = answer?.type === "meeting" ? answer.routes[index] : undefined;
    const [name, shape] = [label(position.board, piece), shapeOf(piece.kind)];
    showKind(piece.kind);
    if (square.defaultValue !== name) square.value = square.defaultValue = name;
    if (figure.getAttribute("d") !== shape) figure.setAttribute("d", shape);
    setText(element(".cost", item), route ? costText(route.cost) : "");
    setText(element(".route", item), route ? routeText(position.board, route.path) : "");
  }

  return { item, show };
}

function routeText(board: Board, path: Uint32Array): string {
  if (path.length === 1) return "stays where it is";
  if (path.length > MOST_SQUARES_LISTED) return counted(path.length - 1, "move");
  return Array.from(path, (index) => label(board, squareAt(board, index))).join(" → ");
}
