// Checks on JavaScript's values, which WebAssembly would silently round or wrap.

import { failure, notThis } from "./errors.js";

/** Refuses an option that is not `known`, since a misspelt one would change the answer. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) {
    throw notThis(`the last argument holds the options, as in { ${known[0] ?? ""}: … }`, options);
  }
  for (const name in options) {
    if (known.includes(name)) continue;
    throw failure("bad-input", `\`${name}\` is not an option here`, `use ${known.join(", ")}`);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw notThis(`${name} must be a string`, value);
  return value;
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw notThis(`${name} must be true or false`, value);
  return value;
}

export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  const choice = choices.find((it) => it === value);
  if (choice === undefined) throw notThis(`${name} must be "${choices.join('" or "')}"`, value);
  return choice;
}

export function positive(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 1) return value;
  throw notThis(`${name} must be a whole number from 1`, value);
}

export function numeric(name: string, value: unknown): number {
  if (typeof value !== "number") throw notThis(`${name} must be a number`, value);
  return value;
}

export function seconds(value: unknown): number {
  if (typeof value === "number" && value > 0) return value;
  throw notThis("timeLimit must be more than 0 seconds", value);
}

export function limit(value: unknown): number {
  if (typeof value === "number" && value >= 0) return value;
  throw notThis("within must be a cost of 0 or more", value);
}

/** The items of an iterable. A longer one than `most` is refused, so an endless one ends. */
export function items(expected: string, value: unknown, most: number): unknown[] {
  const isIterable = typeof value === "object" && value !== null && Symbol.iterator in value;
  if (!isIterable || value instanceof Map) throw notThis(expected, value);
  const all = [];
  for (const item of value as Iterable<unknown>) {
    if (all.push(item) <= most) continue;
    const summary = `the list is past the limit of ${most.toLocaleString("en")} items`;
    throw failure("refused", summary, "list fewer");
  }
  return all;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}
