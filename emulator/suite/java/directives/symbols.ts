import type { Target } from "../Target.ts";

export type SymbolValue = string | number | boolean;

/** By name in lower case, since each project spelt `Nokia` in its own way. */
export type Symbols = ReadonlyMap<string, SymbolValue>;

/** What NetBeans calls the APIs that have a name as well as a number. */
const ALIASES: Readonly<Record<string, string>> = { jsr135: "MMAPI", jsr120: "WMA", jsr205: "WMA", jsr184: "M3G" };

/** The symbols that `//#if` sees: the handset's, under NetBeans' names, and then the user's own. */
export function symbolsOf(device?: Target, defines: Readonly<Record<string, SymbolValue>> = {}): Symbols {
  const all = { DefaultConfiguration: true, ...(device && handsetSymbols(device)), ...defines };
  return new Map(Object.entries(all).map(([name, value]) => [name.toLowerCase(), value]));
}

function handsetSymbols({ id, screen, platform }: Target): Record<string, SymbolValue> {
  const words = id.split("-");
  const flags = [
    words.join("_"),
    words.slice(0, -1).join(""),
    ...platform.apis.flatMap((api) => [api.replaceAll("-", ""), ALIASES[api] ?? ""]),
    platform.midp === "1.0" ? "MIDP1" : "MIDP2",
    platform.cldc === "1.0" ? "CLDC10" : "CLDC11",
    screen.colors > 2 ? "ColorScreen" : "",
    screen.touch ? "TouchScreen" : "",
  ];
  return {
    ...Object.fromEntries(flags.filter(Boolean).map((name) => [name, true])),
    MIDP: platform.midp,
    CLDC: platform.cldc,
    ScreenWidth: screen.width,
    ScreenHeight: screen.height,
    ScreenColorDepth: Math.log2(screen.colors),
  };
}

/** The value in `NAME=VALUE`. With none, the symbol is simply defined. */
export function readSymbolValue(text = "true"): SymbolValue {
  if (/^(true|false)$/.test(text)) return text === "true";
  return /^-?\d+$/.test(text) ? Number(text) : text.replace(/^(["'])(.*)\1$/, "$2");
}
