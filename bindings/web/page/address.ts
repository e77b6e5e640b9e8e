// Keeps the address bar and the position in step.

import { clerk } from "./engine/client";
import { readLink, writeLink } from "./link";
import { attempt } from "./message";
import { OPENING } from "./position";
import type { Position } from "./position";
import type { Store } from "./store";

/** Browsers ration changes of address, so a drag writes only its end. */
const SETTLE_MS = 200;
const LONGEST_LINK = 1_000_000;

export async function linkTo(position: Position): Promise<string> {
  const fragment = await writeLink(position);
  if (fragment.length > LONGEST_LINK) throw new Error("the map has too much detail for a link");
  return new URL(`#${fragment}`, location.href).href;
}

/** Opens the position in the address, and from then on follows both. */
export function followAddress(store: Store): void {
  let pending: ReturnType<typeof setTimeout> | undefined;

  async function write(): Promise<void> {
    const [position, before] = [store.position, location.href];
    let address = location.pathname + location.search;
    try {
      address = await linkTo(position);
    } finally {
      const current = position === store.position && before === location.href;
      if (current) history.replaceState(null, "", address);
    }
  }

  async function read(): Promise<Position> {
    clearTimeout(pending);
    if (!location.hash) return OPENING;
    return readLink(location.hash.slice(1), (board, text) => clerk.call("readPieces", board, text));
  }

  function writeOnChange(): void {
    store.on("position", () => {
      clearTimeout(pending);
      pending = setTimeout(() => attempt("The address cannot be set", write), SETTLE_MS);
    });
  }

  addEventListener("hashchange", () => {
    attempt("This link cannot be opened", async () => store.commit(await read()));
  });
  attempt("This link cannot be opened", async () => {
    let position = store.position;
    try {
      position = await read();
    } finally {
      store.amend(position);
      writeOnChange();
    }
  });
}
