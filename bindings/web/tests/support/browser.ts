import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The installed browser that `variable` names, or else the first of `names` on the PATH. */
export function browserPath(variable: string, names: string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? places.find((place) => existsSync(place));
  if (found) return found;
  throw new Error(`there is no ${names.join(" or ")} on the PATH: install it, or set ${variable}`);
}
