import { MidletMistake } from "../../kernel/MidletMistake.ts";
import { VerifyError } from "../lang/errors.ts";
import { placesWhenMade } from "../lang/places.ts";
import { Throwable } from "../lang/Throwable.ts";
import type { Hierarchy } from "../verifier/Hierarchy.ts";
import { inferTypes } from "../verifier/inferTypes.ts";
import { currentVm, type LoadedMethod, type Loader } from "./loaded.ts";

/** What is wrong with each method that has been verified, since a `paint` may fail in every frame. */
const verdicts = new WeakMap<LoadedMethod, string | undefined>();

export const hierarchyOf =
  (vm: Loader): Hierarchy =>
  (name) => {
    const type = vm.tryToLoad(name);
    return type && { superclass: type.superclass?.name ?? null, isInterface: type.isInterface };
  };

/**
 * An error of JavaScript's that escapes from Java is a fault of the emulator's own, unless bytecode has confused types.
 * Verifying only now costs a healthy game nothing, and refuses none that an obfuscator has left harmlessly invalid.
 */
export function diagnose(error: unknown): unknown {
  if (error instanceof Throwable || error instanceof MidletMistake) return error;
  for (const type of [...currentVm().classes.values()]) {
    for (const { name, descriptor } of type.file.methods) {
      const method = type.ownMethod(name + descriptor);
      if (!method?.hasRun) continue;
      if (!verdicts.has(method)) verdicts.set(method, findFault(method));
      const fault = verdicts.get(method);
      if (fault) return inPlaceOf(error, new VerifyError(fault));
    }
  }
  return error;
}

function inPlaceOf(symptom: unknown, cause: VerifyError): VerifyError {
  if (!(symptom instanceof Error)) return cause;
  placesWhenMade.set(cause, placesWhenMade.get(symptom) ?? []);
  return Object.assign(cause, { stack: symptom.stack });
}

function findFault({ owner, name, descriptor, isStatic, bytecode }: LoadedMethod): string | undefined {
  try {
    inferTypes({ owner: owner.file, name, descriptor, isStatic, code: bytecode }, hierarchyOf(owner.vm));
    return undefined;
  } catch (error) {
    if (error instanceof VerifyError) return error.message;
    throw error;
  }
}
