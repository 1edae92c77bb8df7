export const KINDS = ["game", "saves", "state", "profile", "text", "sound-font"] as const;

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

export interface ItemFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const idOf = ({ kind, key }: Item) => `${kind} ${key}`;

export const sizeOf = (items: readonly Item[]) =>
  items
    .flatMap(({ value, files }) => [JSON.stringify(value), ...files.map(({ bytes }) => bytes)])
    .reduce((total, { length }) => total + length, 0);

export function isSame(a: Item, b: Item): boolean {
  const outline = ({ value, files }: Item) => JSON.stringify([value, files.map(({ bytes }) => bytes.length)]);
  return (
    outline(a) === outline(b) &&
    a.files.every(({ bytes }, index) => bytes.every((byte, at) => byte === b.files[index].bytes[at]))
  );
}
