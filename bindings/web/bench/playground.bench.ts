// The playground's targets: a drag within one frame, and a small download.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { cityRows, onMap } from "../tests/support/command";
import { test } from "../tests/support/playground";

const FRAME_MS = 1000 / 60;
const MOST_BYTES = 1_000_000;
const SIDE = 64;

const BOARDS = {
  open: Array<string>(SIDE).fill(".".repeat(SIDE)),
  walled: cityRows(SIDE),
};
const CREWS = {
  "3 knights": ["63,5", "30,63"],
  "8 mixed pieces": ["K@63,5", "R@30,63", "octile@0,40", "Q@63,63", "W@0,9", "NN@63,30", "nN@9,63"],
};

for (const [ground, rows] of Object.entries(BOARDS)) {
  for (const [crew, others] of Object.entries(CREWS)) {
    test(`a drag on ${ground} ${SIDE}×${SIDE} with ${crew}`, async ({ playground, page }) => {
      const costs = Uint8Array.from(rows.join(""), (cell) => Number(cell === "."));
      const cells = deflateSync(costs).toString("base64url");
      const board = `board=${SIDE}x${SIDE}&squares=pairs&cells=${cells}`;
      await playground.open(`#v=1&${board}&pieces=0,0+${others.join("+")}&objective=total`);
      const stopwatch = await page.evaluateHandle(timeAnswers);
      const { x, y, scale } = await playground.view();

      await playground.hover("0,0");
      await page.mouse.down();
      const forth = Array.from({ length: SIDE - 1 }, (_, step) => step + 1);
      const columns = [...forth, ...forth.map((step) => SIDE - 1 - step)];
      for (const column of columns) {
        await page.mouse.move(x + (column + 0.5) * scale, y + scale / 2);
        await stopwatch.evaluate((it) => it.lap);
      }
      await playground.agreesWith(onMap(`knightmeet meet 0,0 ${others.join(" ")}`, rows), "pairs");

      const times = (await stopwatch.evaluate((it) => it.times)).sort((a, b) => a - b);
      const [median = NaN, slow = NaN, worst = NaN] = [0.5, 0.95, 1].map(
        (share) => times[Math.floor(share * (times.length - 1))],
      );
      expect(times).toHaveLength(columns.length);
      const figures = Object.entries({ median, "95th percentile": slow, worst });
      console.log(figures.map(([name, ms]) => `${name} ${ms.toFixed(1)} ms`).join(", "));
      expect(slow).toBeLessThan(FRAME_MS);
    });
  }
}

test("the download", () => {
  const entries = readdirSync(join(import.meta.dirname, "../dist"), {
    recursive: true,
    withFileTypes: true,
  });
  const files = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`${files.length} files, ${(bytes / 1000).toFixed(0)} kB with gzip`);
  expect(files.some((file) => file.endsWith(".wasm"))).toBe(true);
  expect(bytes).toBeLessThan(MOST_BYTES);
});

/** In the page: times each move of the pointer until its answer is in pixels and laid out. */
function timeAnswers(): { times: number[]; lap: Promise<void> } {
  const stopwatch = { times: [] as number[], lap: Promise.resolve() };
  const verdict = document.querySelector("#verdict") ?? document.body;
  const pen = document.querySelector("canvas")?.getContext("2d");
  let moved = NaN;
  let endLap: (() => void) | undefined;
  const startLap = (): void => {
    moved = performance.now();
    stopwatch.lap = new Promise((resolve) => (endLap = resolve));
  };
  addEventListener("pointermove", startLap, { capture: true });
  new MutationObserver(() => {
    if (verdict.ariaBusy === "true") return;
    // Reading a pixel and a box makes the browser finish the drawing that it has put off.
    pen?.getImageData(0, 0, 1, 1);
    verdict.getBoundingClientRect();
    stopwatch.times.push(performance.now() - moved);
    endLap?.();
  }).observe(verdict, { attributeFilter: ["aria-busy"] });
  return stopwatch;
}
