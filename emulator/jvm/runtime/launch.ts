import { NoClassDefFoundError } from "../../api/cldc/lang/exceptions.ts";
import { Phone } from "../../api/midp/Phone.ts";
import { dotted } from "../classfile/descriptors.ts";
import { NoSuchMethodError } from "../errors.ts";
import { hostClassNamed } from "../host/registry.ts";
import { NeedClassFrame } from "./initialise.ts";
import type { JavaClass } from "./JavaClass.ts";
import { CallFrame, JavaTask } from "./JavaTask.ts";
import { SuiteClass } from "./SuiteClass.ts";
import { type ClassSource, Vm } from "./Vm.ts";

/** Gives the current phone a VM, and returns the task that initialises and constructs its MIDlet. */
export function launchMidlet(source: ClassSource, className: string): JavaTask {
  const type = new Vm(Phone.current(), source).load(className);
  const midlet = hostClassNamed("javax/microedition/midlet/MIDlet") as JavaClass;
  if (!(type instanceof SuiteClass && type.isSubtypeOf(midlet))) {
    throw new NoClassDefFoundError(`${dotted(className)} is not a MIDlet`);
  }
  const construct = type.ownMethod("<init>()V");
  if (!construct) throw new NoSuchMethodError(`${dotted(className)} has no constructor without arguments`);
  return new JavaTask([new CallFrame(construct, [type.allocate()]), new NeedClassFrame(type)]);
}
