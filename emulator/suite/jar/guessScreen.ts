import { imageSize, type Size } from "./imageSize.ts";
import type { JarContents } from "./readJar.ts";

export interface ScreenGuess extends Size {
  /** A sentence. */
  readonly reason: string;
  /** A stated size may mean the whole LCD. An image has to fit on the Canvas. */
  readonly isStated: boolean;
}

const SIZE_ATTRIBUTE = /(display|screen)-?(size|resolution)$/i;
const SIZE = /(?<!\d)(\d{2,3})\s*[x×х*,]\s*(\d{2,3})(?!\d)/i;

/** The screens that games were commonly made for. */
const SCREENS: readonly Size[] = [
  ...["96x65", "101x80", "128x128", "128x160", "132x176", "176x208", "176x220"],
  ...["208x208", "240x320", "320x240", "240x400", "400x240", "360x640", "640x360"],
].flatMap((text) => sizeIn(text) ?? []);
/** A backdrop may leave this much of the height to the phone's own bars. */
const BARS = 0.2;

function sizeIn(text: string): Size | undefined {
  const [width, height] = (SIZE.exec(text) ?? []).slice(1).map(Number);
  return width >= 84 && height >= 48 ? { width, height } : undefined;
}

/** The screen that a JAR was made for, if anything in it tells. */
export function guessScreen({ attributes, fileName, resources }: JarContents): ScreenGuess | undefined {
  const lg = ["Width", "Height"].map((side) => attributes.get(`LGE-MIDlet-Target-LCD-${side}`)).join("x");
  const statements = [
    ...[...attributes].filter(([key]) => SIZE_ATTRIBUTE.test(key)).map(([, value]) => ["descriptor", value]),
    ["descriptor", lg],
    ["file name", fileName],
    ["name", attributes.get("MIDlet-Name") ?? ""],
  ];
  for (const [source, text] of statements) {
    const size = sizeIn(text);
    if (size) return { ...size, isStated: true, reason: `Its ${source} says ${size.width}×${size.height}.` };
  }
  const size = backdropOf([...resources.values()].flatMap((bytes) => imageSize(bytes) ?? []));
  return size && { ...size, isStated: false, reason: `It has a picture of ${size.width}×${size.height}.` };
}

/** The largest image in the shape of a screen. One that is exactly a screen's size goes before one that is near it. */
function backdropOf(images: readonly Size[]): Size | undefined {
  const fitting = (slack: number) =>
    images.filter(({ width, height }) =>
      SCREENS.some(
        (screen) => width === screen.width && height <= screen.height && height >= screen.height * (1 - slack),
      ),
    );
  const area = ({ width, height }: Size) => width * height;
  const [backdrop] = [0, BARS].flatMap((slack) => fitting(slack).sort((a, b) => area(b) - area(a)));
  // At 128 pixels and below, it is as likely a sheet of tiles, if there is anything wider.
  return backdrop?.width <= 128 && images.some(({ width }) => width > backdrop.width) ? undefined : backdrop;
}
