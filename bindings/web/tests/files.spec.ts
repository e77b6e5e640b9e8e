import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { cityRows, movingAiMap, onMap, output } from "./support/command";
import { test } from "./support/playground";

test.beforeEach(({ playground }) => playground.open());

test("a big map opens, zooms, pans and takes a drag", async ({ playground, page }, info) => {
  const [name, rows, folder] = ["Bob's city.map", cityRows(200), info.outputPath()];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), movingAiMap(rows));
  await playground.openMap(name, movingAiMap(rows));
  await expect(page.getByLabel("Width")).toHaveValue("200");
  for (const [index, square] of ["0,0", "199,30", "80,199"].entries()) {
    await page.getByLabel(`Kind of piece ${index + 1}`).selectOption("octile");
    await playground.type(`Square of piece ${index + 1}`, square);
    await expect(page.getByLabel(`Square of piece ${index + 1}`)).toHaveValue(square);
  }
  await playground.agreesWith(
    onMap("knightmeet meet 0,0 199,30 80,199 --piece octile", rows),
    "pairs",
  );
  await playground.agreesWith(await playground.copied("command"), "pairs", folder);

  const whole = await playground.view();
  await playground.hover("0,0");
  await page.mouse.wheel(0, -1000);
  await expect.poll(async () => (await playground.view()).scale).toBeGreaterThan(whole.scale * 4);
  const zoomed = await playground.view();
  await playground.stroke("15,15", "15,12");
  expect((await playground.view()).y).toBeCloseTo(zoomed.y - 3 * zoomed.scale, 0);
  await playground.stroke("10,10", "15,15");
  await playground.stroke("0,0", "12,0");
  await playground.agreesWith(
    onMap("knightmeet meet 12,0 199,30 80,199 --piece octile", rows),
    "pairs",
  );
  await playground.press("Show the whole board");
  expect(await playground.view()).toEqual(whole);
});

test("a piece that a map walls in is put down outside its courtyards", async ({ playground }) => {
  const rows = [
    "........",
    "........",
    "........",
    "........",
    "........",
    "###.....",
    "###.....",
    ".##.....",
  ];
  await playground.type("Square of piece 1", "a2");
  await playground.openMap("yard.map", rows.join("\n"));
  await expect(playground.message).toContainText("1 piece moved");
  await playground.agreesWith(onMap("knightmeet meet a4 b8 h3", rows));
});

test("a picture brings its own pieces", async ({ playground }) => {
  const rows = ["N..#...", ".3.#.K.", ".......", "R..9..#"];
  await playground.openMap("drawn.txt", rows.join("\n"));
  await playground.agreesWith(onMap("knightmeet meet", rows), "pairs");
  await playground.agreesWith(await playground.copied("command"), "pairs");
});

test("a map may be UTF-16", async ({ playground }) => {
  const rows = ["N..#", ".3.K"];
  await playground.openMap("wide.txt", Buffer.from(`\ufeff${rows.join("\r\n")}`, "utf16le"));
  await playground.agreesWith(onMap("knightmeet meet", rows), "pairs");
});

test("a bad file gets a message, as text, and the position stays", async ({ playground, page }) => {
  const files: [string, string | Buffer, string][] = [
    ["<img src=x>.map", "10,11\n12,x\n", "<img src=x>.map cannot be opened: line 2, column 4"],
    ["empty.map", "", "the map is empty"],
    ["short.map", "type octile\nheight 3\nwidth 2\nmap\n..\n", "short.map cannot be opened"],
    ["binary.map", Buffer.from("\x89PNG\r\n\x1a\n\0\x01", "latin1"), "binary.map cannot be opened"],
    ["wide.map", ".".repeat(3000), "up to 2048 squares a side"],
    ["level.tmx", "<map version='1'>", "save it again from Tiled"],
    ["slopes.csv", "1,1.5\n2,1\n", "whole numbers up to 255 (the knightmeet command takes more)"],
    ["steep.csv", "1,300\n2,1\n", "whole numbers up to 255 (the knightmeet command takes more)"],
    ["cut.map", "#knightmeet v=2&board=2x3&pieces=&objective=total\n..\n..", "its map is 2x2"],
    ["latin.map", Buffer.from([46, 183]), "save the file as UTF-8"],
    ["crowd.map", "N".repeat(65), "up to 64 pieces"],
  ];
  for (const [name, content, complaint] of files) {
    await playground.openMap(name, content);
    await expect(playground.message).toContainText(complaint);
    await expect(page.locator("#message img")).toHaveCount(0);
  }
  await playground.agreesWith("knightmeet meet a1 b8 h3");
});

test("a saved picture is the command's", async ({ playground, page }) => {
  const meeting = output("knightmeet meet a1 b8 h3 --heat", "svg");
  expect(String(await playground.saved("SVG"))).toBe(meeting);

  const png = await playground.saved("PNG");
  const { side, colours } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(64, 64).getContext("2d");
    pen?.drawImage(image, 0, 0, 64, 64);
    const pixels = new Uint32Array(pen?.getImageData(0, 0, 64, 64).data.buffer ?? []);
    return { side: Math.max(image.width, image.height), colours: new Set(pixels).size };
  }, png.toString("base64"));
  expect(side).toBe(2048);
  expect(colours).toBeGreaterThan(20);

  await playground.choose("Tour");
  await playground.stroke("c3");
  expect(String(await playground.saved("SVG"))).toBe(output("knightmeet tour --start c3", "svg"));
});
