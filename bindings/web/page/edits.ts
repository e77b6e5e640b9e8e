// Changes to a position. Each leaves its argument alone, so that it can be undone.

import { HEX, moverOf, suitedTo } from "./kind";
import { checkPieceCount, checkSize } from "./limits";
import { covers, fits, footprintOf, settle } from "./placement";
import type { Settled } from "./placement";
import { OPEN, WALL, blankBoard, cast, holds, indexOf, party } from "./position";
import type { Board, Drawing, HexLayout, Piece, Position, Size, Solo, Square } from "./position";
import { counted } from "./spelling";

/** A change, and what else it did that the user must be told. */
export interface Edit {
  readonly position: Position;
  readonly remarks: readonly string[];
}

export function addPiece(position: Position, piece: Piece): Position {
  checkPieceCount(position.pieces.length + 1);
  return { ...position, pieces: [...position.pieces, piece], solo: null };
}

/** The piece that would go on to `square`: the present one, or else one like the first. */
export function onwardTo({ pieces, onward, places }: Position, square: Square): Piece {
  if (!pieces[0]) throw new Error("there are no pieces to go on");
  if (places > 1) throw new Error("pieces that meet in several places cannot go on as one");
  return { ...square, kind: onward?.kind ?? moverOf(pieces[0].kind), isOnward: true };
}

/** Starts a tour there, or adds a goal to a flow field. */
export function addSolo(position: Position, question: Solo["question"], piece: Piece): Position {
  const goals = question === "flow" && position.solo?.question === "flow" ? cast(position) : [];
  checkPieceCount(goals.length + 1);
  return { ...position, solo: { question, pieces: [...goals, piece] } };
}

/** That the goals of a flow field are gone, if another question has taken its place. */
export function remarksOnGoals({ solo }: Position, after: Position): string[] {
  if (solo?.question !== "flow" || after.solo?.question === "flow") return [];
  return [`The flow field and its ${counted(solo.pieces.length, "goal")} are gone.`];
}

export function movePiece(position: Position, index: number, { x, y }: Square): Position {
  const moved = cast(position).map((piece, at) => (at === index ? { ...piece, x, y } : piece));
  return withCast(position, moved);
}

export function removePiece(position: Position, index: number): Position {
  return withCast(position, cast(position).toSpliced(index, 1));
}

/** Gives a kind to one piece of a meeting, or to a tour or a whole flow field. */
export function changeKind(position: Position, index: number, kind: string): Edit {
  const kinds = cast(position).map((it, at) => (position.solo || at === index ? kind : it.kind));
  return changeKinds(position, kinds);
}

/** `kinds` has one for each piece on show. A piece that has grown steps to where it has room. */
export function changeKinds(position: Position, kinds: readonly string[]): Edit {
  const changed = cast(position).map((piece, at) => ({ ...piece, kind: kinds[at] ?? piece.kind }));
  const settled = settle(position.board, changed);
  if (settled.lost > 0) throw new Error("the board has no room for a piece of that size");
  return { position: withCast(position, settled.pieces), remarks: remarksOn(settled) };
}

/** Gives a landing cost to those squares whose present one is `over`. No wall goes under a piece on show. */
export function paint(
  position: Position,
  squares: readonly Square[],
  cost: number,
  over: (cost: number) => boolean,
): Position {
  const { board } = position;
  const standing = cost === WALL ? cast(position).map(footprintOf) : [];
  const changed = squares
    .filter((square) => holds(board, square))
    .filter((square) => !standing.some((footprint) => covers(footprint, square)))
    .map((square) => indexOf(board, square))
    .filter((index) => board.cells[index] !== cost && over(board.cells[index] ?? WALL));
  if (changed.length === 0) return position;
  const cells = board.cells.slice();
  for (const index of changed) cells[index] = cost;
  return { ...position, board: { ...board, cells, file: undefined } };
}

/** Moves the meeting's pieces off any walls that were built while they were hidden. */
export function settleHidden(position: Position): Edit {
  const settled = settle(position.board, party(position));
  const isSame = settled.moved + settled.lost === 0;
  return {
    position: isSame ? position : withParty(position, settled.pieces),
    remarks: remarksOn(settled, "hidden piece"),
  };
}

