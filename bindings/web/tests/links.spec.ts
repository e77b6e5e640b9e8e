import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { readLink } from "../page/link";
import { onMap } from "./support/command";
import { test } from "./support/playground";

// Links that people hold. Every later release must open them: add to this list, and change nothing.
const PINNED: [link: string, command: string][] = [
  ["#v=1&board=8x8&pieces=b2+d3+f4&objective=total", "knightmeet meet b2 d3 f4"],
  [
    "#v=1&board=12x9&pieces=camel@a1+%282,5%29@l9+BN@c4+steps:1,2/-1,2@f1&heat=off&objective=longest",
    "knightmeet meet camel@a1 '(2,5)@l9' BN@c4 steps:-1,2/1,2@f1 --objective longest --board 12x9",
  ],
  [
    "#v=1&board=4x4&cells=eJxjZIQCBggFAACRABA&pieces=horse@a1+king@d4&objective=total",
    "knightmeet meet horse@a1 king@d4 --board 4x4 --block b2",
  ],
  [
    "#v=1&board=5x4&squares=pairs&cells=eJxjZGRkYGRkBhGMnIxgwAAAASQAHA&pieces=octile@0,0+4,1&objective=total",
    "knightmeet meet octile@0,0 4,1 --piece knight --map - <<'MAP'\n...#.\n.3.#.\n..9..\n....#\nMAP",
  ],
  [
    "#v=1&board=6x5&pieces=&tour=king@c2&objective=total",
    "knightmeet tour --start king@c2 --board 6x5",
  ],
  [
    "#v=2&board=8x8&pieces=king:size=2:weight=3:corners=never@a2+h8&objective=total",
    "knightmeet meet king:size=2:weight=3:corners=never@a2 h8",
  ],
  [
    "#v=2&board=8x8&pieces=a1+c1&collisions=off&objective=longest",
    "knightmeet meet a1 c1 --objective longest --no-collisions",
  ],
  [
    "#v=2&board=8x8&pieces=a1&flow=wazir@b2+wazir@g7&objective=total",
    "knightmeet flow b2 g7 --piece wazir",
  ],
  [
    "#v=2&board=1x3&squares=pairs&pieces=steps:0,1@0,2+steps:0,-1@0,0&objective=longest",
    "knightmeet meet offsets:0,-1@0,2 offsets:0,1@0,0 --objective longest --map - <<'MAP'\n.\n.\n.\nMAP",
  ],
  [
    "#v=3&board=8x8&pieces=a1+king:weight=1.5:delay=2@h8+b7&places=2&objective=total",
    "knightmeet meet a1 king:weight=1.5:delay=2@h8 b7 --places 2",
  ],
  [
    "#v=3&board=3x2&grid=even-q&squares=pairs&pieces=hex@0,0+hex@2,0&then=hex@1,1&objective=total",
    "knightmeet meet hex@0,0 hex@2,0 --then hex@1,1 --grid even-q --map - <<'MAP'\n...\n...\nMAP",
  ],
];

for (const [link, command] of PINNED) {
  test(`${link} still opens`, async ({ playground }) => {
    await playground.open(link);
    expect(await playground.copied("command")).toBe(command);
    await expect(playground.headline).toHaveText(/^Meet (on|in)|^An? \w+ tour|^Flow to/);
  });
}

test("the address holds the position, and reopens it", async ({ playground, page }) => {
  await playground.open();
  await playground.stroke("a1", "c1");
  await playground.choose("Wall");
  await playground.stroke("d3", "d6");
  await playground.choose("Terrain");
  await playground.stroke("e2");
  await page.getByLabel("Kind of piece 2").selectOption("rook");
  await page.getByLabel("Heat map").uncheck();
  await playground.choose("Longest trip");
  const link = await playground.copied("link");
  await expect(page).toHaveURL(link);

  await playground.open(new URL(link).hash);
  const [open, walled] = ["........", "...#...."];
  const rows = [open, open, walled, walled, walled, walled, "....3...", open];
  await playground.agreesWith(onMap("knightmeet meet c1 R@b8 h3 --objective longest", rows));
  await expect(page.getByLabel("Heat map")).not.toBeChecked();
  expect(await playground.copied("link")).toBe(link);
});

test("a link opens, even as the last edit is written to the address", async ({
  playground,
  page,
}) => {
  // The browser tells the page of a new address in a task of its own, which a timer may precede.
  await page.addInitScript(() => {
    addEventListener("hashchange", (event) => event.stopImmediatePropagation(), { once: true });
  });
  await page.clock.install();
  await playground.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await playground.choose("Longest trip");
  await page.evaluate(() => {
    location.hash = "#v=1&board=6x5&pieces=&tour=king@c2&objective=total";
  });
  await page.clock.runFor(1000);
  await page.clock.resume();
  await page.evaluate(() => dispatchEvent(new Event("hashchange")));
  await expect(playground.headline).toHaveText(/tour/);
});

