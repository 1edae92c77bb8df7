/** The instructions that we write by hand. They are listed apart from the VM's own table, so that they can test it. */
export const OP = {
  ...{ nop: 0, aconst_null: 1, iconst_0: 3, iconst_1: 4, lconst_1: 10, bipush: 16, sipush: 17, ldc_w: 19, ldc2_w: 20 },
  ...{ iload: 21, lload: 22, aload: 25, aload_0: 42, iaload: 46, aaload: 50 },
  ...{ istore: 54, lstore: 55, astore: 58, aastore: 83 },
  ...{ pop: 87, pop2: 88, dup: 89, dup_x1: 90, dup_x2: 91, dup2: 92, dup2_x1: 93, dup2_x2: 94, swap: 95 },
  ...{ iadd: 96, isub: 100, imul: 104, idiv: 108, iinc: 132, l2i: 136 },
  ...{ ifeq: 153, ifne: 154, ifle: 158, if_icmplt: 161, goto: 167, jsr: 168, ret: 169 },
  ...{ tableswitch: 170, lookupswitch: 171, ireturn: 172, areturn: 176, return: 177 },
  ...{ getstatic: 178, putstatic: 179, getfield: 180, putfield: 181 },
  ...{ invokevirtual: 182, invokespecial: 183, invokestatic: 184, invokeinterface: 185 },
  ...{ new: 187, newarray: 188, anewarray: 189 },
  ...{ arraylength: 190, athrow: 191, checkcast: 192, monitorenter: 194, monitorexit: 195 },
  ...{ wide: 196, goto_w: 200, jsr_w: 201 },
};
