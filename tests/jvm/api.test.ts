import { readFileSync } from "node:fs";
import * as midp from "candybar/midp";
import { describe, expect, test } from "vitest";
import "../../emulator/api/index.generated.ts";
import "../../emulator/api/packs/all.generated.ts";
import { PACKS, packOf } from "../../emulator/api/packs/index.ts";
import { hostClasses, hostClassNamed } from "../../emulator/jvm/host/HostClass.ts";
import { apiIndexes, withClassTable } from "../../emulator/tools/apiListings.ts";

const classes = hostClasses().filter(({ name }) => !name.startsWith("test/"));

/** For each class, those of its methods that `isFaulty` picks. */
const methodsWhere = (isFaulty) =>
  classes.flatMap((type) =>
    [...type.methods.values()].filter((method) => isFaulty(method, type)).map(({ key }) => `${type.name}.${key}`),
  );

const isNative = ({ member }) => member.native !== undefined;

describe("the declarations of the platform's classes", () => {
  test("name only classes that are declared", () => {
    for (const type of classes) {
      expect(() => [type.supertypes, type.methods], type.name).not.toThrow();
      const { declared } = type;
      const { superclass = "Object", interfaces } = declared.heading;
      const thrown = declared.methods.flatMap((method) => method.throws);
      const names = [superclass, ...interfaces, ...thrown, ...declared.fields.map((field) => field.type)];
      expect(() => names.map((name) => declared.descriptorOf(name)), type.name).not.toThrow();
      expect(type.superclass?.isInterface, type.name).not.toBe(true);
      for (const other of type.interfaces) expect(other.isInterface, `${type.name}: ${other.name}`).toBe(true);
    }
  });

  test("give a simple name to only one class of the standard's", () => {
    const names = classes.filter(({ name }) => name.startsWith("java")).map(({ declared }) => declared.simpleName);
    expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
  });

  test("put each class of a pack in that pack's API", () => {
    const inPacks = classes.filter(({ name }) => packOf(name)?.load);
    // MIDP has a part of JSR 135, and JSR 205 adds to JSR 120's package.
    const isShared = ({ name, need }) => packOf(name).overlapsMidp || need?.api === "jsr205";
    const isStray = (type) => type.need?.api !== packOf(type.name).api && !isShared(type);
    expect(inPacks.filter(isStray).map(({ name }) => name)).toEqual([]);
    expect(new Set(inPacks.map(({ name }) => packOf(name)))).toEqual(new Set(PACKS.filter(({ load }) => load)));
  });

  test("are all in the files that npm run api writes", async () => {
    for (const [path, text] of apiIndexes()) expect(readFileSync(path, "utf8"), path).toBe(text);
    const page = readFileSync("docs/api.md", "utf8");
    expect(page).toBe(await withClassTable(page));
  });

  test("extend what their TypeScript classes extend", () => {
    const strays = classes.filter(({ jsClass, superclass }) => {
      return (
        jsClass && superclass?.superclass && superclass.jsClass && !(jsClass.prototype instanceof superclass.jsClass)
      );
    });
    expect(strays.map(({ name }) => name)).toEqual([]);
  });

  test("name only static methods and constructors that exist", () => {
    const missing = methodsWhere((method, { declared, jsClass }) => {
      if (method.isVirtual || isNative(method)) return false;
      return typeof (method.isStatic ? declared.host?.[method.name] : jsClass) !== "function";
    });
    expect(missing).toEqual([]);
  });

  test("name only methods that exist, apart from those that a subclass has to supply", () => {
    const missing = classes.flatMap((type) => {
      if (!type.jsClass) return [];
      const keys = new Set([...type.supertypes].flatMap((supertype) => [...supertype.methods.keys()]));
      return [...keys]
        .map((key) => type.findMethod(key))
        .filter((method) => method.isVirtual && !isNative(method) && !method.override)
        .filter((method) => typeof type.jsClass.prototype[method.name] !== "function")
        .map(({ key }) => `${type.name}.${key}`);
    });
    expect(missing).toEqual([]);
  });

  test("list a method again wherever TypeScript overrides it, so that super calls find it", () => {
    const unlisted = classes.flatMap((type) => {
      if (!type.jsClass || type.isSealed) return [];
      const inherited = [...type.supertypes].flatMap((supertype) => [...supertype.methods.values()]);
      return inherited
        .filter((method) => method.isVirtual && !isNative(method) && type.findMethod(method.key) === method)
        .filter(({ name, owner }) => type.jsClass.prototype[name] !== owner.jsClass?.prototype[name])
        .map(({ key }) => `${type.name}.${key}`);
    });
    expect(unlisted).toEqual([]);
  });

  test("cover every class that a TypeScript MIDlet can use, apart from its stand-ins for the language", () => {
    const simpleNames = new Set(classes.map(({ name }) => name.split("/").at(-1)));
    const uncovered = Object.entries(midp)
      .map(([name, value]) => value.javaName?.split(".").at(-1) ?? name)
      .filter((name) => !simpleNames.has(name));
    expect(uncovered.sort()).toEqual(["Int", "Monitor"]);
  });
});

describe("what 100 real JARs use of CLDC and MIDP", () => {
  const [, ...rows] = readFileSync(new URL("fixtures/api-usage.tsv", import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));

  test.each([
    ["class", (type) => type],
    ["field", (type, name, descriptor) => type?.findField(name, descriptor)?.access],
    [
      "method",
      (type, name, descriptor) =>
        (name === "<init>" ? type?.ownMethod : type?.findMethod)?.call(type, name + descriptor)?.code,
    ],
    ["override", (type, name, descriptor) => type?.findMethod(name + descriptor)],
  ])("every %s resolves", (kind, resolve) => {
    const used = rows.filter((row) => row[0] === kind);
    const unresolved = used.filter(([, type, name, descriptor]) => !resolve(hostClassNamed(type), name, descriptor));
    expect(used.length).toBeGreaterThan(0);
    expect(unresolved.map((row) => row.slice(1).join(" "))).toEqual([]);
  });
});
