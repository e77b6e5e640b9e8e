// The canvas's colours. They are defined in theme.css, for light and dark.

export type Rgb = readonly [red: number, green: number, blue: number];

const PIECE_COLOURS = 8;

export class Palette {
  readonly #style = getComputedStyle(document.documentElement);
  readonly font = this.#style.fontFamily;
  readonly ink = this.#read("ink");
  readonly faint = this.#read("faint");
  readonly line = this.#read("line");
  readonly halo = this.#read("halo");
  readonly accent = this.#read("accent");
  readonly terrain = this.#read("terrain");
  readonly wall = this.#read("wall");
  readonly squares = [this.#read("light-square"), this.#read("dark-square")] as const;
  readonly heat = this.#read("heat").split(",").map(rgb);
  readonly tour = this.#read("tour").split(",").map(rgb);
  readonly #pieces = Array.from({ length: PIECE_COLOURS }, (_, at) => this.#read(`piece-${at}`));
  readonly #letterings = this.#pieces.map((_, at) => this.#read(`on-piece-${at}`) || this.halo);

  piece(index: number): string {
    return this.#pieces[index % PIECE_COLOURS] ?? this.ink;
  }

  /** The colour of what is written on a piece's colour. */
  lettering(colour: string): string {
    const index = this.#pieces.indexOf(colour);
    return this.#letterings[index] ?? this.halo;
  }

  #read(name: string): string {
    return this.#style.getPropertyValue(`--${name}`).trim();
  }
}

/** Gives an element of the page a piece's colour, and that of what is written on it. */
export function tint({ style }: HTMLElement, index: number): void {
  style.setProperty("--colour", `var(--piece-${index % PIECE_COLOURS})`);
  style.setProperty("--lettering", `var(--on-piece-${index % PIECE_COLOURS}, var(--halo))`);
}

/** Reads `#rrggbb` or `#rgb`. */
export function rgb(colour: string): Rgb {
  const digits = colour.trim().slice(1);
  const value = parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (at: 0 | 1 | 2): number => Math.round(from[at] + (to[at] - from[at]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** The colour at `share`, from 0 to 1, of the way along evenly spaced stops. */
export function along(stops: readonly Rgb[], share: number): Rgb {
  const place = share * (stops.length - 1);
  const [from = [0, 0, 0], to = from] = stops.slice(Math.floor(place));
  return mix(from, to, place % 1);
}
