// Keeps the address bar and the position in step.

import { readPieces } from "./engine/client";
import { readLink, writeLink } from "./link";
import { attempt } from "./message";
import { OPENING } from "./position";
import type { Position } from "./position";
import type { Store } from "./store";

/** Browsers ration changes of address, so a run of edits writes only its last. */
const SETTLE_MS = 200;
const LONGEST_LINK = 1_000_000;

export async function linkTo(position: Position): Promise<string> {
  const fragment = await writeLink(position);
  if (fragment.length > LONGEST_LINK) throw new Error("the map has too much detail for a link");
  return new URL(`#${fragment}`, location.href).href;
}

export async function openLink(store: Store, fragment: string): Promise<void> {
  store.open(await readLink(fragment, readPieces));
}

/** Opens the position in the address, and from then on follows both. */
export function followAddress(store: Store): void {
  let pending: ReturnType<typeof setTimeout> | undefined;
  /** As it was last read or written. A click changes it a moment before the page is told. */
  let known = location.href;

  async function write(): Promise<void> {
    const position = store.kept;
    const before = known;
    let address = location.pathname + location.search;
    try {
      address = await linkTo(position);
    } finally {
      const current = position === store.kept && before === location.href;
      if (current) {
        history.replaceState(null, "", address);
        known = location.href;
      }
    }
  }

  async function read(): Promise<Position> {
    clearTimeout(pending);
    known = location.href;
    return location.hash ? readLink(location.hash.slice(1), readPieces) : OPENING;
  }

  function follow(): void {
    attempt("This link cannot be opened", async () => store.open(await read()));
  }

  function writeOnChange(): void {
    store.on("history", () => {
      clearTimeout(pending);
      pending = setTimeout(() => attempt("The address cannot be set", write), SETTLE_MS);
    });
  }

  addEventListener("hashchange", follow);
  // A link to the present address changes no hash.
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.href === location.href) follow();
  });
  attempt("This link cannot be opened", async () => {
    let position = store.position;
    try {
      position = await read();
    } finally {
      store.start(position);
      writeOnChange();
    }
  });
}
