// The position on its way out: as a link, a command, a picture or a map.

import { linkTo } from "../address";
import { SAVED_MAP, commandLine, needsSavedMap } from "../command";
import { context2d, onClick } from "../dom";
import { Engine } from "../engine/client";
import { attempt, note } from "../message";
import { mapText } from "../spelling";
import type { Store } from "../store";

const PNG_LONGER_SIDE = 2048;

export function offerSharing(store: Store): void {
  const painter = new Engine();

  async function picture(): Promise<Blob> {
    return new Blob([await painter.call("picture", store.position)], { type: "image/svg+xml" });
  }

  function offer(selector: string, failure: string, action: () => unknown): void {
    onClick(selector, () => attempt(failure, action));
  }

  offer("#copy-link", "No link was copied", async () => {
    await copy(await linkTo(store.position));
    note("The link is copied.");
  });
  offer("#copy-command", "No command was copied", async () => {
    const { position } = store;
    await copy(commandLine(position));
    const advice = needsSavedMap(position.board) ? ` Save the map too: it reads ${SAVED_MAP}.` : "";
    note(`The command is copied.${advice}`);
  });
  offer("#save-svg", "No picture was saved", async () => save("knightmeet.svg", await picture()));
  offer("#save-png", "No picture was saved", async () => {
    save("knightmeet.png", await rasterised(await picture()));
  });
  offer("#save-map", "No map was saved", () => {
    save(SAVED_MAP, new Blob([mapText(store.position.board)]));
  });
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
