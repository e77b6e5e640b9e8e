// Runs the manual's examples. A line `code; // value` must give that value.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const manual = readFileSync(new URL("../../../docs/javascript.md", import.meta.url), "utf8");

test("the manual's examples are true", async () => {
  const script = Array.from(manual.matchAll(/^```js\n(.*?)^```/gms), ([, block]) => block)
    .join("")
    .replaceAll('"knightmeet"', JSON.stringify(import.meta.resolve("knightmeet")))
    .replace(/^(.*); \/\/ throws (".*")$/gm, "assert.throws(() => $1, { kind: $2 });")
    .replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
  assert(script.match(/^assert\./gm).length > 20);
  const module = `import assert from "node:assert/strict";\n${script}`;
  await import(`data:text/javascript,${encodeURIComponent(module)}`);
});
