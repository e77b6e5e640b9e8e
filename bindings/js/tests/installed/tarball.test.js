// Installs the tarball outside the checkout, and uses it with no set-up, as a new user would.
// Vite and the browser's driver are the playground's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const ANSWER = "d3 2 5 6";

const source = resolve(import.meta.dirname, "../..");
const fromPlayground = createRequire(join(source, "../web/package.json"));
const [{ chromium }, vite] = ["@playwright/test", "vite"].map((name) => fromPlayground(name));

const root = mkdtempSync(join(tmpdir(), "knightmeet-"));
after(() => rmSync(root, { recursive: true }));
const run = (cwd, command, ...words) => execFileSync(command, words, { cwd, encoding: "utf8" });

run(source, "npm", "pack", "--silent", "--pack-destination", root);
const [tarball] = readdirSync(root);
cpSync(join(import.meta.dirname, "app"), root, { recursive: true });
writeFileSync(join(root, "package.json"), '{ "type": "module" }');
run(root, "npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);

test("its types check, and it runs in Node", () => {
  const tsc = join(source, "node_modules/.bin/tsc");
  run(
    root,
    tsc,
    "ask.ts",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--outDir",
    "out",
  );
  const script = 'import { ask } from "./out/ask.js"; console.log(ask());';
  assert.equal(run(root, "node", "--input-type=module", "--eval", script).trim(), ANSWER);
});

test("it can be required", () => {
  const script = 'require("knightmeet").meet("b2 d3 f4").name';
  assert.equal(run(root, "node", "--print", script).trim(), "d3");
});

const config = { root, configFile: false, logLevel: "error" };
const host = { host: "127.0.0.1" };
const SERVERS = {
  "development server": async () => (await vite.createServer({ ...config, server: host })).listen(),
  build: () => vite.build(config).then(() => vite.preview({ ...config, preview: host })),
};

for (const [name, serve] of Object.entries(SERVERS)) {
  test(`it runs in a page and in a worker, through Vite's ${name}`, async (context) => {
    const server = await serve();
    const executablePath = process.env.CHROMIUM ?? run(root, "which", "chromium").trim();
    context.after(() => server.close());
    const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    for (const id of ["page", "worker"]) {
      assert.equal(await page.locator(`#${id}:not(:empty)`).textContent(), ANSWER);
    }
  });
}
