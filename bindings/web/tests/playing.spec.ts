// Searches that take a while, and answers that are played.

import { expect } from "@playwright/test";
import { test } from "./support/playground";

const BLUE = [0x00, 0x72, 0xb2];
const ORANGE = [0xd5, 0x5e, 0x00];
const MOVE_MS = 650;

test("a long search takes the old plan away, and says how long it may be", async ({
  playground,
  page,
}) => {
  const crowd = Array.from({ length: 6 }, (_, at) => `W@${at},0`).join("+");
  await playground.open(
    `#v=2&board=12x12&squares=pairs&pieces=${crowd}&collisions=off&objective=total`,
  );
  await expect(page.getByRole("button", { name: "Play" })).toBeEnabled();
  // The worker is held up, as a hard question would hold it.
  await Promise.all(page.workers().map((worker) => worker.evaluate(() => void (onmessage = null))));
  await playground.type("Square of piece 1", "9,9");
  await expect(playground.headline).toHaveText("Searching…");
  await expect(page.locator("#verdict p")).toHaveText("This may take up to 10 seconds.");
  await expect(page.getByRole("button", { name: "Play" })).toBeDisabled();
  await expect(page.locator("#pieces .cost").first()).toHaveText("");
});

test("pieces are played at their own speeds, after their delays", async ({ playground, page }) => {
  // They meet on c1 at time 6: the first takes 3 for a step, and the second waits until time 2.
  await playground.open(
    "#v=3&board=7x1&pieces=W:weight=3@a1+W:delay=2@g1&heat=off&objective=longest",
  );
  await expect(playground.headline).toHaveText("Meet on c1");
  const { scale } = await playground.view();
  const rim = async (square: string) => {
    const { x, y } = await playground.point(square);
    return { x: x - scale * 0.1, y: y - scale * 0.29 };
  };
  const [b1, f1, g1] = [await rim("b1"), await rim("f1"), await rim("g1")];
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await playground.press("Play");
  await page.clock.runFor(2 * MOVE_MS);
  expect(await playground.colourAt(g1)).toEqual(ORANGE);
  await page.clock.runFor(MOVE_MS);
  expect([await playground.colourAt(b1), await playground.colourAt(f1)]).toEqual([BLUE, ORANGE]);
});

test("in a paused plan, the tools act on what is seen", async ({ playground }) => {
  const pause = async (tool: string): Promise<void> => {
    await playground.open("#v=2&board=9x1&pieces=W@a1+W@i1&collisions=off&objective=longest");
    await playground.choose(tool);
    for (let step = 0; step < 2; step++) await playground.press("Step on");
  };
  const options = "--objective longest --no-collisions --board 9x1";
  await pause("Erase");
  await playground.stroke("a1");
  await playground.stroke("g1");
  await playground.asks(`knightmeet meet wazir@a1 ${options}`);
  await pause("Move");
  await playground.stroke("i1", "h1");
  await playground.stroke("c1", "d1");
  await playground.asks(`knightmeet meet wazir@d1 wazir@i1 ${options}`);
});
