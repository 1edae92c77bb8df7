import { decodeImage } from "../../../raster/codecs/decodeImage.ts";
import type { Surface } from "../../../raster/Surface.ts";
import { centreOf, looksLike, pixelAt } from "../../checking/pixels.ts";
import { point, scenario } from "../../checking/scenario.ts";

const CAPTION = 0x60ffc0;
/** Between them they use all ten digits. */
const SCORES = ["2006", "3385", "4764", "6143", "7522", "8901", "10280"];

/** Every whole digit of the strip that is on the screen, in reading order. */
function readDigits(screen: Surface, strip: Surface): string {
  const width = strip.width / 10;
  const shows = (digit: number, left: number, top: number) => {
    for (let y = 0; y < strip.height; y++) {
      for (let x = 0; x < width; x++) {
        if (!looksLike(pixelAt(screen, left + x, top + y), pixelAt(strip, digit * width + x, y))) return false;
      }
    }
    return true;
  };
  let text = "";
  for (let top = 0; top + strip.height <= screen.height; top++) {
    for (let left = 0; left + width <= screen.width; left++) {
      for (let digit = 0; digit < 10; digit++) if (shows(digit, left, top)) text += digit;
    }
  }
  return text;
}

export const bitmapFont = scenario((launch, suite) => {
  const png = suite.resources.get("digits.png");
  if (!png) throw new Error("the suite lacks the lesson's digits.png");
  const strip = decodeImage(png);
  const phone = launch("sony-ericsson-t610");
  phone.advance(500);
  const hasCaption = centreOf(phone.screenshot(), CAPTION) !== undefined;
  const readings = SCORES.map((score) => {
    const seen = readDigits(phone.screenshot(), strip);
    phone.play("0:5", 400);
    return { score, seen };
  });
  const wrong = readings.find(({ score, seen }) => seen !== score);
  const missing = phone.whole.all("limit").find(({ code }) => code === "missing-api");

  return [
    point("The score shows in the strip's digits", !wrong, {
      yes: `It read rightly from ${SCORES[0]} to ${SCORES.at(-1)}.`,
      no: `With a score of ${wrong?.score}, the screen showed ${wrong?.seen || "no whole digit of the strip"}. Each \`drawImage\` needs a window exactly one digit in size.`,
    }),
    point("The caption still shows", hasCaption, {
      yes: "The green words are there.",
      no: "The green caption is gone. A clip lasts until the next `setClip`, so open it again after the digits.",
    }),
    point("It needs only MIDP 1.0", !missing, { yes: "The T610 has all that it uses.", no: missing?.message ?? "" }),
  ];
});
