import { ACCESS, type ClassFile } from "../../jvm/classfile/ClassFile.ts";
import { dotted, slashed } from "../../jvm/classfile/descriptors.ts";
import { listedMidlets, type MidletEntry } from "../descriptor.ts";
import type { JarClasses } from "./JarClasses.ts";

const MIDLET = "javax/microedition/midlet/MIDlet";

/** The listed MIDlets whose classes are there, or else each class that could be launched as one. */
export function findMidlets(attributes: ReadonlyMap<string, string>, classes: JarClasses): MidletEntry[] {
  const listed = listedMidlets(attributes);
  const usable = listed
    .map((midlet) => ({ ...midlet, className: dotted(midlet.className.replace(/\.class$/, "")) }))
    .filter(({ className }) => classes.has(slashed(className)));
  const midlets =
    usable.length > 0
      ? usable
      : classes
          .all()
          .filter((file) => isLaunchable(file, classes))
          .map(({ name }) => ({ name: "", icon: listed[0]?.icon ?? "", className: dotted(name) }));
  const suiteName = midlets.length === 1 && attributes.get("MIDlet-Name");
  return midlets.map(({ name, icon, className }) => ({
    name: name || suiteName || className.slice(className.lastIndexOf(".") + 1),
    icon: icon || (attributes.get("MIDlet-Icon") ?? ""),
    className,
  }));
}

function isLaunchable(file: ClassFile, classes: JarClasses): boolean {
  const canBeMade = file.methods.some(({ name, descriptor }) => name === "<init>" && descriptor === "()V");
  if (!canBeMade || file.access & (ACCESS.abstract | ACCESS.interface)) return false;
  return classes.lineageOf(file.name).at(-1)?.superclass === MIDLET;
}
