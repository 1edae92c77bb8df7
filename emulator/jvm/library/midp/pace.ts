import { cpu } from "../../runtime/cpu.ts";
import type { Executable } from "../../runtime/JavaClass.ts";

// Drawing takes a phone time, so a loop that does nothing else must not run at the host's speed. Costs are in bytecodes.

export const DRAWING_COST = 50;
/** For a call that deals with the whole screen. */
export const FRAME_COST = 2000;

/** The native for a method that takes longer than the others of its class. */
export function costing(bytecodes: number, method: Executable): Executable {
  return (self, ...args) => {
    cpu.fuel -= bytecodes;
    return method.apply(self, args);
  };
}

/** The native for a method that reads the clock. */
export function onTime(method: Executable): Executable {
  return (self, ...args) => {
    cpu.settle();
    return method.apply(self, args);
  };
}
