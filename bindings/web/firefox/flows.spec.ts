// The main flows in stock Firefox. Playwright drives only a build of its own, so Puppeteer does the
// driving here, over WebDriver BiDi.

import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import type { Browser, Page } from "puppeteer-core";
import { browserPath } from "../tests/support/browser";
import { ask, squareName } from "../tests/support/command";
import { centreOf, viewOf } from "../tests/support/playground";

class Tab {
  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {}

  async shows(selector: string, text: string): Promise<void> {
    const shown = (): Promise<string> => this.page.$eval(selector, (it) => it.textContent);
    await expect.poll(shown).toContain(text);
  }

  async click(selector: string): Promise<void> {
    await (await this.page.waitForSelector(selector, { visible: true }))?.click();
  }

  async hover(square: string): Promise<void> {
    await this.page.waitForSelector("#verdict[aria-busy=false]");
    const view = await this.page.$eval("canvas#board", viewOf);
    const height = await this.page.$eval("input#height", (it) => it.valueAsNumber);
    const { x, y } = centreOf(square, view, height);
    await this.page.mouse.move(Math.round(x), Math.round(y));
  }

  async stroke(tool: string, first: string, ...rest: string[]): Promise<void> {
    await this.page.click(`[value=${tool}]`);
    await this.hover(first);
    await this.page.mouse.down();
    for (const square of rest) await this.hover(square);
    await this.page.mouse.up();
  }

