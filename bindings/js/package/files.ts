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
/** `P4`, `P5` and `P6`. */
const BINARY_NETPBM = [0x34, 0x35, 0x36].map((digit) => [0x50, digit]);
/** What the bytes 0x80 to 0x9F are in Windows-1252. Node 20 decodes them as Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export function isContents(value: unknown): value is Contents {
  // Unlike `instanceof`, tags hold for values from another realm, such as a frame or a test runner.
  const tag = Object.prototype.toString.call(value);
  const isBytes = ArrayBuffer.isView(value) && tag === "[object Uint8Array]";
  return typeof value === "string" || isBytes || tag === "[object ArrayBuffer]";
}

/** A copy, in UTF-8 if it is text. A byte-order mark overrides `encoding`. */
export function fileBytes(contents: unknown, encoding?: string): Uint8Array {
  if (!isContents(contents)) {
    throw notThis("give the file's text, or its bytes in a Uint8Array", contents);
  }
  if (typeof contents === "string") {
    return new TextEncoder().encode(contents.replace(/^\ufeff/, ""));
  }
  const bytes = new Uint8Array(ArrayBuffer.isView(contents) ? contents : contents.slice(0));
  const opensWith = (mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => opensWith(mark));
  const label = marked?.[0] ?? encoding;
  if (label === undefined || [PNG, ...BINARY_NETPBM].some(opensWith)) return bytes;
  return new TextEncoder().encode(decoded(bytes, decoder(text("encoding", label))));
}

function decoded(bytes: Uint8Array, decoder: TextDecoder): string {
  const all = decoder.decode(bytes);
  if (decoder.encoding !== "windows-1252") return all;
  return all.replace(/[\x80-\x9f]/g, (sign) => WINDOWS_1252.charAt(sign.charCodeAt(0) - 0x80));
}

function decoder(label: string): TextDecoder {
  try {
    return new TextDecoder(label);
  } catch {
    const help = "use a label such as windows-1252, gbk, shift_jis or utf-16le";
    throw failure("bad-input", `${JSON.stringify(label)} is not an encoding`, help);
  }
}
