import { BOOLEAN, BYTE, CHAR, DOUBLE, FLOAT, INT, LONG, SHORT, type Type, VOID } from "../model/types.ts";

/** Where there is an instruction for each type, this is the one for int, and `variantOf` leads to the others. */
export const OP = {
  ...{ aconst_null: 1, iconst_0: 3, lconst_0: 9, fconst_0: 11, dconst_0: 14, bipush: 16, sipush: 17 },
  ...{ ldc: 18, ldc_w: 19, ldc2_w: 20, iload: 21, iload_0: 26, iaload: 46, istore: 54, istore_0: 59, iastore: 79 },
  ...{ pop: 87, pop2: 88, dup: 89, dup2: 92, swap: 95, ineg: 116, iinc: 132, i2l: 133, i2b: 145, i2c: 146, i2s: 147 },
  ...{ lcmp: 148, fcmpl: 149, dcmpl: 151, ifeq: 153, if_icmpeq: 159, if_acmpeq: 165, goto: 167 },
  ...{ tableswitch: 170, lookupswitch: 171, ireturn: 172, return: 177 },
  ...{ getstatic: 178, putstatic: 179, getfield: 180, putfield: 181 },
  ...{ invokevirtual: 182, invokespecial: 183, invokestatic: 184, invokeinterface: 185 },
  ...{ new: 187, newarray: 188, anewarray: 189, arraylength: 190, athrow: 191, checkcast: 192, instanceof: 193 },
  ...{ monitorenter: 194, monitorexit: 195, wide: 196, multianewarray: 197, ifnull: 198, goto_w: 200 },
} as const;

export const ARITHMETIC: Readonly<Record<string, number>> = {
  ...{ "+": 96, "-": 100, "*": 104, "/": 108, "%": 112 },
  ...{ "<<": 120, ">>": 122, ">>>": 124, "&": 126, "|": 128, "^": 130 },
};

/** In the order of their instructions, in which each is next to its opposite. */
export const COMPARISONS = ["==", "!=", "<", ">=", ">", "<="];

/** The jump that is taken exactly when this conditional one is not. */
export const oppositeOf = (jump: number): number => (jump >= OP.ifnull ? jump ^ 1 : ((jump + 1) ^ 1) - 1);

/** How far a type's instruction is from the one for int. */
export function variantOf(type: Type): number {
  if (type.kind !== "primitive") return 4;
  return type === LONG ? 1 : type === FLOAT ? 2 : type === DOUBLE ? 3 : 0;
}

/** The same for arrays, which have instructions for the small types too. */
export const elementVariantOf = (type: Type): number =>
  type === BYTE || type === BOOLEAN ? 5 : type === CHAR ? 6 : type === SHORT ? 7 : variantOf(type);

const ARRAY_TYPES: readonly Type[] = [BOOLEAN, CHAR, FLOAT, DOUBLE, BYTE, SHORT, INT, LONG];

/** The operand of `newarray`. */
export const arrayCodeOf = (element: Type): number => 4 + ARRAY_TYPES.indexOf(element);

export const slotsOf = (type: Type): number => (type === LONG || type === DOUBLE ? 2 : type === VOID ? 0 : 1);
