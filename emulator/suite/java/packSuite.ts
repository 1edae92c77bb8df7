import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { zipSync } from "fflate";
import { slashed } from "../../jvm/classfile/descriptors.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { didYouMean } from "../../kernel/didYouMean.ts";
import { listedMidlets, type MidletEntry, parseDescriptor } from "../descriptor.ts";
import { findMidlets } from "../jar/findMidlets.ts";
import { JarClasses } from "../jar/JarClasses.ts";
import { studyJar } from "../jar/studyJar.ts";

const MANIFEST = "META-INF/MANIFEST.MF";
/** A manifest's lines are wrapped at this many bytes. */
const LINE_BYTES = 70;
/** With a date of its own, the same files always give the same JAR. */
const MADE = new Date(2006, 0, 1);
/** What describes a JAR that was built before. */
const STALE = /^MIDlet-(Jar-|Certificate-)|^Manifest-Version$/i;

export interface SuiteParts {
  /** By path, with no leading slash. */
  readonly resources?: ReadonlyMap<string, Uint8Array>;
  /** A JAD or a manifest. What it leaves out is worked out from the classes. */
  readonly descriptor?: Uint8Array | string;
  /** What the suite is called, if the descriptor does not say. Otherwise it is named after its first MIDlet. */
  readonly name?: string;
  /** The JAR's file name, for the JAD. */
  readonly fileName?: string;
  /** The source file of the MIDlet that is to come first, such as `Main.java`, if the descriptor does not list it. */
  readonly mainFile?: string;
}

export interface PackedSuite {
  readonly jar: Uint8Array;
  readonly jad: Uint8Array;
  readonly fileName: string;
}

/** Makes a JAR and its JAD from the class files that `compileJava` gave. Throws `BadInput` if there is no MIDlet. */
export function packSuite(classFiles: ReadonlyMap<string, Uint8Array>, parts: SuiteParts = {}): PackedSuite {
  const resources = [...(parts.resources ?? [])].filter(([path]) => path.toUpperCase() !== MANIFEST);
  const files = new Map([...resources, ...classFiles].sort(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0)));
  const attributes = describe(files, parts);
  const lines = [...attributes].map(([name, value]) => `${name}: ${value}`);
  const manifest = textOf(["Manifest-Version: 1.0", ...lines].flatMap(wrap));
  const jar = zipSync(Object.fromEntries([[MANIFEST, manifest], ...files]), { mtime: MADE });
  const fileName = parts.fileName ?? `${attributes.get("MIDlet-Name")?.replace(/[^\p{L}\p{N}._-]+/gu, "-")}.jar`;
  const jad = textOf([...lines, `MIDlet-Jar-URL: ${encodeURIComponent(fileName)}`, `MIDlet-Jar-Size: ${jar.length}`]);
  return { jar, jad, fileName };
}

const textOf = (lines: readonly string[]) => utf8fromStringLoose(lines.map((line) => `${line}\r\n`).join(""));

function wrap(line: string): string[] {
  const lines = [""];
  for (const character of line) {
    if (utf8fromStringLoose(lines[lines.length - 1] + character).length > LINE_BYTES) lines.push(" ");
    lines[lines.length - 1] += character;
  }
  return lines;
}

function describe(
  resources: ReadonlyMap<string, Uint8Array>,
  { descriptor = "", name, mainFile }: SuiteParts,
): Map<string, string> {
  const bytes = typeof descriptor === "string" ? utf8fromStringLoose(descriptor) : descriptor;
  const given = new Map([...parseDescriptor(bytes)].filter(([key, value]) => value !== "" && !STALE.test(key)));
  const classes = new JarClasses(resources);
  const midlets = chooseMidlets(given, classes, mainFile);
  const { apis, floatingPoint } = studyJar({ fileName: "", size: 0, attributes: given, resources, classes, midlets });
  const needs = (level: string) => apis.some(({ api }) => api === level);
  // Projects tend to call their MIDlet the same, and the name decides whose record stores it opens.
  const [first] = midlets;
  const suiteName =
    given.get("MIDlet-Name") ??
    (midlets.length === 1 && !/^(main|midlet)$/i.test(first.name)
      ? first.name
      : name?.replace(/[\p{Cc}\s,]+/gu, " ").trim() || first.name);
  return new Map([
    ["MIDlet-Name", suiteName],
    ["MIDlet-Vendor", "Unknown"],
    ["MIDlet-Version", "1.0"],
    ...midlets.map(
      ({ name, icon, className }, index) => [`MIDlet-${index + 1}`, `${name}, ${icon}, ${className}`] as const,
    ),
    ["MicroEdition-Configuration", floatingPoint || needs("CLDC 1.1") ? "CLDC-1.1" : "CLDC-1.0"],
    ["MicroEdition-Profile", needs("MIDP 2.0") || needs("the media API") ? "MIDP-2.0" : "MIDP-1.0"],
    ...[...given].filter(([key]) => !/^MIDlet-\d+$/i.test(key)),
  ]);
}

/** Those that the descriptor lists, or else all. The one in `mainFile` comes first. */
function chooseMidlets(attributes: ReadonlyMap<string, string>, classes: JarClasses, mainFile?: string): MidletEntry[] {
  const all = findMidlets(new Map([...attributes].filter(([key]) => !/^MIDlet-\d+$/i.test(key))), classes);
  if (all.length === 0)
    throw new BadInput(
      "the sources have no MIDlet: a class that extends MIDlet, is not abstract, and has a constructor with no parameters",
    );
  const listed = listedMidlets(attributes);
  const stray = listed.find(({ className }) => !classes.has(slashed(className)));
  if (stray) {
    const hint = didYouMean(
      stray.className,
      all.map(({ className }) => className),
    );
    throw new BadInput(`the descriptor names the MIDlet ${stray.className}, which is not among the sources${hint}`);
  }
  const sourceOf = ({ className }: MidletEntry) =>
    classes.all().find(({ name }) => name === slashed(className))?.sourceFile;
  const main = [...listed, ...all].find((midlet) => sourceOf(midlet) === mainFile);
  const others = (listed.length > 0 ? listed : all).filter(({ className }) => className !== main?.className);
  return main ? [main, ...others] : others;
}
