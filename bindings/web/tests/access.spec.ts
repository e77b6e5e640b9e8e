import { expect } from "@playwright/test";
import type { Page } from "@playwright/test";
import { ask } from "./support/command";
import { PHONE, test } from "./support/playground";
import type { Point } from "./support/playground";

test("the keyboard alone moves, paints, adds and removes", async ({ playground, page }) => {
  await playground.open();
  await page.getByRole("radio", { name: "Move" }).focus();
  await playground.keys("Tab Enter ArrowUp ArrowRight ArrowRight Enter");
  await playground.agreesWith("knightmeet meet c2 b8 h3");
  const { routes } = ask("knightmeet meet c2 b8 h3 --among c2");
  await expect(page.locator("#inspector li")).toHaveText(routes.map((it) => String(it.cost)));
  await playground.keys("Enter Shift+ArrowUp");
  await playground.agreesWith("knightmeet meet c8 b8 h3");
  await playground.keys("Escape n n Delete");
  await playground.agreesWith("knightmeet meet c2 h3");
  await playground.keys("Shift+Tab Shift+Tab ArrowRight Tab Tab Tab ArrowDown Space");
  await playground.keys("Shift+Tab Shift+Tab Shift+Tab ArrowRight Tab Tab ArrowRight Space");
  expect(await playground.copied("command")).toBe("knightmeet meet c2 h3 b7 --block c7");
});

test("the board follows the system from light to dark", async ({ playground, page }) => {
  const brightness = (): Promise<number> =>
    playground.board.evaluate((canvas: HTMLCanvasElement) => {
      const { data = [] } = canvas.getContext("2d")?.getImageData(300, 100, 300, 400) ?? {};
      const greens = [...data].filter((_, at) => at % 4 === 1);
      return greens.reduce((sum, green) => sum + green) / greens.length;
    });
  await playground.open();
  expect(await brightness()).toBeGreaterThan(160);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(brightness).toBeLessThan(120);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Puts fingers down on the first points, slides them to the second, and lifts them. */
  async function swipe(page: Page, from: Point[], to: Point[]): Promise<void> {
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a finger drags and inspects, and nothing overflows", async ({ playground, page }) => {
    await playground.open();
    await swipe(page, [await playground.point("a1")], [await playground.point("f6")]);
    await playground.agreesWith("knightmeet meet f6 b8 h3");
    const { x, y } = await playground.point("c4");
    await page.touchscreen.tap(x, y);
    await expect(page.locator("#inspector strong")).toHaveText("c4");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("two fingers zoom, and paint nothing", async ({ playground, page }) => {
    await playground.open("#v=1&board=26x26&pieces=a1+z26&objective=total");
    await playground.choose("Wall");
    const points = (...squares: string[]) => Promise.all(squares.map((it) => playground.point(it)));
    const { scale } = await playground.view();
    await swipe(page, await points("k13", "o13"), await points("g13", "s13"));
    await expect.poll(async () => (await playground.view()).scale).toBeCloseTo(scale * 3, 0);
    expect(await playground.copied("command")).toBe("knightmeet meet a1 z26 --board 26x26");
  });
});
