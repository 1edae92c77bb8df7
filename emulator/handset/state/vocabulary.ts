import { DONE } from "../../api/midp/lcdui/screens/AlertView.ts";
import { hostClasses } from "../../jvm/host/HostClass.ts";
import { KEPT_STRINGS } from "../../jvm/host/keptStrings.ts";
import type { Constructor, Field } from "../../jvm/runtime/JavaClass.ts";
import { internal } from "../../kernel/internal.ts";
import { UNDER_WAY } from "../../kernel/journal.ts";
import { PHONE_CLASSES } from "./phoneClasses.ts";
import "../../api/index.generated.ts";
import "../../api/packs/all.generated.ts";

// The names by which a snapshot speaks of things. None depends on the compiler or on the bundler.

export const TYPED_ARRAYS = {
  ...{ Int8Array, Uint8Array, Int16Array, Uint16Array },
  ...{ Int32Array, Uint32Array, Float32Array, Float64Array },
};

/** The field under which an API object keeps its state. */
export const INTERNAL = "(internal)";

export const keyOf = (field: string) => (field === INTERNAL ? internal : field === "(strings)" ? KEPT_STRINGS : field);

export const nameOfField = ({ owner, name, descriptor }: Field) => `${owner.name}.${name}:${descriptor}`;

/** Our own classes: those of the API by their Java names, and the machinery behind them by ours. */
export const CLASSES: ReadonlyMap<string, Constructor> = new Map([
  ...[...hostClasses()].flatMap(({ name, jsClass }) => (jsClass ? [[`api:${name}`, jsClass] as const] : [])),
  ...Object.entries(PHONE_CLASSES).map(([name, jsClass]) => [`phone:${name}`, jsClass as Constructor] as const),
]);

/** The objects that every phone shares and that are told by identity, such as `List.SELECT_COMMAND`. */
export const CONSTANTS: ReadonlyMap<string, object> = new Map<string, object>([
  ["Alert.OK", DONE],
  ["under way", UNDER_WAY],
  ...[...hostClasses()].flatMap(({ name, declared }) =>
    Object.entries(declared.host ?? {}).flatMap(([field, value]) =>
      typeof value === "object" && value !== null ? [[`${name}.${field}`, value] as [string, object]] : [],
    ),
  ),
]);
