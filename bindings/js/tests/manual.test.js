// Runs the manual's examples. A line `code; // value` must give that value.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (page) => readFileSync(new URL(page, import.meta.url), "utf8");

/** Returns how many values it checked. */
async function runExamples(page) {
  const script = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), ([, block]) => block)
    .join("")
    .replaceAll('"knightmeet"', JSON.stringify(import.meta.resolve("knightmeet")))
    .replace(/^(.*); \/\/ throws (".*")$/gm, "assert.throws(() => $1, { kind: $2 });")
    .replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
  const module = `import assert from "node:assert/strict";\n${script}`;
  await import(`data:text/javascript,${encodeURIComponent(module)}`);
  return script.match(/^assert\./gm).length;
}

test("the manual's examples are true", async () => {
  assert((await runExamples(read("../../../docs/javascript.md"))) > 20);
});

test("the page for a registry is true, and has no links", async () => {
  const page = read("../README.md");
  assert.equal(await runExamples(page), 2);
  assert(!page.includes("]("));
});
