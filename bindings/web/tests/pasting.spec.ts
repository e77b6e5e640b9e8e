import { expect } from "@playwright/test";
import { test } from "./support/playground";

const XIANGQI = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/1N2K2NR w";

test.beforeEach(({ playground }) => playground.open());

test("a FEN is typed, or pasted anywhere", async ({ playground, page }) => {
  const fen = "r1b1k1n1/2p5/8/3pP3/8/2N5/8/R3K2B w - - 0 1";
  await playground.press("Paste FEN…");
  await playground.type("FEN", "8/7");
  await expect(page.locator("#fen-dialog .fault")).toContainText("rank 1 has 7 squares");
  await playground.type("FEN", "9999999999/9999999999");
  await expect(page.locator("#fen-dialog .fault")).toContainText("up to 2048 squares a side");
  await page.getByLabel("Take Black's pieces").check();
  await playground.type("FEN", fen);
  await playground.agreesWith(`knightmeet meet --fen '${fen}' --side black`);

  await playground.paste(fen);
  await playground.agreesWith(`knightmeet meet --fen '${fen}'`);
});

test("other pasted text leaves the board alone", async ({ playground, page }) => {
  for (const text of ["hello", "42", "N", "https://example.com/a/b"]) {
    await playground.paste(text);
    await expect(playground.message).toContainText("neither a FEN nor a link");
    await playground.press("Dismiss");
  }
  await playground.paste("Big/Cat");
  await expect(page.getByLabel("FEN", { exact: true })).toHaveValue("Big/Cat");
  await playground.press("Cancel");
  await playground.asks("knightmeet meet a1 b8 h3");
});

test("a pasted link opens, from whatever site", async ({ playground }) => {
  await playground.paste(" https://example.com/#v=1&board=8x8&pieces=b2+d3+f4&objective=total\n");
  await playground.agreesWith("knightmeet meet b2 d3 f4");
  await playground.press("Paste FEN…");
  await playground.type("FEN", "#v=2&board=8x8&pieces=c2+h8&objective=total");
  await playground.agreesWith("knightmeet meet c2 h8");
  await playground.paste("#v=1&board=8x8&pieces=b2");
  await expect(playground.message).toContainText("cut short");
});

test("a xiangqi FEN says what its letters stand for", async ({ playground, page }) => {
  await playground.paste(XIANGQI);
  await expect(page.locator("#fen-dialog .advice")).toContainText("looks like xiangqi");
  await expect(page.getByLabel("Meaning of N")).toHaveValue("horse");
  await expect(page.getByLabel("Meaning of C")).toHaveValue("wall");
  await page.getByLabel("Meaning of C").selectOption("rook");
  await playground.press("Open");
  const letters = "--letter N=horse --letter K=wall --letter R=rook --letter C=rook";
  await playground.agreesWith(`knightmeet meet --fen '${XIANGQI}' ${letters}`);
});

test("a FEN with no piece says that the old ones are kept", async ({ playground, page }) => {
  await playground.press("Paste FEN…");
  await page.getByLabel("FEN", { exact: true }).fill("8/8/8/3pP3/8/8/8/8");
  await expect(page.locator("#fen-dialog .advice")).toContainText("No letter stands for a piece");
  await playground.press("Open");
  await expect(playground.message).toContainText("the present pieces are kept");
  await playground.asks("knightmeet meet a1 b8 h3 --block 'd5 e5'");
});

test("the dialog takes no word for a FEN", async ({ playground, page }) => {
  await playground.press("Paste FEN…");
  for (const text of ["hello", "e4", "rnbqkbnr", "yes/not"]) {
    await playground.type("FEN", text);
    const complaint = text.includes("/") ? "would be a wall" : "several ranks";
    await expect(page.locator("#fen-dialog .fault")).toContainText(complaint);
  }
  await playground.press("Cancel");
  await playground.asks("knightmeet meet a1 b8 h3");
});

test("a pasted FEN says that men became walls", async ({ playground }) => {
  await playground.paste("4k3/4p3/8/8/8/8/4P3/N3K3 w");
  await expect(playground.message).toContainText("3 men are now walls: all but White's pieces.");
});

test("the command for a pasted image carries its map", async ({ playground, page }) => {
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(9, 9);
    canvas.getContext("2d")?.fillRect(3, 0, 1, 7);
    await navigator.clipboard.write([new ClipboardItem({ "image/png": canvas.convertToBlob() })]);
  });
  await playground.board.press("Control+V");
  await expect(page.getByLabel("Width")).toHaveValue("9");
  const line = await playground.copied("command");
  expect(line).toContain("--map - ");
  await playground.agreesWith(line, "pairs");
});
