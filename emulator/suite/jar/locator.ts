import type { Locator } from "../../api/midp/Suite.ts";
import { Throwable } from "../../jvm/lang/Throwable.ts";
import { cpu } from "../../jvm/runtime/cpu.ts";
import { classOf } from "../../jvm/runtime/objects.ts";
import { describeStack } from "../../jvm/runtime/stackTrace.ts";
import { sourceOfStack } from "../../kernel/Source.ts";

export const JAR_LOCATOR: Locator = {
  here: () => cpu.machine && sourceOfStack(describeStack(new Throwable())),
  methodOf: (object, key) => classOf(object).findMethod(key)?.start,
};
