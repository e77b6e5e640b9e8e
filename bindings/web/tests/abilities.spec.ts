// Traits, flow fields and meetings without collisions.

import { expect } from "@playwright/test";
import { ask, output } from "./support/command";
import { test } from "./support/playground";

test.beforeEach(({ playground }) => playground.open());

test("a piece takes a weight, a size and a rule for corners", async ({ playground, page }) => {
  await playground.press("Traits of piece 1");
  await page.getByLabel("Corners").selectOption("never");
  await playground.type("Weight", "3");
  await expect(page.locator("#kind-dialog .fault")).toContainText("no single diagonal step");
  await page.getByLabel("Moves", { exact: true }).fill("king");
  await playground.type("Size", "9");
  await expect(page.locator("#kind-dialog .fault")).toContainText("no room");
  await playground.type("Size", "2");
  await expect(playground.message).toContainText("1 piece moved");
  await expect(page.locator(".traits").first()).toHaveText("2×2, weight 3, cuts no corners");
  const line = "knightmeet meet king:size=2:weight=3:corners=never@a2 b8 h3";
  await playground.agreesWith(line);
  await playground.asks(line);
  expect(String(await playground.saved("SVG"))).toBe(output(`${line} --heat`, "svg"));

  await page.getByLabel("Kind of piece 1").selectOption("wazir");
  await expect(page.getByLabel("Kind of piece 1")).toHaveValue("wazir");
  await playground.asks("knightmeet meet wazir:size=2:weight=3@a2 b8 h3");
});

test("a large piece keeps its whole footprint clear", async ({ playground, page }) => {
  await playground.open("#v=2&board=8x8&pieces=K:size=3@c3+h8&objective=total");
  await playground.choose("Wall");
  await playground.stroke("a4", "f4");
  const line = "knightmeet meet king:size=3@c3 h8 --block 'a4 e4 f4'";
  await playground.asks(line);
  await playground.choose("Move");
  await playground.stroke("c3", "c2", "e3");
  await playground.asks(line);
  await playground.hover("h1");
  await expect(page.locator("#inspector li").first()).toHaveText("no way");
  await playground.type("Square of piece 1", "a1");
  await expect(playground.message).toContainText("no room on a1");
});

test("a flow field's arrows and costs are the command's", async ({ playground, page }) => {
  await playground.choose("Wall");
  await playground.stroke("d3", "d7");
  await playground.choose("Flow");
  await page.getByLabel("Kind of the new piece").selectOption("wazir");
  await playground.stroke("f5");
  await expect(playground.headline).toHaveText("Flow to f5");
  await playground.stroke("h8");
  const line = "knightmeet flow f5 h8 --piece wazir --block 'd7 d6 d5 d4 d3'";
  await playground.asks(line);
  const { rows, next } = ask(line);
  for (const [x, y] of [
    [2, 4],
    [0, 0],
    [6, 7],
  ] as const) {
    const [toX, toY] = next[y]?.[x] ?? [NaN, NaN];
    await playground.hover(`${x},${7 - y}`);
    await expect(page.locator("#inspector span")).toHaveText(
      `cost ${rows[y]?.[x] ?? NaN}, next ${String.fromCharCode(97 + toX)}${toY + 1}`,
    );
  }
  expect(String(await playground.saved("SVG"))).toBe(output(line, "svg"));

  // The shaft of an arrow crosses the middle of its square.
  const middle = await playground.point("b5");
  const red = await playground.board.evaluate((canvas: HTMLCanvasElement, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    return canvas.getContext("2d")?.getImageData(x - box.x, y - box.y, 1, 1).data[0];
  }, middle);
  expect(red).toBeLessThan(((await playground.colourOf("b5"))[0] ?? 0) - 40);

  await playground.choose("Erase");
  for (const goal of ["f5", "h8"]) await playground.stroke(goal);
  await playground.agreesWith("knightmeet meet a1 b8 h3 --block 'd7 d6 d5 d4 d3'");
});

