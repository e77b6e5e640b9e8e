// The page, as a user handles it. A square is a name such as "d3", or "x,y" from the top left.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import type { Locator, Page } from "@playwright/test";
import { ask, squareName } from "./command";
import type { Pair } from "./command";

export interface Point {
  x: number;
  y: number;
}

/** The board's top left corner on the screen, and a square's side. */
export interface View extends Point {
  scale: number;
}

/** This runs in the page. */
export async function viewOf(canvas: HTMLElement): Promise<View> {
  await new Promise(requestAnimationFrame);
  const [x = 0, y = 0, scale = 0] = canvas.dataset.view?.split(" ").map(Number) ?? [];
  const box = canvas.getBoundingClientRect();
  return { x: box.x + x, y: box.y + y, scale };
}

export function centreOf(square: string, { x, y, scale }: View, height: number): Point {
  const [column = 0, row = 0] = square.includes(",")
    ? square.split(",").map(Number)
    : [square.charCodeAt(0) - 97, height - Number(square.slice(1))];
  return { x: x + (column + 0.5) * scale, y: y + (row + 0.5) * scale };
}

function hexCentreOf(pair: string, { x, y, scale }: View, grid: string): Point {
  const [column = 0, row = 0] = pair.split(",").map(Number);
  const [place, line] = grid.endsWith("r") ? [column, row] : [row, column];
  const isShoved = line % 2 === Number(grid.startsWith("odd"));
  const along = (place + (isShoved ? 1 : 0.5)) * scale;
  const across = ((1 + 1.5 * line) * scale) / Math.sqrt(3);
  return grid.endsWith("r") ? { x: x + along, y: y + across } : { x: x + across, y: y + along };
}

export class Playground {
  readonly board: Locator;
  readonly headline: Locator;
  readonly message: Locator;

  constructor(readonly page: Page) {
    this.board = page.getByRole("application", { name: "Board" });
    this.headline = page.locator("#verdict h2");
    this.message = page.locator("#message");
  }

  async open(link = ""): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`./${link}`);
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.page.locator("#verdict")).toHaveAttribute("aria-busy", "false");
  }

  async view(): Promise<View> {
    await this.settled();
    return this.board.evaluate(viewOf);
  }

  async point(square: string): Promise<Point> {
    const view = await this.view();
    const grid = await this.page.getByLabel("Grid").inputValue();
    if (grid) return hexCentreOf(square, view, grid);
    return centreOf(square, view, Number(await this.page.getByLabel("Height").inputValue()));
  }

  async hover(square: string): Promise<void> {
    const { x, y } = await this.point(square);
    await this.page.mouse.move(x, y);
  }

  /** Presses on the first square, and lets go on the last. */
  async stroke(first: string, ...rest: string[]): Promise<void> {
    await this.hover(first);
    await this.page.mouse.down();
    for (const square of rest) await this.hover(square);
    await this.page.mouse.up();
  }

  /** Presses each of some keys, which have spaces between them. */
  async keys(names: string): Promise<void> {
    for (const name of names.split(" ")) await this.page.keyboard.press(name);
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await this.board.press("Control+V");
  }

  async example(name: string): Promise<void> {
    const before = await this.headline.innerText();
    await this.page.getByRole("link", { name }).click();
    await expect(this.headline).not.toHaveText(before);
    await this.settled();
  }

  /** The canvas's red, green and blue near the bottom left corner of a square, clear of any mark. */
  async colourOf(square: string): Promise<number[]> {
    const [{ x, y }, { scale }] = [await this.point(square), await this.view()];
    return this.colourAt({ x: x - scale * 0.35, y: y + scale * 0.35 });
  }

  async colourAt(point: Point): Promise<number[]> {
    return this.board.evaluate((canvas: HTMLCanvasElement, at) => {
      const box = canvas.getBoundingClientRect();
      const pixel = canvas.getContext("2d")?.getImageData(at.x - box.x, at.y - box.y, 1, 1);
      return [...(pixel?.data.subarray(0, 3) ?? [])];
    }, point);
  }

  /** The page's question is this one. */
  async asks(line: string): Promise<void> {
    await this.settled();
    expect(await this.copied("command")).toBe(line);
  }

  async choose(name: string): Promise<void> {
    await this.page.getByRole("radio", { name }).check();
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async type(label: string, text: string): Promise<void> {
    const field = this.page.getByLabel(label, { exact: true }).filter({ visible: true });
    await field.and(this.page.locator("input")).fill(text);
    await this.page.keyboard.press("Enter");
  }

  async openMap(name: string, content: string | Buffer): Promise<void> {
    await this.pick("Open map…", { [name]: content });
  }

  /** Answers the browser's request for files, which `button` makes. */
  async pick(button: string, files: Record<string, string | Buffer>): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    const picked = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    }));
    await (await chooser).setFiles(picked);
  }

  async copied(what: "link" | "command"): Promise<string> {
    await this.press(`Copy ${what}`);
    await expect(this.message).toContainText(`The ${what} is copied`);
    await this.page.locator("#dismiss").dispatchEvent("click");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async saved(what: "SVG" | "PNG" | "map"): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.press(`Save ${what}`);
    return readFileSync(await (await download).path());
  }

  /** Saves the map in `folder`, under the name that the page gives it. */
  async saveMap(folder: string, button = "Save map"): Promise<string> {
    const saving = this.page.waitForEvent("download");
    await this.press(button);
    const download = await saving;
    await download.saveAs(join(folder, download.suggestedFilename()));
    return download.suggestedFilename();
  }

  /** The page shows the square, the costs and the routes that this command line prints. */
  async agreesWith(
    line: string,
    style: "names" | "pairs" = "names",
    folder?: string,
  ): Promise<void> {
    const printed = ask(line, folder);
    const { cost, square, places = [], onward } = printed;
    const routes = onward ? [...printed.routes, onward] : printed.routes;
    const name = (pair: Pair): string => squareName(printed, pair, style);
    const rounded = (it: number): string => it.toFixed(2).replace(".00", "");
    const step = (to: Pair, time: number, path: Pair[]): string =>
      String(to) === String(path[time - 1]) ? "wait" : name(to);
    await expect(this.page.locator("#pieces .cost")).toHaveText(
      routes.map(
        (it) =>
          rounded(it.cost) +
          (it.weight ? ` × ${it.weight}` : "") +
          (it.delay ? ` + ${it.delay}` : ""),
      ),
    );
    const trips = this.page.locator("#pieces details");
    const unfold = (open: boolean): Promise<void> =>
      trips.evaluateAll(
        (all, force) => all.forEach((it) => it.toggleAttribute("open", force)),
        open,
      );
    await unfold(true);
    await expect(trips.locator("p")).toHaveText(routes.map((it) => it.path.map(step).join(" → ")));
    await unfold(false);
    await expect(this.headline).toHaveText(
      places.length > 1
        ? `Meet in ${places.length} places`
        : `Meet on ${name(places[0]?.square ?? square)}`,
    );
    await expect(this.page.locator("#verdict p")).toHaveText(
      new RegExp(`^(Total cost|Longest trip) ${rounded(cost ?? NaN)}( ·|$)`),
    );
  }
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Every test also checks that the page throws nothing and asks nothing of another site. */
export const test = base.extend<{ playground: Playground }>({
  playground: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(String(baseURL))
      )
        faults.push(request.url());
    });
    await use(new Playground(page));
    expect(faults).toEqual([]);
  },
});
