import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, KnightmeetError, Unit } from "knightmeet";
import { batch, describeKind, distances, flow, heatMap, meet, path, tour } from "knightmeet";

function* endless() {
  for (;;) yield "a1";
}

const BAD = [
  [() => meet(["b2", "i9"]), /i9 is off the 8×8 board.*pass board: new Board\(9\)/],
  [() => meet([[-1, 0]]), /pass board: Board.infinite\(\)/],
  [() => meet([[0.5, 0]]), /whole numbers.*not \[0.5, 0\]/],
  [() => meet([[NaN, 0]]), /NaN/],
  [() => meet([[2 ** 32, 0]]), /4294967296,0 is off/],
  [() => meet([["1", "2"]]), /2/],
  [() => meet([{ x: 0, y: 0 }]), /pair/],
  [() => meet([0, 0]), /give the pieces in an array/],
  [() => meet([["c3", "d4"]]), /"c3" reads as a square/],
  [() => meet(), /not undefined/],
  [() => meet([]), /no pieces/],
  [() => meet("b2", "d3"), /options/],
  [() => meet("b2", new Board()), /pass \{ board \}/],
  [() => meet("b2", { colisions: false }), /`colisions` is not an option/],
  [() => meet("b2", { collisions: "no" }), /true or false/],
  [() => meet("b2", { objective: "sum" }), /total or longest/],
  [() => meet("b2", { board: [[1]] }), /must be a Board/],
  [() => meet("b2", { piece: 3 }), /a kind is/],
  [() => meet("b2", { among: [] }), /empty/],
  [() => meet("b2 b2", { collisions: false }), /b2/],
  [() => meet("b2").svg({ heatMap: true }), /use heat/],
  [() => meet("b2 c2", { timeLimit: 5 }), /timeLimit is for a meeting without collisions/],
  [() => path("a1"), /a square is/],
  [() => path("a1", [8, 0]), /8,0 is off/],
  [() => path("kinght@a1", "b3"), /knight/],
  [() => distances("a1", { within: -1 }), /within/],
  [() => distances("a1").get([0.5, 0]), /whole numbers/],
  [() => flow([3, 4]), /give the squares in an array/],
  [() => flow([]), /no goal/],
  [() => tour("a1", { timeLimit: 0 }), /more than 0 seconds/],
  [() => batch(["a1", "h8"]), /case 1: a case needs at least two/],
  [() => batch(["a1 b1", "a1 z1"]), /case 2: .*z1/],
  [() => batch(["a1 b1", ["a1", [9, 9]]]), /case 2: .*9,9/],
  [() => batch("a1 b1", { method: "astar" }), /joint-bfs/],
  [() => new Board(0), /width/],
  [() => new Board(8, 2.5), /height/],
  [() => new Board("8"), /not "8"/],
  [
    () =>
      Board.fromCosts([
        [1, 1],
        [1, -256],
      ]),
    /1,1 cannot be -256/,
  ],
  [() => Board.fromCosts([["1.5"]]), /0,0 must be a number/],
  [() => Board.fromCosts([[true]]), /true/],
  [() => Board.fromCosts(Int8Array.of(1, -1), 2, 1), /1,0.*-1/],
  [() => Board.fromCosts([[1, 1], [1]]), /row 1/],
  [() => Board.fromCosts([]), /rows/],
  [() => Board.fromCosts(new Uint8Array(4)), /width and height/],
  [() => Board.fromCosts(new Uint8Array(4), 3, 2), /4 values cannot fill/],
  [() => Board.fromWalls([[2]]), /true or 1/],
  [() => Board.fromMap("0,1"), /pass terrain: \{"0":1,"1":"wall"\}, or terrain/],
  [() => Board.fromMap(".", { terrain: { "~": 0 } }), /above 0, or wall/],
  [() => Board.fromMap(".", { letters: { ab: "king" } }), /one letter/],
  [() => Board.fromMap(Buffer.of(46, 183)), /pass encoding/],
  [() => Board.fromMap(Buffer.of(46), { encoding: "klingon" }), /not an encoding/],
  [() => Board.fromMap(Buffer.from("\x89PNG\r\n\x1a\n?", "latin1")), /image cannot be read/],
  [() => Board.fromMap(["..", ".."]), /text/],
  [() => Board.fromFen(8), /string/],
  [() => Board.fromFen("8", { side: "red" }), /"white" or "black"/],
  [() => new Board().withWalls([[8, 8]]), /off/],
  [() => new Board().withUnits(["cart"]), /Unit/],
  [() => new Unit("cart", "W", { weight: 1e101 }), /overflow/],
  [() => new Unit("king"), /king/],
  [() => describeKind("W:corners=one"), /diagonal/],
];

const REFUSED = [
  [() => meet(endless()), /100,000/],
  [() => new Board(1e30), /10\^10/],
  [() => new Board(1e5).toCosts(), /2\^28/],
  [() => Board.infinite().toCosts(), /infinite/],
  [() => Board.fromCosts([], 1e5, 1e5), /2\^28/],
  [() => distances("a1", { board: new Board(2 ** 32 + 8) }), /2\^28/],
  [() => heatMap("a1", { board: Board.infinite() }), /2\^28/],
  [() => flow("a1", { board: new Board(2 ** 16) }), /2\^28/],
  [() => tour("a1", { board: new Board(2 ** 16) }), /2\^28/],
  // Its table alone is 2 GiB, which is more than one array may have in the engine.
  [() => distances("a1", { board: new Board(2 ** 14), within: 1 }), /out of memory/],
];

for (const [kind, cases] of Object.entries({ "bad-input": BAD, refused: REFUSED })) {
  test(`errors of the kind ${kind} say what is wrong, and leave the engine sound`, () => {
    for (const [call, message] of cases) {
      assert.throws(call, KnightmeetError, String(call));
      assert.throws(call, { kind, message }, String(call));
      assert.equal(meet("b2 d3 f4").cost, 2);
    }
  });
}

test("an error has its parts", () => {
  assert.throws(() => Board.fromMap("...\n.?."), {
    name: "KnightmeetError",
    summary: "`?` is not a map letter",
    help: /say what the rest stand for/,
    location: { line: 2, column: 2 },
    remedies: [{ costsOf: ["?"] }],
  });
});

test("a question may be asked from inside another's arguments", () => {
  function* cases() {
    for (const goal of ["h8", "b3"]) yield [["rook", "a1"], path("a1", goal).goal];
  }
  assert.deepEqual(batch(cases()), [2, 1]);
});
