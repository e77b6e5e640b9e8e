// Files as the engine reads them. It has no tables of encodings, since JavaScript has its own.

import { text } from "./checks.js";
import { failure, notThis } from "./errors.js";

/** Text, or the bytes of a file. */
export type Contents = string | Uint8Array | ArrayBuffer;

const BYTE_ORDER_MARKS = {
  "utf-8": [0xef, 0xbb, 0xbf],
  "utf-16le": [0xff, 0xfe],
  "utf-16be": [0xfe, 0xff],
};
const PNG = [0x89, 0x50, 0x4e, 0x47];
const BINARY_PGM = [0x50, 0x35];

export function isContents(value: unknown): value is Contents {
  return typeof value === "string" || value instanceof Uint8Array || value instanceof ArrayBuffer;
}

/** A copy, in UTF-8 if it is text. A byte-order mark overrides `encoding`. */
export function fileBytes(contents: unknown, encoding?: string): Uint8Array {
  if (!isContents(contents)) {
    throw notThis("give the file's text, or its bytes in a Uint8Array", contents);
  }
  if (typeof contents === "string") {
    return new TextEncoder().encode(contents.replace(/^\ufeff/, ""));
  }
  const bytes = new Uint8Array(contents instanceof Uint8Array ? contents : contents.slice(0));
  const opensWith = (mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => opensWith(mark));
  const label = marked?.[0] ?? encoding;
  if (label === undefined || opensWith(PNG) || opensWith(BINARY_PGM)) return bytes;
  return new TextEncoder().encode(decoder(text("encoding", label)).decode(bytes));
}

function decoder(label: string): TextDecoder {
  try {
    return new TextDecoder(label);
  } catch {
    const help = "use a label such as windows-1252, gbk, shift_jis or utf-16le";
    throw failure("bad-input", `${JSON.stringify(label)} is not an encoding`, help);
  }
}
