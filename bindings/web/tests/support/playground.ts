// The page, as a user handles it. A square is a name such as "d3", or "x,y" from the top left.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import type { Locator, Page } from "@playwright/test";
import { ask } from "./command";
import type { Pair } from "./command";

export interface Point {
  x: number;
  y: number;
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

  /** The board's top left corner on the screen, and a square's side. */
  async view(): Promise<Point & { scale: number }> {
    await this.settled();
    return this.board.evaluate(async (canvas: HTMLElement) => {
      await new Promise(requestAnimationFrame);
      const [x = 0, y = 0, scale = 0] = canvas.dataset.view?.split(" ").map(Number) ?? [];
      const box = canvas.getBoundingClientRect();
      return { x: box.x + x, y: box.y + y, scale };
    });
  }

  async point(square: string): Promise<Point> {
    const { x, y, scale } = await this.view();
    const height = Number(await this.page.getByLabel("Height").inputValue());
    const [column = 0, row = 0] = square.includes(",")
      ? square.split(",").map(Number)
      : [square.charCodeAt(0) - 97, height - Number(square.slice(1))];
    return { x: x + (column + 0.5) * scale, y: y + (row + 0.5) * scale };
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
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open map…");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async copied(what: "link" | "command"): Promise<string> {
    await this.press(`Copy ${what}`);
    await expect(this.message).toContainText(`The ${what} is copied`);
    await this.press("Dismiss");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async saved(what: "SVG" | "PNG" | "map"): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.press(`Save ${what}`);
    return readFileSync(await (await download).path());
  }

  /** The page shows the square, the costs and the routes that this command line prints. */
  async agreesWith(
    line: string,
    style: "names" | "pairs" = "names",
    folder?: string,
  ): Promise<void> {
    const { cost, square, routes, origin, height } = ask(line, folder);
    const rank = (y: number): number => (origin === "top-left" ? height - y : y + 1);
    const name = ([x, y]: Pair): string =>
      style === "pairs" ? `${x},${y}` : `${String.fromCharCode(97 + x)}${rank(y)}`;
    const rounded = (it: number): string => it.toFixed(2).replace(".00", "");
    const trip = ({ moves, path }: (typeof routes)[number]): string =>
      moves === 0
        ? "stays where it is"
        : moves > 11
          ? `${moves} moves`
          : path.map(name).join(" → ");
    await expect(this.page.locator("#pieces .route")).toHaveText(routes.map(trip));
    await expect(this.page.locator("#pieces .cost")).toHaveText(
      routes.map((it) => rounded(it.cost)),
    );
    await expect(this.headline).toHaveText(`Meet on ${name(square)}`);
    await expect(this.page.locator("#verdict p")).toHaveText(
      new RegExp(`^(Total cost|Longest trip) ${rounded(cost ?? NaN)}( ·|$)`),
    );
  }
}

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
