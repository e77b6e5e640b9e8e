// "Show the search".

import { expect } from "@playwright/test";
import type { Page } from "@playwright/test";
import { ask, cellsOf, output, squareName } from "./support/command";
import { PHONE, test } from "./support/playground";

/** The texts of a table's squares, row by row from the top. */
function squares(page: Page, table: number): Promise<string[]> {
  return page.locator("#lesson table").nth(table).locator("td").allTextContents();
}

function printed(line: string): string[] {
  const { rows } = JSON.parse(output(line, "json")) as { rows: (number | null)[][] };
  return rows.reverse().flatMap((row) => row.map((cost) => String(cost ?? "")));
}

test("the waves spread, the tables add up, and the least square lights up", async ({
  playground,
  page,
}) => {
  const starts = ["b2", "d3", "f4"];
  const trips = starts.map((start) => printed(`knightmeet distances ${start}`));
  const title = page.locator("#lesson h2");
  await playground.open(`#v=2&board=8x8&pieces=${starts.join("+")}&objective=total`);
  await playground.press("Show the search");
  await expect(title).toHaveText("Each piece searches alone");

  for (let radius = 1; radius <= Math.max(...trips.flat().map(Number)); radius++) {
    await playground.keys("Enter");
    await expect(title).toHaveText(`The waves reach cost ${radius}`);
    for (const [piece, trip] of trips.entries()) {
      const wave = trip.map((cost) => (Number(cost) <= radius ? cost : ""));
      expect(await squares(page, piece)).toEqual(wave);
    }
  }
  let sums = Array<number>(64).fill(0);
  for (const [piece, trip] of trips.entries()) {
    await playground.press("Next");
    await expect(title).toHaveText(`Add table ${piece + 1}`);
    sums = sums.map((sum, index) => sum + Number(trip[index]));
    expect(await squares(page, 3)).toEqual(sums.map(String));
  }
  await playground.press("Next");
  await expect(title).toHaveText("The least is 2, on d3");
  await expect(page.locator("#lesson td.marked")).toHaveText(["1", "0", "1", "2"]);
  await expect(page.locator("#lesson p")).toContainText(/192 squares.*262,144 positions/);
  await playground.press("Back");
  await expect(title).toHaveText("Add table 3");
  await playground.press("Close");
  await expect(title).toBeHidden();
});

test("the last table follows the objective and the weights", async ({ playground, page }) => {
  await playground.open("#v=2&board=5x1&pieces=W:weight=3@a1+W@e1&objective=longest");
  await playground.press("Show the search");
  await page.getByRole("slider", { name: "Step of the search" }).press("End");
  await expect(page.locator("#lesson h2")).toHaveText("The least is 3, on b1");
  expect(await squares(page, 2)).toEqual(["4", "3", "6", "9", "12"]);
});

test("pieces that cannot meet leave the last table empty", async ({ playground, page }) => {
  await playground.open("#v=2&board=2x2&pieces=B@a1+B@a2&objective=total");
  await playground.press("Show the search");
  await page.getByRole("slider", { name: "Step of the search" }).press("End");
  await expect(page.locator("#lesson h2")).toHaveText("They cannot meet");
  expect(await squares(page, 2)).toEqual(["", "", "", ""]);
  await expect(page.locator("#lesson td.marked")).toHaveCount(0);
});

test("a board that is too large to show is refused", async ({ playground }) => {
  await playground.open("#v=2&board=17x8&pieces=a1+b2&objective=total");
  await playground.press("Show the search");
  await expect(playground.message).toContainText("room for 16×16 squares and 8 pieces");
});

test("it tells of weights, delays, terrain and ties", async ({ playground, page }) => {
  const pieces = "W:weight=2:delay=1@a1+W:weight=2@e1";
  await playground.open(
    `#v=3&board=5x1&cells=${cellsOf(["3...."])}&pieces=${pieces}&objective=total`,
  );
  const printed = ask(await playground.copied("command"));
  const text = page.locator("#lesson p");
  await playground.press("Show the search");
  await playground.press("Next");
  await expect(text).toContainText("A tinted one costs");
  await expect(page.locator(".tally td").first()).toHaveAttribute("data-terrain", "3");
  await page.getByRole("slider", { name: "Step of the search" }).press("End");
  await expect(page.locator("#lesson h2")).toHaveText("The least is 9, on b1, c1, d1 and e1");
  await expect(text).toContainText(
    `the answer names ${squareName(printed, printed.square, "names")}`,
  );
  await expect(page.locator(".tally caption")).toHaveText("Total of table 1 × 2 + 1 + table 2 × 2");
  await playground.keys("ArrowLeft ArrowLeft");
  await expect(text).toContainText("multiplied by its weight, 2, and raised by its delay, 1");
});

for (const [device, options] of Object.entries({ "a laptop": {}, "a phone": PHONE })) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test("the title and the total stay in sight, and numbers stay apart", async ({
      playground,
      page,
    }) => {
      const pieces = Array.from(
        "abcdefgh",
        (file, rank) => `octile@${file}${1 + ((rank * 3) % 8)}`,
      );
      await playground.open(`#v=2&board=8x8&pieces=${pieces.join("+")}&objective=total`);
      await playground.press("Show the search");
      await page.getByRole("slider", { name: "Step of the search" }).press("End");
      await playground.press("Back");
      for (const part of ["#lesson h2", ".tally table", ".added", "#lesson .next"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
      }
      const gaps = await page.locator("#lesson td").evaluateAll((cells) =>
        cells.map((cell) => {
          const text = new Range();
          text.selectNodeContents(cell);
          return cell.getBoundingClientRect().width - text.getBoundingClientRect().width;
        }),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(5);
    });
  });
}
