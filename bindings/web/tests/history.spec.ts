// No work is lost without a word, and Undo brings it back.

import { expect } from "@playwright/test";
import { test } from "./support/playground";

const OPENING = "knightmeet meet a1 b8 h3";

test.beforeEach(({ playground }) => playground.open());

test("resizes in a row are one edit, with one notice", async ({ playground, page }) => {
  await playground.choose("Wall");
  await playground.stroke("h5", "h8");
  const walled = `${OPENING} --block 'h8 h7 h6 h5'`;
  await page.getByLabel("Width").fill("5");
  await playground.keys("Tab 5 Enter");
  await expect(page.getByLabel("Height")).toHaveValue("5");
  await expect(playground.message).toContainText("4 walls fell off the edge. 2 pieces moved");
  await playground.press("Undo that");
  await playground.asks(walled);

  for (const width of ["5", "8", "9"]) await playground.type("Width", width);
  await playground.asks(`${OPENING} --board 9x8 --block 'h8 h7 h6 h5'`);
  await playground.press("Undo");
  await playground.asks(walled);
});

test("Undo goes back as far as the edits do", async ({ playground, page }) => {
  await playground.open("#v=2&board=8x8&pieces=a1&objective=total");
  await playground.choose("Wall");
  await playground.stroke("d4");
  for (let edit = 0; edit < 70; edit++) await playground.keys("Enter");
  for (let edit = 0; edit < 71; edit++) await playground.keys("Control+Z");
  await expect(page.getByRole("button", { name: "Undo", exact: true })).toBeDisabled();
  await playground.asks("knightmeet meet a1");
});

test("Undo says so where the oldest steps of a vast map were let go", async ({ playground }) => {
  test.slow();
  await playground.open("#v=2&board=2048x2048&squares=pairs&pieces=&objective=total");
  await playground.choose("Wall");
  await playground.stroke("900,900");
  for (let edit = 0; edit < 64; edit++) await playground.keys("Enter");
  for (let edit = 0; edit < 64; edit++) await playground.keys("Control+Z");
  await expect(playground.message).toContainText("Undo goes no further back");
});

test("an edit that changes nothing leaves Redo alone", async ({ playground, page }) => {
  await playground.stroke("a1", "c3");
  await playground.press("Undo");
  await playground.press("Clear squares");
  await page.getByRole("link", { name: "Three knights" }).click();
  await playground.press("Redo");
  await playground.asks("knightmeet meet c3 b8 h3");
});

test("a flow's goals do not go without a word", async ({ playground }) => {
  for (const tool of ["Add", "Tour", "Then"]) {
    await playground.open("#v=2&board=8x8&pieces=a1&flow=W@b2+W@g7&objective=total");
    await playground.choose(tool);
    await playground.stroke("d4");
    await expect(playground.message).toContainText("its 2 goals are gone");
    await playground.press("Undo that");
    await playground.asks("knightmeet flow b2 g7 --piece wazir");
  }
});

test("another kind keeps a rule for corners, or says that it cannot", async ({
  playground,
  page,
}) => {
  await playground.open("#v=2&board=8x8&pieces=K:corners=one@a1+h8&objective=total");
  await page.getByLabel("Kind of piece 1").selectOption("octile");
  await playground.agreesWith("knightmeet meet octile:corners=one@a1 h8");
  await playground.asks("knightmeet meet octile:corners=one@a1 h8");
  await page.getByLabel("Kind of piece 1").selectOption("wazir");
  await expect(playground.message).toContainText("“cuts past one wall” is gone");
  await playground.asks("knightmeet meet wazir@a1 h8");
});

test("the browser's Back closes a dialog", async ({ playground, page }) => {
  await playground.example("Marsh");
  await playground.press("Traits of piece 2");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await playground.asks(OPENING);
});
