// What the page of 0.1.0 made: its links, its maps, its commands and their costs. Change none of them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ask, upgraded } from "./support/command";
import { test } from "./support/playground";

interface Released {
  name: string;
  link: string;
  command: string;
  cost?: number;
  map?: string;
}

const read = (name: string): string =>
  readFileSync(join(import.meta.dirname, "released", name), "utf8");

for (const { name, link, cost, map, ...released } of JSON.parse(
  read("positions.json"),
) as Released[]) {
  const command = upgraded(released.command);
  const style = link.includes("squares=pairs") ? "pairs" : "names";

  test(`the link "${name}" of 0.1.0 opens whole`, async ({ playground, page }) => {
    await playground.open(link);
    await playground.asks(command);
    expect(new URL(await playground.copied("link")).hash.replace(/&cells=[^&]*/, "")).toBe(
      link.replace("v=1", "v=2").replace(/&cells=[^&]*/, ""),
    );
    if (cost === undefined) {
      await expect(page.locator("#verdict p")).toContainText("visits 64 squares");
    } else {
      expect(ask(command).cost).toBeCloseTo(cost, 6);
      await playground.agreesWith(command, style);
    }
  });

  if (map === undefined) continue;
  test(`the map "${name}" of 0.1.0 opens under its pieces`, async ({ playground }) => {
    await playground.open(link.replace(/&cells=[^&]*/, ""));
    await playground.openMap("board.map", read(map));
    await playground.agreesWith(command, style);
    await expect(playground.message).toBeHidden();
  });
}
