// Hexes, and the files of Tiled and ROS.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT, onMap, output } from "./support/command";
import { test } from "./support/playground";

const LEVELS = join(ROOT, "examples/levels");

function levels(...names: string[]): Record<string, Buffer> {
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(LEVELS, name))]));
}

for (const grid of ["odd-r", "even-r", "odd-q", "even-q"]) {
  test(`hexes that are ${grid} take strokes where they are drawn`, async ({ playground, page }) => {
    await playground.open("#v=2&board=5x4&pieces=a4+K:weight=2@e1&objective=longest");
    await page.getByLabel("Grid").selectOption(grid);
    await expect(playground.message).toContainText("Every piece is now a hex");
    await playground.choose("Wall");
    await playground.stroke("2,0", "2,1", "2,2");
    await playground.choose("Add");
    await playground.stroke("1,3", "0,3");
    const line = `knightmeet meet 0,0 hex:weight=2@4,3 hex:weight=2@0,3 --objective longest --piece hex --grid ${grid}`;
    await playground.agreesWith(onMap(line, ["..#..", "..#..", "..#..", "....."]), "pairs");
    await playground.agreesWith(await playground.copied("command"), "pairs");
    await expect(page.getByLabel("Kind of piece 1").locator("option")).toHaveText([
      "hex",
      "other…",
    ]);
  });
}

test("the example of hexes is the command's, and so is its flow field", async ({ playground }) => {
  await playground.open();
  await playground.example("Hexes");
  await playground.agreesWith(await playground.copied("command"), "pairs");
  await playground.choose("Flow");
  await playground.stroke("6,3");
  await expect(playground.headline).toHaveText("Flow to 6,3");
  const line = await playground.copied("command");
  expect(String(await playground.saved("SVG"))).toBe(output(line, "svg"));
});

test("a Tiled map asks for its layer, and what its tiles mean", async ({ playground, page }) => {
  await playground.open("#v=2&board=8x8&squares=pairs&pieces=W@0,0+W@4,0&objective=total");
  await playground.pick("Open map…", levels("cave.tmx", "cave.tsx"));
  await page.getByLabel("Layer").selectOption("ground");
  await page.getByLabel("Meaning of 0").selectOption("open");
  await page.getByLabel("Meaning of 1", { exact: true }).selectOption("terrain");
  for (const menu of await page.locator("#cells-dialog li select").all()) {
    if ((await menu.inputValue()) === "choose…") await menu.selectOption("wall");
  }
  await playground.press("Open");
  await expect(page.getByLabel("Width")).toHaveValue("5");
  const line = await playground.copied("command");
  expect(line).toContain("--map cave.tmx --layer=ground");
  await playground.agreesWith(line, "pairs", LEVELS);
});

test("a Tiled map of hexes brings its layout", async ({ playground, page }) => {
  const tmx = `<?xml version="1.0"?>
<map version="1.10" orientation="hexagonal" width="3" height="2" staggeraxis="x" staggerindex="even">
 <tileset firstgid="1" name="land" tilecount="2"/>
 <layer name="ground" width="3" height="2"><data encoding="csv">1,2,1,\n1,1,1</data></layer>
</map>`;
  await playground.open("#v=2&board=8x8&squares=pairs&pieces=0,0+2,0&objective=total");
  await playground.openMap("isle.tmx", tmx);
  await page.getByLabel("Meaning of 0").selectOption("open");
  await page.getByLabel("Meaning of 1").selectOption("wall");
  await playground.press("Open");
  await expect(page.getByLabel("Grid")).toHaveValue("even-q");
  const line = "knightmeet meet 0,0 2,0 --piece hex --grid even-q";
  await playground.agreesWith(onMap(line, [".#.", "..."]), "pairs");
});

test("a ROS map opens with its image, given at once or when asked", async ({
  playground,
  page,
}) => {
  for (const isAsked of [false, true]) {
    await playground.open("#v=2&board=30x30&squares=pairs&pieces=W@1,1+W@8,1&objective=total");
    await playground.pick(
      "Open map…",
      isAsked ? levels("room.yaml") : levels("room.pgm", "room.yaml"),
    );
    if (isAsked) {
      await expect(playground.message).toContainText("room.yaml needs room.pgm");
      await playground.pick("Choose it…", levels("room.pgm"));
    }
    await expect(page.getByLabel("Width")).not.toHaveValue("30");
    const line = await playground.copied("command");
    expect(line).toContain("--map room.yaml");
    await playground.agreesWith(line, "pairs", LEVELS);
  }
});

test("real costs are left to the command", async ({ playground }) => {
  await playground.open();
  await playground.pick("Open map…", levels("valley.asc"));
  await expect(playground.message).toContainText("the knightmeet command takes more");
  await playground.asks("knightmeet meet a1 b8 h3");
});
