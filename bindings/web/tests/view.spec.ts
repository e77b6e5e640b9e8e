// What is in sight, and whether it can be read.

import { expect } from "@playwright/test";
import { ask, cityRows, movingAiMap, output } from "./support/command";
import { PHONE, test } from "./support/playground";

test("the wheel zooms about the pointer, and another map is shown whole", async ({
  playground,
  page,
}) => {
  // The board is narrower than its frame, so there is room to drift.
  await page.setViewportSize({ width: 1700, height: 700 });
  await playground.open("#v=1&board=256x256&squares=pairs&pieces=0,0&heat=off&objective=total");
  const whole = await playground.view();
  await playground.hover("20,200");
  const aim = await playground.point("20,200");
  for (let turn = 0; turn < 4; turn++) {
    const { scale } = await playground.view();
    await page.mouse.wheel(0, -200);
    await expect.poll(async () => (await playground.view()).scale).toBeGreaterThan(scale);
  }
  const [now, { scale }] = [await playground.point("20,200"), await playground.view()];
  expect(Math.hypot(now.x - aim.x, now.y - aim.y)).toBeLessThan(scale);

  await playground.openMap("city.map", movingAiMap(cityRows(256)));
  await expect.poll(() => playground.view()).toEqual(whole);
});

for (const [device, options] of Object.entries({
  "a laptop": { viewport: { width: 1100, height: 520 } },
  "a phone": PHONE,
})) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test("opening brings the board and the answer into sight", async ({ playground, page }) => {
      await playground.open();
      const marsh = page.getByRole("link", { name: "Marsh" });
      const openings = [
        () => marsh.dispatchEvent("click"),
        () => playground.openMap("small.map", "N..\n..K\n"),
        async () => {
          await playground.press("Paste FEN…");
          await playground.type("FEN", "N2/3/2K");
        },
      ];
      for (const open of openings) {
        await page.getByText("Keys on the board").scrollIntoViewIfNeeded();
        await expect(playground.headline).not.toBeInViewport();
        await open();
        await expect(playground.headline).toBeInViewport({ ratio: 1 });
        await expect(playground.board).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}

test("squares that not all can reach keep the chequer, and a key says so", async ({
  playground,
  page,
}) => {
  const board = "#v=1&board=8x8&pieces=D@a1+D@c1";
  await playground.open(`${board}&heat=off&objective=total`);
  const colours = async (): Promise<number[][]> => [
    await playground.colourOf("f6"),
    await playground.colourOf("f7"),
  ];
  const plain = await colours();
  expect(plain[0]).not.toEqual(plain[1]);
  await playground.open(`${board}&objective=longest`);
  expect(await colours()).toEqual(plain);
  await expect(page.locator("#legend p")).toHaveText(/longest trip if they meet there.*Chequer/);
  await expect(page.locator("#terrain-key")).toBeHidden();
  await playground.example("Marsh");
  await expect(page.locator("#terrain-key")).toBeVisible();
  await expect(page.getByRole("heading", { name: "The best square has the lowest" })).toBeVisible();
});

test("a long route unfolds in full", async ({ playground, page }) => {
  await playground.open("#v=1&board=26x26&pieces=W@a1+Q@z26&objective=longest");
  await page.getByLabel("Kind of piece 2").selectOption("wazir");
  const [route] = ask("knightmeet meet W@a1 W@z26 --board 26 --objective longest").routes;
  await page.getByText("25 moves").first().click();
  const text = page.locator("#pieces details p").first();
  expect((await text.filter({ hasText: "→" }).innerText()).split(" → ")).toHaveLength(
    route?.path.length ?? 0,
  );
  expect(await text.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
});

test("every named kind has a figure of its own", async ({ playground, page }) => {
  await playground.open();
  const options = await page.getByLabel("Kind of piece 1").locator("option").allInnerTexts();
  const kinds = [...options.filter((name) => name !== "other…"), "BN", "2,5"];
  await playground.open(`#v=1&board=8x8&pieces=${kinds.join("@a1+")}@a1&objective=total`);
  const figures = await page.locator(".token").evaluateAll((all) => all.map((it) => it.getHTML()));
  expect(kinds.length).toBeGreaterThan(16);
  expect(new Set(figures).size).toBe(kinds.length);
});

test("an engine that cannot be loaded is reported in plain words", async ({ page }) => {
  for (const status of [200, 404]) {
    await page.route("**/*.wasm", (route) => route.fulfill({ status, body: "<!doctype html>" }));
    await page.goto("./");
    await expect(page.locator("#verdict p")).toContainText("the engine could not be loaded");
    await expect(page.locator("body")).not.toContainText("magic word");
  }
});

test("pieces have numbers, and the colours of a saved picture", async ({ playground, page }) => {
  const squares = Array.from("abcdefgh", (file) => `${file}1`);
  await playground.open(`#v=2&board=8x8&pieces=${squares.join("+")}&objective=total`);
  await expect(page.locator("#pieces .number")).toHaveText(Array.from("12345678"));
  const colours = await page
    .locator(".token")
    .evaluateAll((tokens) => tokens.map((it) => getComputedStyle(it).backgroundColor));
  const drawn = output(`knightmeet meet ${squares.join(" ")}`, "svg").match(/#[\da-f]{6}/g) ?? [];
  const channels = (hex: string): string => Buffer.from(hex.slice(1), "hex").join(", ");
  const last = [...new Set(drawn.reverse())].reverse().map((hex) => `rgb(${channels(hex)})`);
  expect(last.filter((colour) => colours.includes(colour))).toEqual(colours);
});

test("tied squares are named, and no meeting leaves nothing to unfold", async ({
  playground,
  page,
}) => {
  await playground.open("#v=2&board=3x1&pieces=W@a1+W@c1&objective=total");
  await expect(playground.headline).toHaveText("Meet on a1");
  await expect(page.locator("#verdict p")).toHaveText("Total cost 2 · ties with b1 and c1");
  await expect(page.locator("#pieces summary").first()).toBeVisible();
  await playground.open("#v=2&board=2x2&pieces=B@a1+B@a2&objective=total");
  await expect(playground.headline).toHaveText("They cannot meet");
  await expect(page.locator("#pieces summary").first()).toBeHidden();
});

test.describe("on a narrow phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("a long hint is clear of the tools and the board", async ({ playground, page }) => {
    await playground.open(
      "#v=2&board=8x8&pieces=K:size=2:weight=30:corners=one@c3&objective=total",
    );
    const box = async (selector: string) =>
      await page.locator(selector).evaluate((it) => it.getBoundingClientRect());
    for (const tool of await page.locator("#tools input").all()) {
      await tool.check();
      const hint = await box("#hint");
      expect(hint.top).toBeGreaterThanOrEqual((await box("#tools")).bottom);
      expect(hint.bottom).toBeLessThanOrEqual((await box("#board")).top);
    }
  });

  test("a finger beside the board scrolls, and one on it does not", async ({
    playground,
    page,
  }) => {
    await playground.open("#v=2&board=3x8&pieces=a1+b8&objective=total");
    const session = await page.context().newCDPSession(page);
    const scrolledFrom = async ({ x, y }: { x: number; y: number }): Promise<number> => {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
      });
      for (const up of [30, 60, 90]) {
        await session.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x, y: y - up }],
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await playground.view();
      return page.evaluate(() => scrollY);
    };
    const middle = await playground.point("b3");
    expect(await scrolledFrom(middle)).toBe(0);
    expect(await scrolledFrom({ x: 350, y: middle.y })).toBeGreaterThan(0);
  });

  test("on its side, it shows the board and the answer together", async ({ playground, page }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    await playground.open();
    for (const part of ["#verdict", "#board", "#tools", "#undo"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    expect((await playground.view()).scale).toBeGreaterThan(32);
  });
});
