import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { Board, Unit, batch, meet, path } from "knightmeet";

const cellsOf = (board) => Array.from(board.toCosts());

function greyPng(rows) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return [word(body.length - 4), body, word(crc32(body))];
  };
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...chunk("IHDR", word(rows[0].length), word(rows.length), Buffer.of(8, 0, 0, 0, 0)),
    ...chunk("IDAT", deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row])))),
    ...chunk("IEND"),
  ]);
}

test("every form of one level gives the same board", () => {
  const picture = ".#.\r\n..#\r\n";
  const marked = Buffer.from(`\ufeff${picture}`, "utf16le");
  const png = greyPng([
    [255, 0, 255],
    [255, 255, 0],
  ]);
  const boards = [
    Board.fromCosts([[1, 0, 1], Float32Array.of(1, 1, Infinity)]),
    Board.fromCosts(Uint8Array.of(9, 1, 0, 1, 1, 1, 0).subarray(1), 3, 2),
    Board.fromWalls([
      [false, true, false],
      [0, 0, 1],
    ]),
    Board.fromWalls(Uint8Array.of(0, 1, 0, 0, 0, 1), 3, 2),
    Board.fromMap(picture),
    Board.fromMap(`\ufeff${picture}`),
    Board.fromMap(Buffer.from(`\ufeff${picture}`)),
    Board.fromMap(new TextEncoder().encode(picture).buffer),
    Board.fromMap(marked),
    Board.fromMap(Buffer.from(marked).swap16(), { encoding: "windows-1252" }),
    Board.fromMap(Buffer.from("·#·\n··#", "latin1"), { encoding: "latin1", terrain: { "·": 1 } }),
    Board.fromMap(`type octile\nheight 2\nwidth 3\nmap\n${picture.replaceAll("#", "@")}`),
    Board.fromMap("0;-1;0\n0;0;-1", { terrain: { 0: 1, "-1": Infinity } }),
    Board.fromMap("P2 3 2 255\n255 0 255 255 255 0\n"),
    Board.fromMap(png),
    Board.fromMap(png, { encoding: "windows-1252" }),
    Board.fromMap("...\n...")
      .withWalls("1,0")
      .withWalls([[2, 1]]),
  ];
  for (const [index, board] of boards.entries()) {
    const facts = [board.size, board.origin, cellsOf(board)];
    assert.deepEqual(facts, [[3, 2], "top-left", [1, 0, 1, 1, 1, 0]], `board ${index}`);
  }
});

test("the origin decides the names, and the notation the messages", () => {
  const rows = [
    [0, 1],
    [1, 1],
  ];
  assert.equal(Board.fromCosts(rows).name([0, 0]), "a2");
  assert.deepEqual(Board.fromCosts(rows, { origin: "bottom-left" }).square("a2"), [0, 1]);
  assert.equal(Board.infinite().name([-1, 0]), null);
  const board = Board.fromCosts(rows, { notation: "names" });
  assert.throws(() => path([1, 1], [0, 0], { board, piece: "king" }), /a2/);
});

test("a number in a terrain beats a range, unless the entries have an order", () => {
  const read = (terrain) => cellsOf(Board.fromMap("3,4,5", { terrain }));
  assert.deepEqual(read({ "3-5": 2, 4: "wall" }), [2, 0, 2]);
  assert.deepEqual(
    read(
      new Map([
        [4, "wall"],
        ["3-5", 2],
      ]),
    ),
    [2, 2, 2],
  );
});

test("letters stand for kinds and units", () => {
  const cart = new Unit("cart", "wazir");
  const board = Board.fromMap("@.🐴N", { letters: { "@": cart, "🐴": "horse", N: "cart" } });
  assert.deepEqual(board.pieces, [
    ["cart", [0, 0]],
    ["horse", [2, 0]],
    ["cart", [3, 0]],
  ]);
  assert.deepEqual(board.readPieces("cart@1,0 1,0", { piece: "knight" }), [
    ["cart", [1, 0]],
    ["knight", [1, 0]],
  ]);
  assert.deepEqual(Board.fromFen("n1/1K", { side: "black" }).pieces, [["knight", [0, 1]]]);
});

test("a scenario's trips are read, and one for another map is not", () => {
  const scenario = "version 1\n0\tm.map\t3\t2\t0\t0\t2\t1\t2.41421356\n";
  assert.deepEqual(Board.fromMap("...\n...").readScenario(scenario), [
    { start: [0, 0], goal: [2, 1], length: 2.41421356 },
  ]);
  assert.throws(() => Board.fromMap("..").readScenario(scenario), { kind: "bad-input" });
});

test("a FEN of another game is bad input, with a remedy that loads it", () => {
  const fen = "4k4/9/9/9/9/9/9/9/4A4/1N2K2N1 w";
  const letters = { K: "wall", N: "horse" };
  const error = { fault: "other-game", game: "xiangqi", remedies: [{ letters }] };
  assert.throws(() => Board.fromFen(fen), error);
  assert.equal(meet([], { board: Board.fromFen(fen, { letters }) }).routes.length, 2);
});

test("a skipped title is a warning", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  batch("Cases\na1 h8");
  assert.match(warn.mock.calls[0].arguments[0], /title/);
});

test("a map has no kind of its own, and its marks stand for squares", () => {
  const board = Board.fromMap("#####\n#S..#\n#.#E#\n#####", { marks: "SE" });
  assert.deepEqual(board.find("E"), [[3, 2]]);
  assert.throws(() => path("S", "E", { board }), { fault: "no-kind" });
  assert.equal(path("S", "E", { board, piece: "manhattan" }).cost, 3);
});

test("a door opens and closes", () => {
  const shut = Board.fromMap(".#.");
  const ajar = shut.withCosts([[[1, 0], 5]]);
  const boards = [
    shut,
    ajar,
    ajar.withCosts({ b1: "wall" }),
    ajar.withWalls("b1").withCosts({ b1: 1 }),
  ];
  const costs = boards.map((board) => path("wazir@a1", "c1", { board })?.cost);
  assert.deepEqual(costs, [undefined, 6, undefined, 2]);
  assert.throws(() => ajar.withCosts({ b1: 0 }), /cannot cost 0/);
});

test("why there is no answer is a value", () => {
  const error = { kind: "impossible", cause: "no-route", obstacle: "colour" };
  assert.throws(() => path("B@a1", "a2", { required: true }), error);
});
