// The dialog that takes a FEN, and says what each of its letters stands for.

import { openLink } from "../address";
import { element, find, fromTemplate, onClick, setText } from "../dom";
import { replaceBoard } from "../edits";
import { clerk } from "../engine/client";
import { fragmentIn } from "../link";
import { onSubmit, remark } from "../message";
import { OPEN } from "../position";
import type { Drawing, Letters } from "../position";
import type { Store } from "../store";
import { kindMenu } from "./kinds";

const CHESSMEN: Letters = { K: "king", Q: "queen", R: "rook", B: "bishop", N: "knight" };
const WALL = "wall";
const NO_PIECE = "No letter stands for a piece, so the present pieces are kept.";

const NAMES = { notation: "names" } as const;

/** Any word would do as a FEN of one rank, so a FEN must have two. */
export function mayBeFen(text: string): boolean {
  return text.includes("/") && !text.includes("//");
}

/** Returns the function that takes a FEN that was pasted onto the page. */
export function offerFens(store: Store): (text: string) => Promise<void> {
  const dialog = find("#fen-dialog", HTMLDialogElement);
  const field = find("#fen", HTMLInputElement);
  const black = find("#black", HTMLInputElement);
  /** What the user has said, which comes before what the game has. */
  let chosen: Letters = {};
  let turns = 0;

  /** Reads the FEN with the letters of the game that it looks like. */
  async function read(): Promise<{ drawing: Drawing; letters: Letters; game?: string }> {
    const [text, side] = [field.value, black.checked ? "black" : "white"] as const;
    if (!mayBeFen(text)) throw new Error("a FEN has several ranks, with a / between each two");
    const { game, letters: usual } = await clerk.call("gameOf", text, side);
    const letters = { ...usual, ...chosen };
    const drawing = await clerk.call("readFen", text, side, letters);
    if (!drawing.board.cells.includes(OPEN)) throw new Error("every square of it would be a wall");
    return { drawing, letters, game };
  }

  async function refresh(): Promise<void> {
    const turn = ++turns;
    // A fault is shown once the FEN is submitted, and not while it is typed.
    const found = await read().catch(() => null);
    if (turn !== turns) return;
    const kinds = { ...CHESSMEN, ...found?.letters };
    const rows = found ? lettersOf(field.value, black.checked) : [];
    element("ul", dialog).replaceChildren(...rows.map((it) => row(it, kinds[it] ?? WALL)));
    showAdvice(found);
  }

  function showAdvice(found: { drawing: Drawing; game?: string } | null): void {
    const advice = [
      found?.game && `This looks like ${found.game}, so its letters start with that game's moves.`,
      found?.drawing.pieces.length === 0 && NO_PIECE,
    ];
    setText(element(".advice", dialog), advice.filter(Boolean).join(" "));
  }

  function row(letter: string, kind: string): HTMLElement {
    const item = fromTemplate("#meaning-row");
    const menu = find("select", HTMLSelectElement, item);
    const drawn = black.checked ? letter.toLowerCase() : letter;
    const pick = (picked: string): void => {
      chosen = { ...chosen, [letter]: picked };
      show(NAMES, picked);
      read().then(showAdvice, () => showAdvice(null));
    };
    const show = kindMenu(menu, pick, [WALL]);
    setText(element("code", item), drawn);
    menu.ariaLabel = `Meaning of ${drawn}`;
    show(NAMES, kind);
    return item;
  }

  function take(drawing: Drawing, game?: string): void {
    const { position, remarks } = replaceBoard(store.position, drawing);
    store.open(position);
    const stars = field.value.split("*").length - 1;
    const walled = drawing.board.cells.filter((cell) => cell !== OPEN).length - stars;
    const side = black.checked ? "Black" : "White";
    remark([
      ...(walled > 0
        ? [
            `${walled === 1 ? "1 man is now a wall" : `${walled} men are now walls`}: all but ${side}'s pieces.`,
          ]
        : []),
      ...(game
        ? [
            `The letters were read as in ${game}, with no promotion. A man that keeps to a palace or a bank is a wall.`,
          ]
        : []),
      ...(drawing.pieces.length === 0 ? [NO_PIECE] : []),
      ...remarks,
    ]);
  }

  onClick("#open-fen", () => dialog.showModal());
  black.addEventListener("change", () => void refresh());
  field.addEventListener("input", () => {
    chosen = {};
    if (isBlackToMove(field.value)) black.checked = true;
    void refresh();
  });
  onSubmit(dialog, async () => {
    const fragment = fragmentIn(field.value);
    if (fragment !== undefined) return openLink(store, fragment);
    const { drawing, game } = await read();
    if (dialog.open) take(drawing, Object.keys(chosen).length === 0 ? game : undefined);
  });

  return async (text) => {
    field.value = text.trim().replace(/\s+/g, " ");
    black.checked = isBlackToMove(field.value);
    chosen = {};
    const { drawing } = await read();
    await refresh();
    // Anything but plain chess might be no FEN at all, or another game's.
    const { board, pieces } = drawing;
    if (board.width === 8 && board.height === 8 && pieces.length > 0) take(drawing);
    else dialog.showModal();
  };
}

/** In shogi's SFEN, whose third field is not one of castling, `b` is the side in upper case. */
function isBlackToMove(fen: string): boolean {
  const sfen = /[^\]] ([bw]) \S+ \d+$/.exec(fen);
  return sfen ? sfen[1] === "w" : /\S b\b/.test(fen);
}

/** One side's letters on the board, in upper case. */
function lettersOf(fen: string, black: boolean): string[] {
  const [ranks = fen] = /[^\s"[]*\/[^\s"[]*/.exec(fen) ?? [];
  const letters = ranks.match(black ? /[a-z]/g : /[A-Z]/g) ?? [];
  return [...new Set(letters.map((letter) => letter.toUpperCase()))].sort();
}
