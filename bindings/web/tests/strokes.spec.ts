// Each press does what was meant, to what was pointed at, and can be taken back.

import { expect } from "@playwright/test";
import { onMap } from "./support/command";
import { PHONE, test } from "./support/playground";

const OPENING = "knightmeet meet a1 b8 h3";

test.beforeEach(({ playground }) => playground.open());

test("Erase takes a wall that is under a token's rim", async ({ playground }) => {
  await playground.open("#v=1&board=64x64&pieces=e5+z60&objective=total");
  await playground.choose("Wall");
  await playground.stroke("f4", "f6");
  await playground.choose("Erase");
  await playground.stroke("f5");
  await playground.asks("knightmeet meet e5 z60 --board 64x64 --block 'f6 f4'");
  await playground.stroke("e5");
  await playground.asks("knightmeet meet z60 --board 64x64 --block 'f6 f4'");
});

test("Delete takes the piece that is pointed at", async ({ playground, page }) => {
  await playground.stroke("a1");
  await playground.hover("b8");
  await playground.keys("Delete");
  await playground.agreesWith("knightmeet meet a1 h3");
  await playground.stroke("a1");
  await page.getByRole("heading", { name: "knightmeet" }).hover();
  await playground.keys("Delete");
  await playground.asks("knightmeet meet a1 h3");
});

test("a double click on a row's × removes one piece", async ({ playground, page }) => {
  await page.getByRole("button", { name: "Remove piece 1" }).dblclick();
  await playground.asks("knightmeet meet b8 h3");
});

test("N goes through the pieces that share a square", async ({ playground, page }) => {
  await playground.open("#v=1&board=8x8&pieces=K@c3+R@c3+h8&objective=total");
  await playground.stroke("h8");
  await playground.keys("n n n");
  await expect(page.locator("#inspector strong")).toHaveText("h8");
  await playground.keys("n Delete");
  await playground.asks("knightmeet meet rook@c3 h8");
});

test("a typed size is entered before a stroke, which paints nothing unseen", async ({
  playground,
  page,
}) => {
  await playground.choose("Wall");
  await page.getByLabel("Width").fill("20");
  await playground.stroke("f5", "f6");
  await playground.asks(`${OPENING} --board 20x8`);
  await playground.stroke("f5", "f6");
  await playground.asks(`${OPENING} --board 20x8 --block 'f6 f5'`);
});

test("terrain spares walls and itself, and taking walls away spares terrain", async ({
  playground,
}) => {
  await playground.choose("Wall");
  await playground.stroke("d4", "d5");
  await playground.choose("Terrain");
  await playground.stroke("b4");
  await playground.stroke("b4", "f4");
  const rows = (fourth: string): string[] =>
    [8, 7, 6, 5, 4, 3, 2, 1].map((rank) => ({ 5: "...#....", 4: fourth })[rank] ?? "........");
  expect(await playground.copied("command")).toContain(rows(".33#33..").join("\n"));
  await playground.choose("Wall");
  await playground.stroke("d4", "f4");
  expect(await playground.copied("command")).toContain(rows(".33.33..").join("\n"));
  await playground.agreesWith(onMap(OPENING, rows(".33.33..")));
});

test("shrinking says what it cut off, and keeps the pieces apart", async ({ playground }) => {
  await playground.open("#v=1&board=8x8&pieces=f1+g1+h1&objective=total");
  await playground.choose("Wall");
  await playground.stroke("h5", "h6");
  await playground.type("Width", "4");
  await expect(playground.message).toContainText("2 walls fell off the edge. 3 pieces moved");
  await playground.agreesWith("knightmeet meet d1 d2 d3 --board 4x8");
  await playground.press("Undo that");
  await playground.asks("knightmeet meet f1 g1 h1 --block 'h6 h5'");
});

test("a piece that is dropped on a wall goes back", async ({ playground }) => {
  await playground.choose("Wall");
  await playground.stroke("d4");
  await playground.choose("Move");
  await playground.stroke("a1", "c3", "d4");
  await expect(playground.message).toContainText("went back");
  await playground.hover("h3");
  await playground.keys("Enter ArrowUp ArrowLeft ArrowLeft ArrowLeft ArrowLeft Enter");
  await playground.asks(`${OPENING} --block d4`);
  await playground.press("Undo");
  await playground.asks(OPENING);
});

