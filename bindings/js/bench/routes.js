// Routes on a Moving AI map, against PathFinding.js and EasyStar.
//
// Usage: node bench/routes.js [MAP]  The default is maps/Berlin_0_512.map in the folder that
// KNIGHTMEET_DATA names, or in ../shared/data. MAP.scen has the trips.

import assert from "node:assert/strict";
import EasyStar from "easystarjs";
import { path } from "knightmeet";
import PathFinding from "pathfinding";
import { publicMap, readMap } from "./maps.js";

const TRIPS = 100;
const ROUNDS = 3;
const [TARGET, AIM] = [3, 10];

const { board, trips } = readMap(process.argv[2] ?? publicMap("Berlin_0_512"), TRIPS);
const [width, height] = board.size;
const costs = board.toCosts();
const walls = Array.from({ length: height }, (_, y) =>
  Array.from(costs.subarray(y * width, (y + 1) * width), (cost) => Number(cost === 0)),
);

// A contender has `find`, which is timed and gives the squares, and perhaps `prepare`, which is not.

function ours(piece) {
  return { find: ({ start, goal }) => path(start, goal, { board, piece }).path };
}

/** Its manual clones the grid for each search. Wiping the old one is quicker, and is not timed. */
function pathFinding(Finder, isOctile) {
  const grid = new PathFinding.Grid(walls);
  const { Never, OnlyWhenNoObstacles } = PathFinding.DiagonalMovement;
  const finder = new Finder({
    diagonalMovement: isOctile ? OnlyWhenNoObstacles : Never,
    heuristic: PathFinding.Heuristic[isOctile ? "octile" : "manhattan"],
  });
  const nodes = grid.nodes.flat();
  return {
    prepare() {
      for (const node of nodes) {
        if (!node.opened) continue;
        node.opened = node.closed = false;
        node.g = node.f = node.h = 0;
        node.parent = undefined;
      }
    },
    find: ({ start, goal }) => finder.findPath(...start, ...goal, grid),
  };
}

function easyStar(isOctile) {
  const finder = new EasyStar.js();
  finder.setGrid(walls);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  if (isOctile) finder.enableDiagonals();
  finder.disableCornerCutting();
  return {
    find({ start, goal }) {
      let found;
      finder.findPath(...start, ...goal, (squares) => (found = squares));
      finder.calculate();
      return found.map(({ x, y }) => [x, y]);
    },
    // Its diagonal costs 1.4, and its estimate for diagonals can be too high.
    isExact: !isOctile,
  };
}

function lengthOf(squares) {
  const step = ([x, y], before) => Math.hypot(x - squares[before][0], y - squares[before][1]);
  return squares.slice(1).reduce((sum, square, before) => sum + step(square, before), 0);
}

/** Each trip's least time over the rounds, summed, and the routes' lengths. */
function race(contenders) {
  const results = contenders.map(() => ({ times: trips.map(() => Infinity), lengths: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    contenders.forEach(({ prepare, find }, which) => {
      const { times, lengths } = results[which];
      trips.forEach((trip, index) => {
        prepare?.();
        const started = performance.now();
        const squares = find(trip);
        times[index] = Math.min(times[index], performance.now() - started);
        lengths[index] = lengthOf(squares);
      });
    });
  }
  return results.map(({ times, lengths }) => ({ ms: times.reduce((a, b) => a + b), lengths }));
}

console.log(`${trips.length} trips on ${width}×${height}, Node ${process.versions.node}\n`);
console.log("| Piece | Peer | Its ms a route | Ours | Ratio | Its costs |");
console.log("| --- | --- | --- | --- | --- | --- |");
const ratios = [];
for (const piece of ["octile", "wazir"]) {
  const isOctile = piece === "octile";
  const peers = {
    "PathFinding.js A*": pathFinding(PathFinding.AStarFinder, isOctile),
    "EasyStar A*": easyStar(isOctile),
    "PathFinding.js jump points": pathFinding(PathFinding.JumpPointFinder, isOctile),
  };
  const [own, ...others] = race([ours(piece), ...Object.values(peers)]);
  if (isOctile) trips.forEach((it, at) => assert(Math.abs(it.length - own.lengths[at]) < 1e-4));
  Object.entries(peers).forEach(([name, { isExact = true }], which) => {
    const { ms, lengths } = others[which];
    const excess = lengths.map((length, index) => length - own.lengths[index]);
    const longer = excess.filter((it) => it > 1e-6).length;
    assert(Math.min(...excess) > -1e-6, `${name} found a shorter route`);
    assert(!isExact || longer === 0, `${name} has other costs`);
    if (name.endsWith("A*")) ratios.push(ms / own.ms);
    const times = [ms, own.ms].map((total) => (total / trips.length).toFixed(2));
    const verdict = longer === 0 ? "equal" : `${longer} of ${trips.length} longer`;
    console.log(`| ${[piece, name, ...times, (ms / own.ms).toFixed(1), verdict].join(" | ")} |`);
  });
}
const least = Math.min(...ratios);
console.log(
  `\nThe least ratio to A* is ${least.toFixed(1)}. The target is ${TARGET}, the aim ${AIM}.`,
);
process.exitCode = Number(least < TARGET);
