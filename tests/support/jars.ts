import { zipSync } from "fflate";

export const MIDLET = "javax/microedition/midlet/MIDlet";
export const MANIFEST = "META-INF/MANIFEST.MF";
const RETURN = 0xb1;

const u2 = (value) => [(value >> 8) & 0xff, value & 0xff];
const u4 = (value) => [...u2(value >> 16), ...u2(value)];

/**
 * A class file that can be constructed. It names `classes`, `strings` and the methods in `calls` ("owner name descriptor")
 * without using them. `methods` gives bytecode by "name descriptor", and each returns after it.
 */
export function classFile(name, options = {}) {
  const { superclass = MIDLET, access = 1, classes = [], strings = [], calls = [], methods = {} } = options;
  const pool = [];
  const add = (...bytes) => u2(pool.push(bytes));
  const text = (value) => add(1, ...u2(Buffer.byteLength(value)), ...Buffer.from(value));
  const type = (value) => add(7, ...text(value));
  const call = (owner, method, descriptor) => add(10, ...type(owner), ...add(12, ...text(method), ...text(descriptor)));
  for (const one of classes) type(one);
  for (const one of strings) add(8, ...text(one));
  for (const one of calls) call(...one.split(" "));

  const all = { "<init> ()V": [0x2a, 0xb7, ...call(superclass, "<init>", "()V")], "startApp ()V": [], ...methods };
  const bodies = Object.entries(all).map(([key, bytecode]) => {
    const code = [...u2(8), ...u2(8), ...u4(bytecode.length + 1), ...bytecode, RETURN, ...u4(0)];
    return [...u2(1), ...key.split(" ").flatMap(text), ...u2(1), ...text("Code"), ...u4(code.length), ...code];
  });
  const rest = [...u2(access), ...type(name), ...type(superclass), ...u4(0), ...u2(bodies.length), ...bodies.flat()];
  return Uint8Array.from([...u4(0xcafebabe), ...u4(45), ...u2(pool.length + 1), ...pool.flat(), ...rest, ...u2(0)]);
}

export function zipOf(files, level = 6) {
  const entries = Object.entries(files).map(([path, content]) => [path, Uint8Array.from(Buffer.from(content))]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: "2006-10-12" }));
}

/** A suite of one MIDlet, `Main`, which is made with `options`. */
export function jarOf(options = {}, files = {}, attributes = "") {
  const manifest = `MIDlet-Name: Game\nMIDlet-Vendor: Us\nMIDlet-1: Game,,Main\n${attributes}`;
  return zipOf({ [MANIFEST]: manifest, "Main.class": classFile("Main", options), ...files });
}

/** Where a file's entry in the index of an archive begins. */
export const indexEntryOf = (zip, name) => zip.lastIndexOf(name) - 46;