test("Esc cancels a drag or a stroke, and the redo stays", async ({ playground, page }) => {
  await playground.stroke("b8", "c6");
  await playground.press("Undo");
  for (const tool of ["Move", "Wall"]) {
    await playground.choose(tool);
    await playground.hover("a1");
    await page.mouse.down();
    await playground.hover("e4");
    await playground.keys("Escape");
    await playground.hover("f5");
    await page.mouse.up();
    await playground.asks(OPENING);
  }
  await playground.choose("Move");
  await playground.stroke("a1", "b2", "a1");
  await playground.keys("Enter ArrowUp Escape");
  await playground.press("Redo");
  await playground.agreesWith("knightmeet meet a1 c6 h3");
  await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
});

test("Ctrl+Z undoes what was entered in a field", async ({ playground }) => {
  await playground.type("Square of piece 1", "c2");
  await playground.type("Width", "9");
  await playground.keys("Control+Z Control+Z");
  await playground.agreesWith(OPENING);
  await playground.keys("Control+Y");
  await playground.asks("knightmeet meet c2 b8 h3");
});

test("a tour has its own kind, and walls go where hidden pieces are", async ({
  playground,
  page,
}) => {
  await playground.choose("Add");
  await page.getByLabel("Kind of the new piece").selectOption("bishop");
  await playground.choose("Tour");
  await playground.stroke("d4");
  await playground.choose("Wall");
  await playground.stroke("a1");
  await expect(playground.message).toContainText("1 hidden piece moved");
  await playground.asks("knightmeet tour --start d4 --block a1");
  await playground.press("Back to the meeting");
  await playground.agreesWith("knightmeet meet a2 b8 h3 --block a1");
  await playground.choose("Add");
  await expect(page.getByLabel("Kind of the new piece")).toHaveValue("bishop");
});

test("Add during a tour stacks no piece on a hidden one", async ({ playground }) => {
  await playground.choose("Tour");
  await playground.stroke("d4");
  await playground.choose("Add");
  await playground.stroke("b8");
  await playground.asks(OPENING);
});

test("a wide piece is carried by whichever square it was taken up by", async ({ playground }) => {
  await playground.open("#v=2&board=8x8&pieces=K:size=3@c3+h8&objective=total");
  await playground.stroke("b4", "c4");
  await playground.asks("knightmeet meet king:size=3@d3 h8");
});

test("Add puts down the last kind that was used", async ({ playground, page }) => {
  await playground.example("Queue at a door");
  await playground.choose("Add");
  await playground.stroke("a1");
  await expect(page.getByLabel("Kind of piece 16")).toHaveValue("wazir");
  await page.getByLabel("Kind of piece 2").selectOption("camel");
  await expect(page.getByLabel("Kind of the new piece")).toHaveValue("camel");
});

test("every piece takes one kind at once, and keeps its traits", async ({ playground, page }) => {
  await playground.open("#v=2&board=8x8&pieces=a1+K:weight=2:corners=one@b8+h3&objective=total");
  await page.getByLabel("Kind of every piece").selectOption("wazir");
  await expect(playground.message).toContainText("is gone");
  await playground.asks("knightmeet meet wazir@a1 wazir:weight=2@b8 wazir@h3");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Erase takes the wall beside a piece", async ({ playground, page }) => {
    await playground.open("#v=1&board=20x20&pieces=e5+t20&objective=total");
    const { x, y } = await playground.point("f5");
    for (const [tool, block] of [
      ["Wall", " --block f5"],
      ["Erase", ""],
    ] as const) {
      await playground.choose(tool);
      await page.touchscreen.tap(x, y);
      await playground.asks(`knightmeet meet e5 t20 --board 20x20${block}`);
    }
  });

  test("a typed square is kept when the next tap is on a switch", async ({ playground, page }) => {
    await page.getByLabel("Square of piece 1").fill("c2");
    await page.getByRole("radio", { name: "Longest trip" }).tap();
    await playground.agreesWith("knightmeet meet c2 b8 h3 --objective longest");
  });
});
