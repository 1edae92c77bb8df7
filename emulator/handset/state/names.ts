import { DONE } from "../../api/midp/lcdui/screens/AlertView.ts";
import { dotted } from "../../jvm/classfile/descriptors.ts";
import { hostClasses } from "../../jvm/host/HostClass.ts";
import { type Field, platformClasses } from "../../jvm/runtime/JavaClass.ts";
import { UNDER_WAY } from "../../kernel/journal.ts";

// The names by which a snapshot speaks of what has no form. None depends on the optimiser or on the bundler.

export const nameOfField = ({ owner, name, descriptor }: Field) => `${owner.name}.${name}:${descriptor}`;

let known = { classCount: 0, constants: new Map<string, object>() };

/** The objects that every phone shares and that are told by identity, such as `List.SELECT_COMMAND`. */
export function constants(): ReadonlyMap<string, object> {
  // A pack may bring more.
  if (known.classCount !== platformClasses.size) {
    const declared = hostClasses().flatMap(({ name, declared: { host } }) =>
      Object.entries(host ?? {}).flatMap(([field, value]): [string, object][] =>
        typeof value === "object" && value !== null ? [[`${dotted(name)}.${field}`, value]] : [],
      ),
    );
    const own = Object.entries({ "Alert.OK": DONE, "under way": UNDER_WAY });
    known = { classCount: platformClasses.size, constants: new Map([...own, ...declared]) };
  }
  return known.constants;
}
