// Tables, images and pictures whose cells need a meaning.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { TestInfo } from "@playwright/test";
import { onMap } from "./support/command";
import { test } from "./support/playground";
import type { Playground } from "./support/playground";

test.beforeEach(({ playground }) =>
  playground.open("#v=1&board=8x8&squares=pairs&pieces=W@0,0+W@3,0&objective=total"),
);

/** The page shows the map of these rows, and its command gives that answer from the file. */
async function opensAs(playground: Playground, rows: string[], info: TestInfo): Promise<void> {
  await playground.agreesWith(onMap("knightmeet meet W@0,0 W@3,0", rows), "pairs");
  await playground.agreesWith(await playground.copied("command"), "pairs", info.outputPath());
}

async function open(
  playground: Playground,
  name: string,
  content: string | Buffer,
  info: TestInfo,
) {
  mkdirSync(info.outputPath(), { recursive: true });
  writeFileSync(join(info.outputPath(), name), content);
  await playground.openMap(name, content);
}

test("a table of 0 and 1 asks which is the wall", async ({ playground, page }, info) => {
  const table = "1,0,1,1\n1,1,1,1\n";
  await open(playground, "<b>.csv", table, info);
  await expect(page.getByRole("dialog")).toContainText("What is in <b>.csv?");
  await playground.press("Cancel");
  await expect(page.getByLabel("Width")).toHaveValue("8");

  await playground.openMap("<b>.csv", table);
  await expect(page.locator("#cells-dialog .advice")).toHaveText("Say what each cell means.");
  await page.getByLabel("Meaning of 0").selectOption("wall");
  await page.getByLabel("Meaning of 1").selectOption("open");
  await expect(page.locator("#cells-dialog .advice")).toHaveText("4×2 squares, with 1 wall.");
  await playground.press("Open");
  await opensAs(playground, [".#..", "...."], info);
});

test("a grey image asks what each grey costs", async ({ playground, page }, info) => {
  const greys = Uint8Array.of(254, 0, 254, 254, 254, 205, 254, 254);
  await open(playground, "robot.pgm", Buffer.concat([Buffer.from("P5 4 2 255\n"), greys]), info);
  await page.getByLabel("Meaning of 254").selectOption("open");
  await page.getByLabel("Meaning of 0").selectOption("wall");
  await page.getByLabel("Meaning of 205").selectOption("terrain");
  await playground.type("Cost of 205", "7");
  await opensAs(playground, [".#..", ".7.."], info);
});

test("a PNG in colour asks, and one in black and white does not", async ({
  playground,
  page,
}, info) => {
  const png = async (colour: string): Promise<Buffer> => {
    const address = await page.evaluate((fill) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 4, height: 2 });
      const pen = canvas.getContext("2d");
      Object.assign(pen ?? {}, { fillStyle: fill });
      pen?.fillRect(1, 0, 1, 1);
      return canvas.toDataURL();
    }, colour);
    return Buffer.from(address.split(",")[1] ?? "", "base64");
  };
  await open(playground, "plain.png", await png("#000000"), info);
  await opensAs(playground, [".#..", "...."], info);
  await open(playground, "lawn.png", await png("#33aa00"), info);
  await page.getByLabel("Meaning of 255").selectOption("open");
  await page.getByLabel("Meaning of #33aa00").selectOption("terrain");
  await playground.type("Cost of #33aa00", "2");
  await opensAs(playground, [".2..", "...."], info);
});

test("a roguelike's level has spaces, water and a player", async ({ playground, page }) => {
  await playground.openMap("level.txt", "######\n#@ ~K#\n#   ##\n######\n");
  await page.getByLabel("Meaning of space").selectOption("open");
  await page.getByLabel("Meaning of @").selectOption("wazir");
  await page.getByLabel("Meaning of ~").selectOption("wall");
  await playground.press("Open");
  const rows = ["######", "#..#.#", "#...##", "######"];
  await playground.agreesWith(onMap("knightmeet meet W@1,1 K@4,1", rows), "pairs");
});

