// `Math.sin` and its kin differ between JavaScript engines in their last bits. These are the same in all of them.

import { SIMD_MODULE } from "./elementary.generated.ts";
import { instantiate, newMemory } from "./webAssembly.ts";

type Functions = Omit<Math, "hypot"> & { hypot(x: number, y: number): number };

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
export const asinh = (x: number): number => functions().asinh(x);
export const acosh = (x: number): number => functions().acosh(x);
export const atanh = (x: number): number => functions().atanh(x);
export const sinh = (x: number): number => functions().sinh(x);
export const cosh = (x: number): number => functions().cosh(x);
export const tanh = (x: number): number => functions().tanh(x);
export const expm1 = (x: number): number => functions().expm1(x);
export const log1p = (x: number): number => functions().log1p(x);
export const log2 = (x: number): number => functions().log2(x);
export const log10 = (x: number): number => functions().log10(x);
export const cbrt = (x: number): number => functions().cbrt(x);
export const hypot = (...sides: number[]): number => sides.reduce((sum, side) => functions().hypot(sum, side), 0);
export const atan2 = (y: number, x: number): number => functions().atan2(y, x);
export const pow = (x: number, y: number): number => functions().pow(x, y);
