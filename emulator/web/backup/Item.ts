import { haveSameBytes } from "../../kernel/bytes.ts";

export const KINDS = ["game", "cover", "marks", "saves", "state", "profile", "text", "sound-font"] as const;

export type Kind = (typeof KINDS)[number];

/** One stored thing, which is backed up, compared and restored as a whole. docs/formats.md lists what each kind holds. */
export interface Item {
  readonly kind: Kind;
  /** Unique among the items of its kind. */
  readonly key: string;
  /** As the browser stores it, but for its bytes. */
  readonly value: unknown;
  readonly files: readonly ItemFile[];
}

interface ItemFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const idOf = ({ kind, key }: Item) => `${kind} ${key}`;

export const sizeOf = (items: readonly Item[]) =>
  items
    .flatMap(({ value, files }) => [JSON.stringify(value), ...files.map(({ bytes }) => bytes)])
    .reduce((total, { length }) => total + length, 0);

export const isSame = (a: Item, b: Item) =>
  JSON.stringify(a.value) === JSON.stringify(b.value) &&
  a.files.length === b.files.length &&
  a.files.every(({ bytes }, index) => haveSameBytes(bytes, b.files[index].bytes));
