import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, Unit, batch, distances, flow, heatMap, meet, path, tour } from "knightmeet";
import { asked, printed } from "./command.js";

const KINDS = ["knight", "wazir", "octile", "rook", "king:corners=never", "horse:weight=3"];
const [WIDTH, HEIGHT] = [37, 21];
const STARTS = ["0,0", "36,3", "5,20"];

/** Walls and terrain inside an open edge, the same for each seed. */
function picture(seed) {
  const random = () => (seed = (seed * 48271) % 0x7fffffff);
  const cell = (x, y) => (x % (WIDTH - 1) && y % (HEIGHT - 1) ? "......##39"[random() % 10] : ".");
  const row = (_, y) => Array.from({ length: WIDTH }, (_, x) => cell(x, y)).join("");
  return Array.from({ length: HEIGHT }, row).join("\n");
}

/** As the command's JSON has it. */
const rounded = (cost) => (cost === Infinity ? null : Number(cost.toFixed(8)));

for (const [index, piece] of KINDS.entries()) {
  const map = picture(index + 1);
  const options = { board: Board.fromMap(map), piece };
  const command = (line) => asked(`${line} --map - --piece ${piece}`, map);

  test(`a meeting of the ${piece} is the command's, and the least of its heat map`, () => {
    for (const objective of ["total", "longest"]) {
      const ours = meet(STARTS, { ...options, objective, all: true });
      const theirs = command(`meet ${STARTS.join(" ")} --all --objective ${objective}`);
      assert.deepEqual(
        [rounded(ours.cost), ours.square, ours.name, ours.squares, ours.objective],
        [theirs.cost, theirs.square, theirs.name, theirs.squares, objective],
      );
      const facts = (route) => [route.piece, rounded(route.cost), route.moves, route.path];
      assert.deepEqual(ours.routes.map(facts), theirs.routes.map(facts));
      const heat = heatMap(STARTS, { ...options, objective });
      assert.deepEqual([Math.min(...heat.costs), heat.get(ours.square)], [ours.cost, ours.cost]);
      assert.deepEqual(batch([STARTS], { ...options, objective }), [ours.cost]);
    }
  });

  test(`the fields of the ${piece} are the command's`, () => {
    const from = distances("5,20", { ...options, within: 25 });
    assert.deepEqual(
      Array.from(from.costs, rounded),
      command("distances 5,20 --within 25").rows.flat(),
    );
    const [ours, theirs] = [flow("0,0 36,3", options), command("flow 0,0 36,3")];
    assert.deepEqual(Array.from(ours.costs, rounded), theirs.rows.flat());
    const steps = theirs.next.map((row, y) => row.map((_, x) => ours.step([x, y])));
    assert.deepEqual(steps, theirs.next);
    assert.deepEqual(
      Array.from(ours.goal),
      theirs.goal.flat().map((goal) => goal ?? -1),
    );
    const route = ours.route([5, 20]);
    assert.equal(route.cost, ours.get([5, 20]));
    assert.deepEqual(route.goal, theirs.to[theirs.goal[20][5]]);
    assert.deepEqual(route.path.slice(1), route.path.slice(0, -1).map(ours.step));
    assert.equal(
      route.legs.reduce((sum, leg) => sum + leg.times, 0),
      route.moves,
    );
    assert.equal(ours.route([-1, 0]), null);
  });

  test(`routes of the ${piece}, one after another, cost what its distances do`, () => {
    const cells = options.board.toCosts();
    distances("0,0", options).costs.forEach((cost, at) => {
      if (at % 7 !== 0 || cells[at] === 0) return;
      const goal = [at % WIDTH, Math.floor(at / WIDTH)];
      // Other kinds come between, so that kept buffers are dropped and must not be mixed up.
      path("0,0", goal, { ...options, piece: KINDS[at % KINDS.length] });
      const route = path("0,0", goal, options);
      assert.equal(route?.cost ?? Infinity, cost);
      if (route) assert.deepEqual([route.path.length, route.path.at(-1)], [route.moves + 1, goal]);
    });
  });
}

test("a plan without collisions is the command's", () => {
  const [map, starts] = ["...#...\n.......\n...#...", "0,0 0,1 0,2 1,0 1,2 2,1"];
  const line = `meet ${starts} --map - --piece wazir --among 6,1 --no-collisions`;
  const options = { board: Board.fromMap(map), piece: "wazir", among: "6,1", collisions: false };
  const [ours, theirs] = [meet(starts, options), asked(line, map)];
  assert.deepEqual(
    [ours.cost, ours.costWithCollisions],
    [theirs.cost, theirs.cost_with_collisions],
  );
  assert(ours.cost > ours.costWithCollisions);
  const facts = (route) => [route.piece, route.cost, route.moves, route.waits, route.path];
  assert.deepEqual(ours.routes.map(facts), theirs.routes.map(facts));
  assert.equal(ours.svg(), printed(line, "svg", map));
  assert.throws(() => meet("R@a1 R@b2", { collisions: false }), { kind: "refused" });
});

