import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOTS = ["../../midlets", "../learn/lessons"].map((path) => fileURLToPath(new URL(path, import.meta.url)));

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, row by row. */
  readonly data: Uint8Array;
}

/**
 * Reads a picture from text: a palette with one `CHARACTER rrggbb` or `CHARACTER clear` to a line, a blank line, then
 * a row of characters for each row of pixels.
 */
export function parseArt(text: string, name: string): Picture {
  const palette = new Map<string, number[]>();
  const data: number[] = [];
  let width = 0;
  let height = 0;
  let inRows = false;
  for (const [index, untrimmed] of text.split("\n").entries()) {
    const line = untrimmed.trim();
    const fault = (cause: string) => new Error(`${name}, line ${index + 1}: ${cause}`);
    if (line === "") {
      inRows = palette.size > 0;
    } else if (inRows) {
      width ||= line.length;
      height++;
      if (line.length !== width) throw fault(`the row has ${line.length} pixels, but the first has ${width}`);
      for (const character of line) {
        const color = palette.get(character);
        if (!color) throw fault(`"${character}" is not in the palette`);
        data.push(...color);
      }
    } else {
      const [, character, hex] = /^(\S)\s+(?:([0-9a-f]{6})|clear)$/i.exec(line) ?? [];
      if (!character) throw fault('expected a character and then "rrggbb" or "clear"');
      palette.set(character, hex ? [...Buffer.from(hex, "hex"), 255] : [0, 0, 0, 0]);
    }
  }
  if (height === 0) throw new Error(`${name}: no rows of pixels follow the palette`);
  return { width, height, data: Uint8Array.from(data) };
}

/** Each picture in a game's or a lesson's art/ folder, with the path of the PNG that it becomes. */
export function readAllArt(): { picture: Picture; pngPath: string }[] {
  return ROOTS.flatMap((root) => readdirSync(root).map((name) => join(root, name))).flatMap((owner) => {
    const folder = join(owner, "art");
    const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".txt")) : [];
    return files.map((file) => ({
      picture: parseArt(readFileSync(join(folder, file), "utf8"), `${basename(owner)}/art/${file}`),
      pngPath: join(owner, "res", `${basename(file, ".txt")}.png`),
    }));
  });
}