  async chord(key: "z" | "v"): Promise<void> {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  async copied(what: "link" | "command"): Promise<string> {
    await this.click(`#copy-${what}`);
    await this.page.waitForSelector("#message:not([hidden])");
    await this.shows("#message", `The ${what} is copied`);
    await this.page.$eval("button#dismiss", (it) => it.click());
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Clicks a button, and returns the path of the file that it saves. */
  async saved(selector: string, ending: string): Promise<string> {
    await this.click(selector);
    const whole = (): string[] =>
      readdirSync(this.folder)
        .map((name) => join(this.folder, name))
        .filter((path) => path.endsWith(ending) && statSync(path).size > 0);
    await expect.poll(whole).toHaveLength(1);
    return whole()[0] ?? "";
  }

  async openFile(path: string): Promise<void> {
    await (await this.page.$("input#map-file"))?.uploadFile(path);
  }

  /** The page shows the square and the cost that this command line prints. */
  async agreesWith(line: string, style: "names" | "pairs" = "names"): Promise<void> {
    const printed = ask(line, this.folder);
    await this.shows("#verdict h2", `Meet on ${squareName(printed, printed.square, style)}`);
    await this.shows("#verdict p", ` ${printed.cost?.toFixed(2).replace(".00", "") ?? "none"}`);
  }
}

const test = base.extend<{ tab: Tab }, { folder: string; firefox: Browser }>({
  folder: [
    async ({ browserName }, use) => {
      const folder = mkdtempSync(join(tmpdir(), `knightmeet-${browserName}-`));
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  firefox: [
    async ({ folder }, use) => {
      const browser = await launch({
        browser: "firefox",
        executablePath: browserPath("FIREFOX", ["firefox-esr", "firefox"]),
        defaultViewport: { width: 1280, height: 1000 },
        timeout: 90_000,
        extraPrefsFirefox: {
          "browser.download.folderList": 2,
          "browser.download.dir": folder,
          "browser.download.alwaysOpenPanel": false,
          "dom.events.testing.asyncClipboard": true,
        },
      });
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  tab: async ({ firefox, folder, baseURL }, use) => {
    const page = await firefox.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    await page.goto(baseURL ?? "");
    const tab = new Tab(page, folder);
    await tab.agreesWith("knightmeet meet a1 b8 h3");
    await use(tab);
    await page.close();
    expect(faults).toEqual([]);
  },
});

test("pieces are dragged and typed, walls painted, and both undone", async ({ tab }) => {
  await tab.stroke("move", "a1", "c4", "g7");
  await tab.agreesWith("knightmeet meet g7 b8 h3");
  await tab.stroke("wall", "d1", "d8");
  const walled = "--block 'd8 d7 d6 d5 d4 d3 d2 d1'";
  await tab.click("#pieces input");
  await tab.page.$eval("#pieces input", (it) => it.select());
  await tab.page.keyboard.type("a2\n");
  expect(await tab.copied("command")).toBe(`knightmeet meet a2 b8 h3 ${walled}`);
  await tab.agreesWith(`knightmeet meet a2 b8 h3 ${walled}`);
  await tab.chord("z");
  await tab.click("#undo");
  await tab.click("#redo");
  expect(await tab.copied("command")).toBe(`knightmeet meet g7 b8 h3 ${walled}`);
});

test("a link and a saved map give the position back", async ({ tab }) => {
  await tab.click("nav ::-p-text(Units that differ)");
  await tab.shows("#pieces", "weight");
  const command = await tab.copied("command");
  const link = await tab.copied("link");
  const map = await tab.saved("#save-map", ".map");
  const pasteLink = async (): Promise<void> => {
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), link);
    await tab.page.focus("#board");
    await tab.chord("v");
  };
  for (const open of [pasteLink, () => tab.openFile(map)]) {
    await tab.click("nav ::-p-text(Three knights)");
    await tab.agreesWith("knightmeet meet a1 b8 h3");
    await open();
    await tab.agreesWith(command);
    expect(await tab.copied("link")).toBe(link);
  }
  expect(statSync(await tab.saved("#save-png", ".png")).size).toBeGreaterThan(10_000);
});

test("a table asks what its cells mean, and a FEN opens", async ({ tab }) => {
  const table = join(tab.folder, "level.csv");
  writeFileSync(table, "0,0,0,1,0,0,0,0,0\n".repeat(8));
  await tab.openFile(table);
  await tab.shows("#cells-dialog .advice", "Say what each cell means");
  await tab.page.select("[aria-label='Meaning of 0']", "open");
  await tab.page.select("[aria-label='Meaning of 1']", "wall");
  await tab.shows("#cells-dialog .advice", "9×8 squares, with 8 walls");
  await tab.click("#cells-dialog .primary");
  const legend = "--piece knight --terrain 0=1 --terrain 1=wall";
  await tab.agreesWith(`knightmeet meet 0,7 1,0 7,5 --map level.csv ${legend}`, "pairs");

  await tab.click("#open-fen");
  await tab.page.type("#fen", "N4/2p2/5/4K\n");
  await tab.agreesWith("knightmeet meet --fen N4/2p2/5/4K");
});

test("a flow field, a tour and a queue are shown", async ({ tab }) => {
  await tab.stroke("flow", "e4");
  await tab.shows("#verdict h2", "Flow to e4");
  await tab.hover("e7");
  await tab.shows("#inspector", "cost 3, next e6");
  await tab.stroke("tour", "d4");
  await tab.shows("#verdict h2", "A closed tour");
  await tab.click("nav ::-p-text(Queue at a door)");
  await tab.click("#step-on");
  await tab.shows("#stepper", "Step 1 of");
  await tab.agreesWith(await tab.copied("command"));
});

test("the wheel zooms about the pointer", async ({ tab }) => {
  await tab.click("nav ::-p-text(Rooms)");
  await tab.shows("#verdict p", "Longest trip");
  await tab.hover("9,50");
  const view = () => tab.page.$eval("canvas#board", viewOf);
  const before = await view();
  await tab.page.mouse.wheel({ deltaY: -400 });
  await expect.poll(async () => (await view()).scale).toBeGreaterThan(before.scale * 1.5);
  const [from, to] = [centreOf("9,50", before, 64), centreOf("9,50", await view(), 64)];
  expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(before.scale);
});
