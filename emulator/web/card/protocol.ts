import type { Card } from "../../api/midp/card/Card.ts";
import type { CardEdit } from "../../handset/session/OutsideInput.ts";

/** What the dialog asks of the phone's Worker, which alone may write the card. */
export interface CardRequest {
  readonly edits?: readonly CardEdit[];
  /** The path of a file whose bytes are wanted. */
  readonly read?: string;
  /** The key of the grants to withdraw. */
  readonly revoke?: string;
}

export interface CardRow {
  readonly path: readonly string[];
  readonly isFolder: boolean;
  readonly size: number;
}

export interface CardAnswer {
  readonly rows: readonly CardRow[];
  readonly usedBytes: number;
  readonly totalBytes: number;
  readonly bytes?: Uint8Array;
  readonly grants: readonly { key: string; name: string; actions: string[] }[];
  readonly problems: readonly string[];
}

/** A running JAR, as the dialog's requests reach it. */
export interface CardHolder {
  /** Undefined unless it has the card. */
  readonly card: Card | undefined;
  /** As an input. It throws if the edit cannot be made. */
  edit(edit: CardEdit): void;
  finishEdits(): void;
  revoke(key: string): void;
}
