import type { Phone } from "../../api/midp/Phone.ts";
import { dotted } from "../../jvm/classfile/descriptors.ts";
import { NoSuchMethodError } from "../../jvm/lang/errors.ts";
import { NoClassDefFoundError } from "../../jvm/lang/exceptions.ts";
import { NeedClassFrame } from "../../jvm/runtime/initialise.ts";
import { CallFrame, JavaTask } from "../../jvm/runtime/JavaTask.ts";
import { isSuiteClass, type Loader } from "../../jvm/runtime/loaded.ts";
import { type ClassSource, Vm } from "../../jvm/runtime/Vm.ts";
import { machineOf } from "./machineOf.ts";
import "../../api/index.generated.ts";

/** The task that initialises and constructs a MIDlet. */
export function launchMidlet(vm: Loader, className: string): JavaTask {
  const type = vm.load(className);
  const midlet = vm.load("javax/microedition/midlet/MIDlet");
  if (!(isSuiteClass(type) && type.isSubtypeOf(midlet))) {
    throw new NoClassDefFoundError(`${dotted(className)} is not a MIDlet`);
  }
  const construct = type.ownMethod("<init>()V");
  if (!construct) throw new NoSuchMethodError(`${dotted(className)} has no constructor without arguments`);
  return new JavaTask([new CallFrame(construct, [type.allocate()]), new NeedClassFrame(type)]);
}

/** Gives a phone its VM. */
export function newVm(phone: Phone, classes: ClassSource): Vm {
  return new Vm(phone, machineOf(phone), classes);
}
