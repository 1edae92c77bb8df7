import { oneOf, saveAs, saveRecordAs } from "../../../kernel/forms.ts";
import { findField, idOf, KIND_NAMES, type Kind, TYPES } from "./fields.ts";
import type { RepeatRule } from "./RepeatRule.ts";

export type Data = string | number | boolean | Int8Array | readonly (string | null)[];

export interface Value {
  readonly attributes: number;
  readonly data: Data;
}

/** What a contact, an event or a to-do says. */
export class Content {
  /** By field. None is empty. */
  readonly values = new Map<number, Value[]>();
  categories: string[] = [];
  repeat: RepeatRule | undefined;

  constructor(readonly kind: Kind) {}

  /** The first value of the field whose constant has this name. */
  get(name: string): Data | undefined {
    return this.values.get(idOf(this.kind, name))?.[0].data;
  }

  set(name: string, data: Data | undefined): void {
    if (data === undefined) this.values.delete(idOf(this.kind, name));
    else this.values.set(idOf(this.kind, name), [{ attributes: 0, data }]);
  }

  copy(): Content {
    const copy = new Content(this.kind);
    for (const [field, values] of this.values) copy.values.set(field, [...values]);
    return Object.assign(copy, { categories: [...this.categories], repeat: this.repeat?.copy() });
  }
}

function typeOf(data: Data): number[] {
  if (typeof data === "object") return [data instanceof Int8Array ? TYPES.BINARY : TYPES.STRING_ARRAY];
  return typeof data === "number" ? [TYPES.INT, TYPES.DATE] : [typeof data === "string" ? TYPES.STRING : TYPES.BOOLEAN];
}

saveAs("Pim.Content", Content, {
  version: 1,
  fields: {
    kind: oneOf(KIND_NAMES),
    values: "Map<int, List<Pim.Value>>",
    categories: "List<string>",
    repeat: "javax.microedition.pim.RepeatRule?",
  },
  check: ({ kind, values }) =>
    [...values].every(
      ([id, all]) => all.length > 0 && all.every(({ data }) => typeOf(data).includes(findField(kind, id)?.type ?? -1)),
    ),
});

saveRecordAs("Pim.Value", {
  version: 1,
  fields: { attributes: "int", data: "string|finite|boolean|Int8Array|List<string|null>" },
});
