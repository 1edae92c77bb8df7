import type { ApiUse, CodeNeeds } from "../../api/midp/Suite.ts";
import type { ClassFile } from "../../jvm/classfile/ClassFile.ts";
import { dotted, slashed } from "../../jvm/classfile/descriptors.ts";
import { JAVA_SE } from "../../jvm/host/HostTable.ts";
import { hostClassNamed } from "../../jvm/index.ts";
import { familyOf } from "./apis.ts";
import { classesNamedBy, membersNamedBy, stringsOf, usesFloatingPoint } from "./classFacts.ts";
import { levelOfClass, simpleName } from "./levels.ts";
import type { JarContents } from "./readJar.ts";

export interface JarStudy extends CodeNeeds {
  /** What it names and Candybar does not implement, each fit for a sentence: an API, or else a single class. */
  readonly lacking: readonly string[];
}

const studies = new WeakMap<JarContents, JarStudy>();

/** What a JAR needs, from its class files alone. The game may never reach some of it. */
export function studyJar(contents: JarContents): JarStudy {
  const study = studies.get(contents) ?? examine(contents);
  studies.set(contents, study);
  return study;
}

function examine({ classes }: JarContents): JarStudy {
  const files = classes.all();
  const named = [...new Set(files.flatMap(classesNamedBy))].filter((name) => !classes.has(name));
  const members = files.flatMap(membersNamedBy);
  const asksForClasses = members.some(({ owner, name }) => owner === "java/lang/Class" && name === "forName");
  const asked = asksForClasses ? files.flatMap(stringsOf).filter((text) => /^[\w.]+$/.test(text)) : [];
  const probed = new Set(asked.map((text) => familyOf(slashed(text))?.title ?? levelOfClass(slashed(text))));

  const uses = new Map<string, ApiUse & { names: string[] }>();
  const note = (title: string, api: ApiUse["api"], name: string) => {
    const use = uses.get(title) ?? { title, api, names: [], isProbed: probed.has(title) };
    if (!use.names.includes(name)) use.names.push(name);
    uses.set(title, use);
  };
  for (const name of named) {
    const [family, level] = [familyOf(name), levelOfClass(name)];
    if (family) note(family.title, family.api, simpleName(name));
    else if (level) note(level, level, simpleName(name));
    else if (hostClassNamed(name)?.table.api === JAVA_SE) note(JAVA_SE, undefined, simpleName(name));
  }
  for (const member of members) {
    const addition = classes.additionOf(member);
    if (addition) note(addition.level, addition.level, addition.title);
    const method = hostClassNamed(member.owner)?.ownMethod(member.name + member.descriptor);
    if (method?.isLater) note(JAVA_SE, undefined, method.title);
  }

  let floatUsers: (ClassFile | undefined)[] | undefined;
  return {
    apis: [...uses.values()],
    lacking: lackingOf(named),
    // This reads every instruction, and a phone that has floating point never asks.
    get floatingPoint() {
      floatUsers ??= [files.find(usesFloatingPoint)];
      return floatUsers[0] && dotted(floatUsers[0].name);
    },
  };
}

/** A family that is there in part goes by the classes that are not. */
function lackingOf(named: readonly string[]): string[] {
  const absent = named.filter((name) => !hostClassNamed(name) && (familyOf(name) || /^javax?\//.test(name)));
  const describe = (name: string) => {
    const family = familyOf(name);
    return family && !family.isImplemented ? family.title : dotted(name);
  };
  return [...new Set(absent.map(describe))];
}
