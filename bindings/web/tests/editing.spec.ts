import { expect } from "@playwright/test";
import { ask, onMap } from "./support/command";
import { test } from "./support/playground";

test.beforeEach(({ playground }) => playground.open());

test("it opens on three knights, with their answer drawn", async ({ playground }) => {
  await playground.agreesWith("knightmeet meet a1 b8 h3");
  const drawn = await playground.board.screenshot();
  await playground.open("#v=1&board=8x8&pieces=a1+b8+h3&heat=off&objective=total");
  expect(drawn.equals(await playground.board.screenshot())).toBe(false);
});

test("the answer follows a drag before the piece is dropped", async ({ playground, page }) => {
  await playground.hover("a1");
  await page.mouse.down();
  await playground.hover("g7");
  await playground.agreesWith("knightmeet meet g7 b8 h3");
  await playground.hover("e1");
  await page.mouse.up();
  await playground.agreesWith("knightmeet meet e1 b8 h3");
  await playground.press("Undo");
  await playground.agreesWith("knightmeet meet a1 b8 h3");
  await page.keyboard.press("Control+Shift+Z");
  await playground.agreesWith("knightmeet meet e1 b8 h3");
});

test("a painted wall has no gaps, spares pieces and takes none", async ({ playground }) => {
  await playground.choose("Wall");
  await playground.stroke("b3", "h3");
  const walled = "knightmeet meet a1 b8 h3 --block 'b3 c3 d3 e3 f3 g3'";
  await playground.agreesWith(walled);
  await playground.choose("Move");
  await playground.stroke("a1", "d3");
  expect(await playground.copied("command")).toBe(walled);
  await playground.choose("Wall");
  await playground.stroke("c3", "g3");
  await playground.agreesWith("knightmeet meet a1 b8 h3 --block b3");
});

test("pieces that cannot meet get the command's reason", async ({ playground, page }) => {
  await playground.choose("Wall");
  for (const square of ["b3", "c2"]) await playground.stroke(square);
  await playground.choose("Move");
  await playground.stroke("h3", "h1");
  await playground.choose("Wall");
  for (const square of ["g3", "f2"]) await playground.stroke(square);
  const { reason = "?" } = ask("knightmeet meet a1 b8 h1 --block 'b3 c2 g3 f2'");
  await expect(playground.headline).toHaveText("They cannot meet");
  await expect(page.locator("#verdict p")).toHaveText(reason);
});

test("terrain is paid for, and the copied command carries it", async ({ playground, page }) => {
  await playground.choose("Terrain");
  await page.getByLabel("Cost of the terrain").selectOption("7");
  await playground.stroke("a3", "d3", "d2", "c2");
  const open = "........";
  const rows = [open, open, open, open, open, "7777....", "..77....", open];
  await playground.agreesWith(onMap("knightmeet meet a1 b8 h3", rows));
  await playground.agreesWith(await playground.copied("command"));
  await playground.press("Clear squares");
  await playground.agreesWith("knightmeet meet a1 b8 h3");
});

test("pieces are added, changed and removed", async ({ playground, page }) => {
  await playground.choose("Add");
  await page.getByLabel("Kind of the new piece").selectOption("octile");
  await playground.stroke("h8");
  await page.getByLabel("Kind of piece 2").selectOption("camel");
  await page.getByLabel("Kind of piece 3").selectOption("other…");
  await playground.type("Moves", "knigth");
  await expect(page.locator("#kind-dialog .fault")).toContainText("knight");
  await playground.type("Moves", "2,5");
  await playground.agreesWith("knightmeet meet a1 camel@b8 2,5@h3 octile@h8");
  await playground.agreesWith(await playground.copied("command"));

  await playground.press("Remove piece 3");
  await playground.choose("Erase");
  await playground.stroke("a1");
  await playground.type("Square of piece 1", "C2");
  await playground.choose("Longest trip");
  await playground.agreesWith("knightmeet meet camel@c2 octile@h8 --objective longest");
  await playground.type("Square of piece 1", "z9");
  await expect(playground.message).toContainText("z9 is off the 8×8 board");

  for (const square of ["c2", "h8"]) await playground.stroke(square);
  await expect(playground.headline).toHaveText("No pieces yet");
});

test("a resized board keeps its squares' names and its pieces", async ({ playground }) => {
  await playground.choose("Wall");
  await playground.stroke("c2");
  await playground.type("Height", "12");
  await playground.type("Width", "5");
  const resized = "knightmeet meet a1 b8 e3 --board 5x12 --block c2";
  await playground.agreesWith(resized);
  for (const side of ["0", "2.5", "99999", ""]) {
    await playground.type("Width", side);
    await expect(playground.message).toContainText("The board keeps its size");
    expect(await playground.copied("command")).toBe(resized);
  }
});

test("hovering shows what each piece would pay", async ({ playground, page }) => {
  await page.getByLabel("Kind of piece 3").selectOption("bishop");
  const { cost, routes } = ask("knightmeet meet a1 b8 B@h3 --among e2");
  await playground.hover("e2");
  await expect(page.locator("#inspector li")).toHaveText(routes.map((it) => String(it.cost)));
  await expect(page.locator("#inspector span")).toHaveText(`total ${cost ?? NaN}`);
  await playground.hover("e3");
  await expect(page.locator("#inspector li").last()).toHaveText("no way");
});

test("the routes play as an animation, and the position stays", async ({ playground, page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const still = await playground.board.screenshot();
  await playground.press("Play");
  await page.clock.runFor(300);
  const early = await playground.board.screenshot();
  await page.clock.runFor(600);
  const late = await playground.board.screenshot();
  expect([early.equals(still), late.equals(early)]).toEqual([false, false]);
  await page.clock.runFor(3000);
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  expect((await playground.board.screenshot()).equals(still)).toBe(true);
});

test("a tour starts from the clicked square", async ({ playground, page }) => {
  await playground.choose("Tour");
  await playground.stroke("d4");
  await expect(playground.headline).toHaveText("A closed tour");
  expect(await playground.copied("command")).toBe("knightmeet tour --start d4");
  const [x, y] = ask("knightmeet tour --start d4").path[40] ?? [0, 0];
  await playground.hover(`${x},${7 - y}`);
  await expect(page.locator("#inspector span")).toHaveText("visit 41");

  for (const side of ["Width", "Height"]) await playground.type(side, "5");
  await playground.stroke("b1");
  const { reason = "?" } = ask("knightmeet tour --board 5 --start b1");
  await expect(page.locator("#verdict p")).toHaveText(reason);
  await playground.press("Back to the meeting");
  await playground.agreesWith("knightmeet meet a1 b5 e3 --board 5");
});
