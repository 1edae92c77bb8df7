// Code that is being typed seldom compiles, so names and their types are found by pattern.

import { PLATFORM_CLASSES, STRING } from "../../../suite/java/model/platform.ts";
import { type ClassType, CONSTRUCTOR, is, listTypes, type Member } from "../../../suite/java/model/types.ts";

export interface Suggestion {
  label: string;
  type: "class" | "method" | "constant" | "variable" | "keyword";
  detail?: string;
  /** The package that a class must be imported from. */
  from?: string;
}

const KEYWORDS = `abstract boolean break byte case catch char class continue default do double else extends false final
  finally float for if implements import instanceof int interface long new null package private protected public return
  short static super switch synchronized this throw throws true try void volatile while`.split(/\s+/);
const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"/g;

const packageOf = (type: ClassType) => type.packageName.slice(0, -1).replaceAll("/", ".");
const isStandard = (type: ClassType) => /^(java\/|javax\/microedition\/(lcdui|midlet|rms|media|io)\/)/.test(type.name);

/** What may be typed after `before`, which is the file `text` up to the start of a word. */
export function suggestJava(text: string, before: string): Suggestion[] {
  const code = text.replace(COMMENTS_AND_STRINGS, '""');
  const ownNames = (code.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []).filter((word) => !KEYWORDS.includes(word));
  const typed = /^[\w$]*/.exec(text.slice(before.length))?.[0];
  // The word that is being typed counts only if it is also elsewhere.
  if (typed && ownNames.includes(typed)) ownNames.splice(ownNames.indexOf(typed), 1);
  const own = [...new Set(ownNames)].map((label): Suggestion => ({ label, type: "variable" }));
  const inherited = [...code.matchAll(/\bextends\s+(\w+)/g)].flatMap(([, name]) => membersOf(classNamed(name, code)));
  const chain = before.slice(-300).replace(COMMENTS_AND_STRINGS, '""');
  if (!/\.\s*$/.test(chain)) {
    const classes = [...PLATFORM_CLASSES.values()]
      .filter((type) => isStandard(type) || code.includes(packageOf(type)))
      .map(
        (type): Suggestion => ({ label: type.title, type: "class", detail: packageOf(type), from: packageOf(type) }),
      );
    return join([...classes, ...inherited, ...KEYWORDS.map((label): Suggestion => ({ label, type: "keyword" }))], own);
  }
  const owner = ownerOf(chain, code);
  return owner ? membersOf(owner.type, owner.isStatic) : join(inherited, own);
}

function join(known: readonly Suggestion[], own: readonly Suggestion[]): Suggestion[] {
  const labels = new Set(known.map(({ label }) => label));
  return [...known, ...own.filter(({ label }) => !labels.has(label))];
}

/** The API's class of the expression before the last dot, such as `Display.getDisplay(this).`. */
function ownerOf(chain: string, code: string): { type: ClassType; isStatic: boolean } | undefined {
  let flat = chain;
  while (/\([^()]*\)/.test(flat)) flat = flat.replace(/\([^()]*\)/g, "#");
  const links = /(?:(?:[\w$]+#?|"")\s*\.\s*)+$/.exec(flat)?.[0].match(/[\w$]+|""/g) ?? [];
  const [first, ...rest] = links[0] === "this" ? links.slice(1) : links;
  if (!first) return undefined;
  const named = classNamed(first, code);
  const declaration = new RegExp(`\\b([A-Z]\\w*)\\s+${first.replaceAll("$", "\\$")}\\s*[=;,()]`);
  let type = first === '""' ? STRING : (named ?? classNamed(declaration.exec(code)?.[1], code));
  for (const name of rest) {
    const ancestors = [...(type?.ancestors ?? [])];
    const result = ancestors
      .map((each) => each.methods.get(name)?.[0].result ?? each.fields.get(name)?.type)
      .find(Boolean);
    type = result?.kind === "class" ? result : undefined;
  }
  return type && { type, isStatic: named !== undefined && rest.length === 0 && !flat.trimEnd().endsWith("#.") };
}

/** Several packages have a class of one name, so the one that the code imports comes first. */
function classNamed(name: string | undefined, code: string): ClassType | undefined {
  const all = [...PLATFORM_CLASSES.values()].filter(({ title }) => title === name);
  return all.find((type) => code.includes(`${packageOf(type)}.`)) ?? all.find(isStandard);
}

function membersOf(type: ClassType | undefined, isStatic = false): Suggestion[] {
  const isOffered = (member: Member) =>
    member.name !== CONSTRUCTOR && !is(member, "private") && (!isStatic || is(member, "static"));
  const all = [...(type?.ancestors ?? [])].flatMap(({ fields, methods }): Suggestion[] => [
    ...[...fields.values()]
      .filter(isOffered)
      .map((field) => ({ label: field.name, type: "constant" as const, detail: field.type.title })),
    ...[...methods.values()]
      .flat()
      .filter(isOffered)
      .map(({ name, parameters, result }) => {
        return { label: name, type: "method" as const, detail: `(${listTypes(parameters)}) ${result.title}` };
      }),
  ]);
  return [...new Map(all.map((each) => [`${each.label} ${each.detail}`, each])).values()];
}
