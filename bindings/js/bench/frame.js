// A game's frame: a door opens or shuts, and then 30 octile walkers each find a route.

import assert from "node:assert/strict";
import { flow, path } from "knightmeet";
import { publicMap, readMap } from "./maps.js";

const ROUTES = 30;
const FRAMES = 300;
const AIM_MS = 3;

const piece = "octile";
const { board: first, trips } = readMap(publicMap("Berlin_0_256"), ROUTES);
const longest = path(trips.at(-1).start, trips.at(-1).goal, { board: first, piece }).path;
const door = longest[longest.length >> 1];
const routesOn = (board) => trips.map(({ start, goal }) => path(start, goal, { board, piece }));

/** The median milliseconds of a frame on the board that `change` gives, and the last board. */
function play(change) {
  let board = first;
  const times = Array.from({ length: FRAMES }, (_, frame) => {
    const started = performance.now();
    board = change(board, frame);
    routesOn(board);
    return performance.now() - started;
  });
  return { ms: times.sort((a, b) => a - b)[FRAMES >> 1], board };
}

const still = play((board) => board);
const swinging = play((board, frame) => board.withCosts([[door, frame % 2 ? "wall" : 1]]));
const { board } = swinging;
routesOn(board).forEach(({ start, goal, cost }) => {
  assert.equal(cost, flow([goal], { board, piece }).get(start));
});
console.log(`${trips.length} routes take ${still.ms.toFixed(1)} ms a frame.`);
console.log(`With a door that changes, ${swinging.ms.toFixed(1)} ms. The aim is ${AIM_MS}.`);