/** Keeps every square under its name. Pieces that fall off step back on. */
export function resize(position: Position, size: Size): Edit {
  checkSize(size);
  const old = position.board;
  const board = blankBoard(old, size);
  const drop = old.notation === "names" ? size.height - old.height : 0;
  const kept = Math.min(old.width, size.width);
  for (let y = Math.max(0, -drop); y < Math.min(old.height, size.height - drop); y++) {
    board.cells.set(
      old.cells.subarray(y * old.width, y * old.width + kept),
      (y + drop) * size.width,
    );
  }
  const carry = (pieces: readonly Piece[]): Settled =>
    settle(
      board,
      pieces.map((piece) => ({ ...piece, y: piece.y + drop })),
    );
  const meeting = carry(party(position));
  const shown = carry(cast(position));
  const cutOff = (noun: string, is: (cell: number) => boolean): string[] => {
    const count = old.cells.filter(is).length - board.cells.filter(is).length;
    return count > 0 ? [`${counted(count, noun)} fell off the edge.`] : [];
  };
  return {
    position: withCast(withParty({ ...position, board }, meeting.pieces), shown.pieces),
    remarks: [
      ...cutOff("wall", (cell) => cell === WALL),
      ...cutOff("terrain square", (cell) => cell > OPEN),
      ...remarksOn(shown),
      ...(position.solo ? remarksOn(meeting, "hidden piece") : []),
    ],
  };
}

/** Lays the same cells out as hexes, or as squares. */
export function retile(position: Position, hexes: HexLayout | undefined): Edit {
  // The command can make hexes of any file's cells, but no squares of its hexes.
  const file = hexes && position.board.file;
  return suitKinds({ ...position, board: { ...position.board, hexes, notation: "pairs", file } });
}

/** Gives a kind that moves on the board to each piece that lacks one. */
function suitKinds(position: Position): Edit {
  const { board, solo } = position;
  const suit = (piece: Piece): Piece => ({ ...piece, kind: suitedTo(board, piece.kind) });
  const all = [...party(position), ...(solo?.pieces ?? [])];
  if (all.every((piece) => suit(piece).kind === piece.kind)) return { position, remarks: [] };
  return {
    position: {
      ...withParty(position, party(position).map(suit)),
      solo: solo && { ...solo, pieces: solo.pieces.map(suit) },
    },
    remarks: [`Every piece is now a ${suitedTo(board, HEX)}, which steps to its neighbours.`],
  };
}

/**
 * Takes another board. If it brings no pieces, the present ones stay wherever they have room. Any
 * other goes to the place that answers to its old one.
 */
export function replaceBoard(before: Position, { board, pieces, mainland }: Drawing): Edit {
  const moved = { ...before, board, solo: null };
  const goals = remarksOnGoals(before, moved);
  if (pieces.length > 0) return { position: withParty(moved, pieces), remarks: goals };
  const suited = suitKinds(moved);
  const present = party(suited.position);
  const stays = (piece: Piece): boolean => fits(board, piece);
  const aimed = present.map((it) => (stays(it) ? it : scaled(it, before.board, board)));
  const settled = settle(mainland, aimed, (it) => present.includes(it) || fits(mainland, it));
  const displaced = present.filter((piece) => !stays(piece)).length - settled.lost;
  return {
    position: withParty(moved, settled.pieces),
    remarks: [...suited.remarks, ...remarksOn({ ...settled, moved: displaced }), ...goals],
  };
}

/** Spreads the pieces over `mainland` as they stood on their board `before`. */
export function spread(position: Position, before: Position, mainland: Board): Position {
  const apart = party(before).map((piece) => ({
    ...scaled(piece, before.board, mainland),
    kind: suitedTo(mainland, piece.kind),
  }));
  const { pieces, lost } = settle(mainland, apart);
  return lost > 0 ? position : withParty(position, pieces);
}

function scaled(piece: Piece, from: Size, to: Size): Piece {
  const along = (at: number, side: keyof Size): number =>
    Math.floor(((at + 0.5) * to[side]) / from[side]);
  return { ...piece, x: along(piece.x, "width"), y: along(piece.y, "height") };
}

function withParty(position: Position, pieces: readonly Piece[]): Position {
  return {
    ...position,
    pieces: pieces.filter((piece) => !piece.isOnward),
    onward: pieces.find((piece) => piece.isOnward) ?? null,
  };
}

function withCast(position: Position, pieces: readonly Piece[]): Position {
  if (!position.solo) return withParty(position, pieces);
  return { ...position, solo: pieces.length > 0 ? { ...position.solo, pieces } : null };
}

function remarksOn({ moved, lost }: Settled, noun = "piece"): string[] {
  return [
    ...(moved > 0 ? [`${counted(moved, noun)} moved, for lack of room.`] : []),
    ...(lost > 0 ? [`${counted(lost, noun)} had room nowhere, and left the board.`] : []),
  ];
}
