import type { Api } from "../../api/midp/device/apis.ts";
import type { ApiUse, CodeNeeds } from "../../api/midp/Suite.ts";
import { isProvided, packOf } from "../../api/packs/index.ts";
import type { ClassFile } from "../../jvm/classfile/ClassFile.ts";
import type { MemberRef } from "../../jvm/classfile/ConstantPool.ts";
import { dotted, packageOf, slashed } from "../../jvm/classfile/descriptors.ts";
import { JAVA_SE } from "../../jvm/declarations/Declaration.ts";
import { hostClassNamed } from "../../jvm/host/HostClass.ts";
import type { Source } from "../../kernel/Source.ts";
import {
  classesNamedBy,
  floatTestFor,
  membersNamedBy,
  namedAt,
  placesWhere,
  stringsOf,
  usesFloatingPoint,
} from "./classFacts.ts";
import type { JarContents } from "./readJar.ts";
import "../../api/index.generated.ts";

export interface JarStudy extends CodeNeeds {
  /** What it names and Candybar does not implement, each fit for a sentence: an API, or else a single class.
   * Its packs must have been loaded. */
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
  const keyOf = ({ owner, name, descriptor }: MemberRef) => `${owner}.${name}:${descriptor}`;
  const members = [...new Map(files.flatMap(membersNamedBy).map((member) => [keyOf(member), member])).values()];
  const asksForClasses = members.some(({ owner, name }) => owner === "java/lang/Class" && name === "forName");
  const asked = asksForClasses ? files.flatMap(stringsOf).filter((text) => /^[\w.]+$/.test(text)) : [];
  const probed = new Set(asked.map((text) => familyOf(slashed(text))?.title));

  const needOf = (member: MemberRef) => {
    const owner = hostClassNamed(classes.platformOwnerOf(member) ?? "");
    const { name, descriptor } = member;
    return (owner?.findMethod(name + descriptor) ?? owner?.findField(name, descriptor))?.need;
  };
  const titleOf = (thing: MemberRef | string = ""): string | undefined => {
    if (typeof thing !== "string") return titleOf(thing.owner) ?? needOf(thing)?.api;
    return classes.has(thing) ? undefined : familyOf(thing)?.title;
  };
  const placesOf = (title: string) => {
    let places: Source[] | undefined;
    return () => {
      places ??= files.flatMap((file) =>
        placesWhere(file, (instruction) => titleOf(namedAt(file, instruction)) === title),
      );
      return places;
    };
  };

  const uses = new Map<string, ApiUse & { names: string[] }>();
  const note = (title: string, api: ApiUse["api"], name: string) => {
    const use = uses.get(title) ?? {
      title,
      api,
      names: [],
      places: placesOf(title),
      isProbed: title !== JAVA_SE && probed.has(title),
    };
    if (!use.names.includes(name)) use.names.push(name);
    uses.set(title, use);
  };
  for (const name of named) {
    const family = familyOf(name);
    if (family) note(family.title, family.api, name.slice(packageOf(name).length));
  }
  for (const member of members) {
    const need = needOf(member);
    if (need) note(need.api, profileNameOf(need.api), need.title);
  }

  let floatUsers: (ClassFile | undefined)[] | undefined;
  return {
    apis: [...uses.values()],
    get lacking() {
      return lackingOf(named);
    },
    floatingPointPlaces: () => files.flatMap((file) => placesWhere(file, floatTestFor(file))),
    // This reads every instruction, and a phone that has floating point never asks.
    get floatingPoint() {
      floatUsers ??= [files.find(usesFloatingPoint)];
      return floatUsers[0] && dotted(floatUsers[0].name);
    },
  };
}

const profileNameOf = (api: string) => (api === JAVA_SE ? undefined : (api as Api));

/** The pack or the level that a class came with, if it was not there from the start. */
function familyOf(className: string): { title: string; api?: Api } | undefined {
  const pack = packOf(className);
  const api = pack?.load && !pack.overlapsMidp ? undefined : hostClassNamed(className)?.need?.api;
  return api ? { title: api, api: profileNameOf(api) } : pack;
}

/** A family that is there in part goes by the classes that are not. */
function lackingOf(named: readonly string[]): string[] {
  const absent = named.filter((name) => !hostClassNamed(name) && (packOf(name) || /^javax?\//.test(name)));
  const describe = (name: string) => {
    const pack = packOf(name);
    return pack && !isProvided(pack) ? pack.title : dotted(name);
  };
  return [...new Set(absent.map(describe))];
}
