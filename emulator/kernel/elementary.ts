// `Math.sin` and its kin differ between JavaScript engines in their last bits. These are the same in all of them.

import { SIMD_MODULE } from "./elementary.generated.ts";
import { instantiate, newMemory } from "./webAssembly.ts";

type Functions = Pick<Math, "sin" | "cos" | "tan" | "asin" | "acos" | "atan" | "exp" | "log" | "atan2" | "pow">;

let compiled: Functions | undefined;

function functions(): Functions {
  compiled ??= instantiate<Functions>(SIMD_MODULE, newMemory(1));
  return compiled;
}

export const sin = (x: number): number => functions().sin(x);
export const cos = (x: number): number => functions().cos(x);
export const tan = (x: number): number => functions().tan(x);
export const asin = (x: number): number => functions().asin(x);
export const acos = (x: number): number => functions().acos(x);
export const atan = (x: number): number => functions().atan(x);
export const exp = (x: number): number => functions().exp(x);
export const log = (x: number): number => functions().log(x);
export const atan2 = (y: number, x: number): number => functions().atan2(y, x);
export const pow = (x: number, y: number): number => functions().pow(x, y);
