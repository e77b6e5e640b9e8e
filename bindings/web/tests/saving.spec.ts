import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { ask, cellsOf, cityRows, movingAiMap, onMap } from "./support/command";
import { test } from "./support/playground";

test("a saved map opens with its pieces, its names and its answer", async ({ playground }) => {
  await playground.open();
  await playground.choose("Wall");
  await playground.stroke("d1", "d8");
  const saved = await playground.saved("map");
  await playground.example("Rooms");
  await playground.openMap("board.map", saved);
  const walled = "knightmeet meet a1 b8 h3 --block 'd8 d7 d6 d5 d4 d3 d2 d1'";
  await playground.agreesWith(walled);
  await playground.asks(walled);
});

const cells = deflateSync(Uint8Array.of(1, 1, 1, 0, 1, 1, 1, 1, 255, 40, 2, 1)).toString(
  "base64url",
);
const POSITIONS = {
  "traits and dear terrain": `board=4x3&squares=pairs&cells=${cells}&pieces=king:size=2:weight=3:corners=one@0,0+wazir@3,2+wazir@3,2&heat=off&objective=longest`,
  "a plan": "board=5x5&pieces=wazir@e5+wazir@a1+wazir@a2&collisions=off&objective=total",
  "a flow field": "board=9x4&pieces=a1+c3&flow=octile@b2+octile@i4&objective=total",
  "a tour": "board=6x6&pieces=a1&tour=king@c2&objective=total",
};
for (const [name, fields] of Object.entries(POSITIONS)) {
  test(`a saved map gives back ${name}`, async ({ playground }) => {
    await playground.open(`#v=2&${fields}`);
    await expect(playground.headline).toHaveText(/^Meet on|^Flow to|^An open tour/);
    const [link, headline] = [
      await playground.copied("link"),
      await playground.headline.innerText(),
    ];
    const saved = await playground.saved("map");
    await playground.open();
    // As Notepad would save it again.
    const text = `\ufeff${String(saved).replaceAll("\n", "\r\n")}`;
    await playground.openMap("again.map", Buffer.from(text, "utf16le"));
    await expect(playground.headline).toHaveText(headline);
    expect(await playground.copied("link")).toBe(link);
  });
}

test("the command reads terrain above 9, inline and saved", async ({ playground }, info) => {
  await playground.open(`#v=2&${POSITIONS["traits and dear terrain"]}`);
  await playground.agreesWith(await playground.copied("command"), "pairs");
  const name = await playground.saveMap(info.outputPath());
  await playground.open();
  await playground.openMap(name, readFileSync(join(info.outputPath(), name)));
  await expect(playground.page.getByLabel("Width")).toHaveValue("4");
  const command = await playground.copied("command");
  expect(command).toContain(name);
  await playground.agreesWith(command, "pairs", info.outputPath());
});

test("a copied command never reads a map from before an edit", async ({ playground }, info) => {
  const folder = info.outputPath();
  await playground.open("#v=1&board=80x80&squares=pairs&pieces=W@0,0+W@79,0&objective=total");
  await playground.choose("Wall");
  const costs = [];
  for (const end of ["40,20", "40,60"]) {
    await playground.stroke("40,0", end);
    await playground.press("Copy command");
    const name = await playground.saveMap(folder, "Save it");
    const command = await playground.copied("command");
    expect(command).toContain(`--map ${name}`);
    await playground.agreesWith(command, "pairs", folder);
    costs.push(() => ask(command, folder).cost);
    await playground.choose("Erase");
    await playground.stroke("40,0");
    await playground.choose("Wall");
  }
  expect(costs.map((cost) => cost())).toEqual([79 + 2 * 21, 79 + 2 * 61]);
});

test("a larger map leaves the pieces, and offers to spread them", async ({ playground, page }) => {
  const rows = cityRows(40);
  await playground.open("#v=1&board=8x8&pieces=K@a1+K@b8+K@h8&objective=total");
  await playground.openMap("city.map", movingAiMap(rows));
  await playground.agreesWith(onMap("knightmeet meet K@0,7 K@1,0 K@7,0", rows), "pairs");
  await playground.press("Spread them out");
  await expect(page.getByLabel("Square of piece 3")).toHaveValue(/^3[678],[123]$/);
});

const WALLS = cellsOf(["......", "..#...", "..#...", "......"]);
const QUESTIONS = {
  "squares that tie": "board=8x8&pieces=a1+h8+K@d5&objective=total",
  "walls and steps": `board=6x4&cells=${WALLS}&pieces=steps:0,1/1,0@a1+W@f3+W@d1&objective=longest`,
  "dear terrain": POSITIONS["traits and dear terrain"],
  "a plan": POSITIONS["a plan"],
  places: "board=8x8&pieces=a1+h8+K:weight=0.5@d5+b7&places=2&objective=total",
  "a goal": `board=6x4&cells=${WALLS}&pieces=W:delay=2@a1+W@a4&then=K@f2&objective=longest`,
  hexes: `board=6x4&grid=odd-q&squares=pairs&cells=${WALLS}&pieces=0,0+hex@5,2&objective=longest`,
};
for (const [name, fields] of Object.entries(QUESTIONS)) {
  test(`meet gives the page's answer from a saved map alone: ${name}`, async ({
    playground,
  }, info) => {
    await playground.open(`#v=3&${fields}`);
    const link = await playground.copied("link");
    const file = await playground.saveMap(info.outputPath());
    const style = fields.includes("pairs") ? "pairs" : "names";
    await playground.agreesWith(`knightmeet meet --map ${file}`, style, info.outputPath());

    await playground.open("#v=2&board=2x2&pieces=&objective=total");
    await playground.openMap(file, readFileSync(join(info.outputPath(), file)));
    await expect(playground.headline).toHaveText(/^Meet/);
    expect(await playground.copied("link")).toBe(link);
    await playground.agreesWith(await playground.copied("command"), style, info.outputPath());
  });
}