test("a crowd queues at a door, step by step", async ({ playground, page }) => {
  await playground.example("Queue at a door");
  const line = await playground.copied("command");
  const { cost, cost_with_collisions: free = NaN, routes } = ask(line);
  expect(free).toBeLessThan(cost ?? NaN);
  expect(routes.some((route) => route.waits)).toBe(true);
  await playground.agreesWith(line);
  await expect(page.locator("#verdict p")).toContainText(`${free} if they could collide`);
  expect(String(await playground.saved("SVG"))).toBe(output(line, "svg"));

  const last = Math.max(...routes.map((route) => route.cost));
  const clock = page.locator("#stepper span");
  const pictureAt = async (step: number): Promise<string> => {
    await expect(clock).toHaveText(`Step ${step} of ${last}`);
    await playground.view();
    return playground.board.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  await playground.press("Step on");
  const first = await pictureAt(1);
  await playground.press("Step on");
  expect((await pictureAt(2)) === first).toBe(false);
  await playground.press("Step back");
  expect((await pictureAt(1)) === first).toBe(true);
  await page.getByRole("slider", { name: "Step" }).press("End");
  await playground.press("Step on");
  await pictureAt(last);

  await page.getByLabel("No collisions").uncheck();
  await playground.agreesWith(line.replace(" --no-collisions", ""));
  await expect(clock).toBeHidden();
});

test("No collisions says what it does not cover", async ({ playground, page }) => {
  await page.getByLabel("No collisions").check();
  await playground.agreesWith("knightmeet meet a1 b8 h3 --no-collisions");
  await page.getByLabel("Kind of piece 2").selectOption("king");
  await expect(playground.headline).toHaveText("Not answered");
  await expect(page.locator("#verdict p")).toContainText("kind");
});

test("the example of units that differ is the command's", async ({ playground }) => {
  await playground.example("Units that differ");
  const line = await playground.copied("command");
  for (const trait of ["size=", "weight=", "corners="]) expect(line).toContain(trait);
  await playground.agreesWith(line);
});

test("typed steps never go the other way in silence", async ({ playground, page }) => {
  await playground.open("#v=2&board=3x3&squares=pairs&pieces=W@0,0+W:weight=9@0,2&objective=total");
  await playground.press("Traits of piece 1");
  await playground.type("Moves", "steps:0,1");
  await expect(page.locator("#kind-dialog .fault")).toContainText(/offsets:0,1 .* offsets:0,-1 /);
  await playground.type("Moves", "offsets:0,1");
  await expect(page.locator("#pieces .route").first()).toHaveText("0,0 → 0,1 → 0,2");
  await playground.press("Traits of piece 1");
  await expect(page.getByLabel("Moves", { exact: true })).toHaveValue("offsets:0,1");
  await playground.type("Weight", "2");
  await expect(page.locator("#pieces .cost").first()).toHaveText("2 × 2");
  await playground.agreesWith(await playground.copied("command"), "pairs");
  expect(await playground.copied("link")).toContain("steps:0,-1:weight=2@0,0");

  // Where squares have names, y is the rank.
  await playground.open("#v=2&board=3x3&pieces=W@a1+W:weight=9@a3&objective=total");
  await playground.press("Traits of piece 1");
  await playground.type("Moves", "offsets:0,1");
  await expect(page.locator("#pieces .route").first()).toHaveText("a1 → a2 → a3");
});

test("several places are the command's", async ({ playground, page }) => {
  await playground.type("Places", "2");
  await playground.asks("knightmeet meet a1 b8 h3 --places 2");
  await playground.agreesWith("knightmeet meet a1 b8 h3 --places 2");
  await expect(page.getByLabel("Heat map")).toBeDisabled();
  await playground.type("Places", "0");
  await expect(playground.message).toContainText("whole number from 1");
  await playground.choose("Then");
  await playground.stroke("d4");
  await expect(playground.message).toContainText("cannot go on as one");

  await playground.example("Three places");
  await expect(playground.headline).toHaveText("Meet in 3 places");
  const line = await playground.copied("command");
  await playground.agreesWith(line);
  expect(String(await playground.saved("SVG"))).toBe(output(line, "svg"));
});

test("a delay, a real weight and a goal to go on to are the command's", async ({
  playground,
  page,
}) => {
  await playground.press("Traits of piece 1");
  await page.getByLabel("Weight", { exact: true }).fill("1.5");
  await playground.type("Delay", "2");
  await expect(page.locator(".traits").first()).toHaveText("weight 1.5, delay 2");
  await playground.choose("Then");
  await playground.stroke("h8");
  const meet = "knightmeet meet knight:weight=1.5:delay=2@a1 b8 h3";
  await playground.asks(`${meet} --then knight@h8`);
  await playground.agreesWith(`${meet} --then h8`);
  expect(String(await playground.saved("SVG"))).toBe(output(`${meet} --then h8 --heat`, "svg"));

  await page.getByLabel("Kind of piece that goes on").selectOption("king");
  await playground.choose("Move");
  await playground.stroke("h8", "g7");
  await playground.agreesWith(`${meet} --then king@g7`);
  await playground.choose("Add");
  await playground.stroke("d1");
  await playground.agreesWith(`${meet} knight:weight=1.5:delay=2@d1 --then king@g7`);
  await playground.choose("Erase");
  for (const square of ["g7", "d1"]) await playground.stroke(square);
  await playground.asks(meet);
});
