// The knightmeet command, which the package must agree with.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "../../..");
const PROGRAM = resolve(ROOT, process.env.KNIGHTMEET ?? "target/debug/knightmeet");

export function printed(line, format, input) {
  const words = [...line.split(" "), "--format", format];
  const { status, stdout, stderr, error } = spawnSync(PROGRAM, words, { input, encoding: "utf8" });
  if (status !== 0 && status !== 1) throw error ?? new Error(`${line}\n${stderr}`);
  return stdout;
}

export function asked(line, input) {
  return JSON.parse(printed(line, "json", input));
}