test("every example has an answer", async ({ playground, page }) => {
  await playground.open();
  const examples = await page.getByRole("navigation").getByRole("link").all();
  expect(examples.length).toBeGreaterThan(3);
  for (const example of examples.reverse()) {
    const before = await playground.headline.innerText();
    await example.click();
    await expect(playground.headline).not.toHaveText(before);
    await expect(playground.headline).toHaveText(/^Meet (on|in)|^A closed tour/);
  }
});

test("a question that takes long does not hold up the next", async ({ playground, page }) => {
  const crowd = Array.from({ length: 64 }, (_, at) => `QNN@${at * 32},${(at * at) % 2048}`).join(
    "+",
  );
  await page.goto(`./#v=1&board=2048x2048&squares=pairs&pieces=${crowd}&objective=total`);
  await expect(playground.headline).toHaveText("Searching…");
  await page.getByRole("link", { name: "Three knights" }).click();
  await playground.agreesWith("knightmeet meet a1 b8 h3");
});

test("a damaged link gets a message, and the position stays", async ({ playground, page }) => {
  const link = (middle: string): string => `v=1&${middle}&objective=total`;
  const cells = (costs: number[]): string =>
    deflateSync(Uint8Array.from(costs)).toString("base64url");
  const twoByOne = (packed: string): string => link(`board=2x1&cells=${packed}&pieces=a1`);
  const damaged: [string, string][] = [
    ["section-2", "no format version"],
    ["v=4&board=8x8", "its format, 4, is unknown"],
    ["v=2&board=8x8&pieces=a1&places=2&objective=total", "unknown or repeated"],
    ["v=3&board=8x8&pieces=a1&places=0&objective=total", "number of places"],
    ["v=3&board=8x8&pieces=a1&then=b1+c1&objective=total", "one goal"],
    ["v=3&board=8x8&grid=odd&pieces=0,0&objective=total", "grid can only be"],
    ["v=3&board=8x8&grid=odd-r&pieces=K@0,0&objective=total", "has hexes"],
    [link("board=8x8&pieces=a1&flow=b1"), "unknown or repeated"],
    ["v=2&board=8x8&pieces=&tour=a1&flow=b1&objective=total", "both a tour and a flow"],
    ["v=2&board=8x8&pieces=&flow=b1+king@c1&objective=total", "one kind of piece"],
    ["v=1&board=8x8&pieces=a1+b", "cut short"],
    [link("board=8&pieces=a1"), "no board size"],
    [link("board=99999x99999&pieces=a1"), "up to 2048 squares a side"],
    [link("board=8x8&pieces=a1&pieces=b1"), "unknown or repeated"],
    [link("board=8x8&pieces=i9"), "i9 is off the 8×8 board"],
    [link("board=8x8&pieces=3,2"), "have names"],
    [link("board=8x8&pieces=<img>@a1"), "<img>"],
    [link("board=8x8&pieces=a1&tour="), "one piece"],
    [link("board=8x8&pieces=a1&heat=on"), "heat can only be off"],
    [twoByOne(cells([0, 1])), "wall"],
    [twoByOne(cells([1])), "damaged"],
    [twoByOne(cells([1, 1, 1])), "damaged"],
    [twoByOne(cells([1, 10])), "damaged"],
    [twoByOne(`${cells([1, 2]).slice(0, -3)}zzz`), "damaged"],
    [twoByOne("%%%"), "damaged"],
  ];
  await playground.open("#v=1&board=8x8&pieces=b2+d3+f4&objective=total");
  for (const [fragment, complaint] of damaged) {
    await page.goto(`./#${fragment}`);
    await expect(playground.message).toContainText(complaint);
    await expect(page.locator("#message img")).toHaveCount(0);
    await playground.press("Dismiss");
  }
  await playground.agreesWith("knightmeet meet b2 d3 f4");

  await playground.open("#v=1&board=8x8");
  await expect(playground.message).toContainText("This link cannot be opened");
  await playground.agreesWith("knightmeet meet a1 b8 h3");
});

test("a link opens with the stop or the bracket that a sentence put after it", async ({
  playground,
}) => {
  for (const ending of [".", ")", ").", ">", "”,"]) {
    await playground.open(`#v=2&board=8x8&pieces=b2+d3&objective=longest${ending}`);
    await playground.asks("knightmeet meet b2 d3 --objective longest");
  }
  await playground.paste("(https://example.com/#v=2&board=8x8&pieces=c2+h8&objective=total).");
  await playground.agreesWith("knightmeet meet c2 h8");
});

test("a link that is cut short anywhere is refused", async () => {
  const anyPieces = () => Promise.resolve([{ kind: "knight", x: 0, y: 0 }]);
  for (const [link] of PINNED) {
    await readLink(link.slice(1), anyPieces);
    for (let end = 1; end < link.length; end++) {
      await expect(readLink(link.slice(1, end), anyPieces)).rejects.toThrow();
    }
  }
});
