import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { decodeText } from "../../cldc/io/charsets.ts";
import { UnsupportedEncodingException } from "../../cldc/io/exceptions.ts";

// The syntax that vCard 2.1 and 3.0 and vCalendar 1.0 have in common.

export interface Line {
  /** In capitals, and without its group. */
  readonly name: string;
  /** The value of each parameter, in capitals. */
  readonly words: readonly string[];
  /** With quoted-printable undone. */
  readonly value: string;
}

const LINE_LENGTH = 72;
const QUOTED = /^[^:]*QUOTED-PRINTABLE/i;

/** What is not a property is passed over. */
export function parseLines(text: string): Line[] {
  const rows = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const lines: Line[] = [];
  let isModern = false;
  for (let at = 0; at < rows.length; ) {
    const parts = [rows[at++]];
    const isQuoted = QUOTED.test(parts[0]);
    for (; at < rows.length && parts[0] !== ""; at++) {
      const last = parts[parts.length - 1];
      if (isQuoted && last.endsWith("=")) parts.splice(-1, 1, last.slice(0, -1), rows[at]);
      else if (/^[ \t]/.test(rows[at])) parts.push(isModern ? rows[at].slice(1) : rows[at]);
      else break;
    }
    const whole = parts.join("");
    const colon = whole.indexOf(":");
    if (colon < 0) continue;
    const [name, ...parameters] = whole.slice(0, colon).toUpperCase().split(";");
    const words = parameters.flatMap((one) => one.slice(one.indexOf("=") + 1).split(",")).map(bare);
    const charset = parameters.find((one) => one.startsWith("CHARSET="))?.slice("CHARSET=".length);
    const value = isQuoted ? unquote(whole.slice(colon + 1), charset) : whole.slice(colon + 1);
    const line = { name: bare(name.slice(name.lastIndexOf(".") + 1)), words, value };
    if (line.name === "VERSION") isModern = isModernVersion(value);
    lines.push(line);
  }
  return lines;
}

const bare = (word: string) => word.replaceAll('"', "").trim();

/** Later versions escape with backslashes, where the earlier use quoted-printable. */
export const isModernVersion = (version: string): boolean => !["1.0", "2.1"].includes(version.trim());

function unquote(text: string, charset = "UTF-8"): string {
  const bytes = text
    .split(/=([\da-f]{2})/i)
    .flatMap((part, at) => (at % 2 ? Number.parseInt(part, 16) : [...utf8fromStringLoose(part)]));
  try {
    return decodeText(Uint8Array.from(bytes), charset);
  } catch (error) {
    if (error instanceof UnsupportedEncodingException) return unquote(text);
    throw error;
  }
}

export function formatLine({ name, words, value }: Line, isModern: boolean): string {
  const head = [name, ...words].join(";");
  if (isModern) return `${fold(`${head}:${value}`)}\r\n`;
  if (words.includes("ENCODING=BASE64")) return `${head}:\r\n ${fold(value)}\r\n\r\n`;
  if (/^[ -~]*$/.test(value)) return `${head}:${value}\r\n`;
  const quoted = Array.from(utf8fromStringLoose(value), (byte, at) => {
    const isPlain = byte > 32 && byte < 127 && byte !== 61;
    const text = isPlain ? String.fromCharCode(byte) : `=${byte.toString(16).toUpperCase().padStart(2, "0")}`;
    return at % (LINE_LENGTH / 3) === 0 && at > 0 ? `=\r\n${text}` : text;
  });
  return `${head};CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:${quoted.join("")}\r\n`;
}

const fold = (text: string) => text.match(new RegExp(`.{1,${LINE_LENGTH}}`, "gsu"))?.join("\r\n ") ?? "";

export const escapeText = (text: string, isModern: boolean): string =>
  isModern ? text.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n") : text.replace(/[\\;]/g, "\\$&");

export const unescapeText = (text: string, isModern: boolean): string =>
  text.replace(isModern ? /\\([\\;,:nN])/g : /\\([\\;])/g, (_, letter) => (/n/i.test(letter) ? "\n" : letter));

/** At each of the `separators` that is not escaped. */
export function splitValue(value: string, separators: string, isModern: boolean): string[] {
  const parts = [""];
  for (const [token] of value.matchAll(/\\?./gs)) {
    if (separators.includes(token)) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => unescapeText(part, isModern));
}

export const formatDate = (date: number): string => new Date(date).toISOString().replace(/[-:]|\.\d+/g, "");

/** A time with no zone is local, `utcOffset` minutes ahead of UTC. */
export function parseDate(text: string, utcOffset: number): number | undefined {
  const parts = /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)(?:\.\d+)?(Z|([+-]\d\d):?(\d\d))?)?$/i.exec(
    text.trim(),
  );
  if (!parts) return undefined;
  const [year, month, day, hour, minute, second, , zoneHours, zoneMinutes] = parts.slice(1).map((part) => +part || 0);
  const offset = parts[7] ? 60 * zoneHours + (parts[7][0] === "-" ? -zoneMinutes : zoneMinutes) : utcOffset;
  return new Date(0).setUTCFullYear(year, month - 1, day) + ((hour * 60 + minute - offset) * 60 + second) * 1000;
}