test("a short row is named before it is filled with spaces", async ({ playground, page }) => {
  await playground.openMap("cut.map", "....\n..\n");
  await expect(page.getByRole("dialog")).toContainText("line 2: this row has 2 squares");
});

test("a table of costs opens with no question", async ({ playground }, info) => {
  await open(playground, "steep.csv", "1,200,1,1\n1,12,1,1\n", info);
  await expect(playground.page.locator("#verdict p")).toContainText("Total cost 16");
  await playground.agreesWith(await playground.copied("command"), "pairs", info.outputPath());
});

test("a maze of lines gets no guess, and none of the last file's summary", async ({
  playground,
  page,
}) => {
  const advice = page.locator("#cells-dialog .advice");
  await playground.openMap("pond.txt", "..~.\n");
  await page.getByLabel("Meaning of ~").selectOption("wall");
  await expect(advice).toHaveText("4×1 squares, with 1 wall.");
  await playground.press("Cancel");
  const onOpening = await page.locator("#cells-dialog").evaluateHandle((dialog) => ({
    text: new Promise<string>((resolve) => {
      const observer = new MutationObserver(() => resolve(dialog.textContent));
      observer.observe(dialog, { attributeFilter: ["open"] });
    }),
  }));
  await playground.openMap("maze.txt", "+--+\n|..|\n+--+\n");
  expect(await onOpening.evaluate((it) => it.text)).not.toContain("4×1");
  for (const cell of "+-|")
    await expect(page.getByLabel(`Meaning of ${cell}`)).toHaveValue("choose…");
  await playground.press("Open");
  await expect(page.locator("#cells-dialog .fault")).toContainText("no meaning yet");
});

test("many greys are split at a threshold", async ({ playground, page }, info) => {
  const greys = Uint8Array.of(254, 9, 251, 250, 240, 205, 249, 248, 253, 252, 247, 246);
  await open(playground, "scaled.pgm", Buffer.concat([Buffer.from("P5 4 3 255\n"), greys]), info);
  const advice = page.locator("#cells-dialog .advice");
  await expect(advice).toHaveText("Say what each cell means.");
  await page.getByLabel("Meaning of darker greys").selectOption("wall");
  await page.getByLabel("Meaning of lighter greys").selectOption("open");
  await expect(advice).toHaveText("4×3 squares, with 1 wall.");
  await page.getByLabel("Threshold").fill("205");
  await expect(advice).toHaveText("4×3 squares, with 2 walls.");
  await playground.press("Open");
  await opensAs(playground, [".#..", ".#..", "...."], info);
});

test("the walls of a map that needed no question can be named", async ({
  playground,
  page,
}, info) => {
  await open(playground, "tiles.csv", "1,2,1,1\n1,1,1,1\n", info);
  await expect(playground.message).toContainText("read as costs");
  await playground.press("Change that…");
  await page.getByLabel("Meaning of 2").selectOption("wall");
  await playground.press("Open");
  await opensAs(playground, [".#..", "...."], info);

  await open(playground, "night.pgm", "P2 4 2 255\n0 255 255 0\n0 0 0 0\n", info);
  await expect(playground.message).toContainText("Black was read as a wall");
  await playground.press("Change that…");
  await page.getByLabel("Meaning of 0").selectOption("open");
  await page.getByLabel("Meaning of 255").selectOption("wall");
  await playground.press("Open");
  await opensAs(playground, [".##.", "...."], info);
});

test("a piece that has no room where it is drawn is refused", async ({ playground, page }) => {
  await playground.openMap("yard.txt", "c#..\n....\n");
  await page.getByLabel("Meaning of c").selectOption("other…");
  await page.getByLabel("Moves", { exact: true }).fill("king");
  await playground.type("Size", "2");
  await playground.press("Open");
  await expect(page.locator("#cells-dialog .fault")).toContainText("no room on 0,0");
});
