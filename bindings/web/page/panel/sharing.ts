// The position on its way out: as a link, a command, a picture or a map.

import { linkTo } from "../address";
import { commandFor } from "../command";
import { context2d, onClick } from "../dom";
import { Engine } from "../engine/client";
import { writeFields } from "../link";
import { mapName, savedMap } from "../mapfile";
import { attempt, note, remark } from "../message";
import type { Store } from "../store";

const PNG_LONGER_SIDE = 2048;

export function offerSharing(store: Store): void {
  const painter = new Engine();

  async function picture(): Promise<Blob> {
    return new Blob([await painter.call("picture", store.position)], { type: "image/svg+xml" });
  }

  function saveMap(): void {
    const { position } = store;
    attempt("No map was saved", () =>
      save(mapName(position.board), new Blob([savedMap(position.board, writeFields(position))])),
    );
  }

  function offer(selector: string, failure: string, action: () => unknown): void {
    onClick(selector, () => attempt(failure, action));
  }

  offer("#copy-link", "No link was copied", async () => {
    await copy(await linkTo(store.position));
    note("The link is copied.");
  });
  offer("#copy-command", "No command was copied", async () => {
    const { line, unsaved } = commandFor(store.position);
    await copy(line);
    if (!unsaved) note("The command is copied.");
    else
      remark([`The command is copied. It reads ${unsaved}.`], { label: "Save it", act: saveMap });
  });
  offer("#save-svg", "No picture was saved", async () => save("knightmeet.svg", await picture()));
  offer("#save-png", "No picture was saved", async () => {
    save("knightmeet.png", await rasterised(await picture()));
  });
  onClick("#save-map", saveMap);
}

async function copy(text: string): Promise<void> {
  if (!isSecureContext) throw new Error("browsers keep the clipboard from pages on plain HTTP");
  await navigator.clipboard.writeText(text);
}

function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function rasterised(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = PNG_LONGER_SIDE / Math.max(image.width, image.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  context2d(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("the browser could not make a PNG");
  return png;
}