test("a tour is the command's", () => {
  const ours = tour("b1", { board: new Board(7, 6), closed: true });
  assert.deepEqual(ours.path, asked("tour --board 7x6 --start b1 --closed").path);
  assert.deepEqual([ours.start, ours.indexes[0], ours.closed], [[1, 0], 1, true]);
});

test("pictures are the command's", () => {
  const pictures = {
    "meet a1 b8 h3 --heat": meet("a1 b8 h3").svg({ heat: true }),
    "path a1 h8": path("a1", "h8").svg(),
    "distances c2 --within 2": distances("c2", { within: 2 }).svg(),
    "flow c2 g7": flow("c2 g7").svg(),
    "tour --start c3": tour("c3").svg(),
  };
  for (const [line, svg] of Object.entries(pictures)) assert.equal(svg, printed(line, "svg"), line);
});

test("no answer is null, or if one is required, an error with the command's reason", () => {
  const questions = {
    "meet B@a1 B@a2": (options) => meet("B@a1 B@a2", options),
    "path B@a1 a2": (options) => path("B@a1", "a2", options),
    "tour --board 4": (options) => tour("a1", { ...options, board: new Board(4) }),
  };
  for (const [line, ask] of Object.entries(questions)) {
    assert.equal(ask({}), null);
    assert.throws(
      () => ask({ required: true }),
      (error) => {
        assert.deepEqual([error.kind, error.message], ["impossible", asked(line).reason]);
        return error.svg() === printed(line, "svg");
      },
    );
  }
});

test("drawn pieces meet, set a start's kind, and may be solid", () => {
  const board = Board.fromMap("R.K.\n....");
  assert.deepEqual(
    meet("d1", { board }).routes.map((it) => it.piece),
    ["rook", "king", "knight"],
  );
  assert.equal(path("a2", "d2", { board }).cost, 1);
  assert.equal(path("a2", "d2", { board, solid: true }).cost, 3);
  assert.equal(path("a2", "d2", { board, piece: "wazir" }).cost, 3);
  assert.equal(flow("a2", { board, piece: "rook", solid: true }).get("c2"), Infinity);
});

test("with solid, nobody walks through a start or meets on one", () => {
  const options = { board: new Board(5, 2), piece: "wazir", solid: true };
  const meeting = meet("a1 c1 e1", options);
  assert.equal(meeting.cost, 7);
  assert.ok(["b1", "c2", "d1"].includes(meeting.name), meeting.name);
  assert.equal(heatMap("a1 c1 e1", options).get("c1"), Infinity);
  assert.equal(meet("a1 c1 e1", { ...options, board: new Board(5, 1) }), null);
});

test("with nearest, a route to a wall stops beside it", () => {
  const board = Board.fromMap(".....\n.###.\n.#.#.\n.###.");
  const options = { board, piece: "wazir", nearest: true, count: true };
  const route = path([0, 0], [3, 2], options);
  assert.deepEqual([route.goal, route.cost, route.reached, route.count], [[4, 2], 6, false, 1n]);
  assert.match(route.svg(), /cannot reach 3,2/);
  assert.equal(path([0, 0], [4, 2], options).reached, true);
});

test("a unit has its weight, its size and its own costs", () => {
  const board = new Board(3, 1);
  const cart = new Unit("cart", "wazir", { weight: 5 });
  assert.deepEqual(meet([[cart, "c1"], "W@a1"], { board }).square, [2, 0]);
  assert.equal(meet("cart@a1", { board: board.withUnits([cart]), among: "c1" }).cost, 10);
  for (const costs of [[[1, 7, 2]], { values: Uint8Array.of(1, 7, 2), width: 3, height: 1 }]) {
    assert.equal(path("a1", "c1", { board, piece: new Unit("ant", "W", { costs }) }).cost, 9);
  }
  const wide = new Unit("wide", cart, { size: 3 });
  assert.deepEqual({ ...wide }, { name: "wide", weight: 5, size: 3 });
  assert.equal(distances("d4", { piece: wide }).get("a4"), Infinity);
});

test("coordinates past 32 bits are exact", () => {
  const [board, far] = [Board.infinite(), 1e10];
  const meeting = meet(
    [
      [-far, 5],
      [far, 5],
    ],
    { board, piece: "wazir", objective: "longest" },
  );
  assert.deepEqual([meeting.cost, meeting.square], [far, [0, 5]]);
  assert.deepEqual(structuredClone(meeting).routes[0].legs, [{ steps: [[1, 0]], times: far }]);
  assert.equal(path([0, 0], [300_000, 0], { board, piece: "wazir" }).path.length, 300_001);
});

test("a result is plain data, and its picture outlives changes to what was asked", () => {
  const [pieces, options] = [
    [
      [0, 0],
      [7, 7],
    ],
    { piece: "king" },
  ];
  const meeting = meet(pieces, options);
  const before = meeting.svg();
  [pieces[0][0], options.piece] = [3, "rook"];
  assert.equal(meeting.svg(), before);
  assert.deepEqual(structuredClone(meeting), meeting);
  assert.deepEqual(JSON.parse(JSON.stringify(meeting)), meeting);
});
