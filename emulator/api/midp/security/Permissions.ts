import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import type { Key } from "../device/keys.ts";
import type { Graphics } from "../lcdui/Graphics.ts";
import { LIFECYCLE } from "../midlet/Lifecycle.ts";
import type { Phone } from "../Phone.ts";
import { GROUPS, groupOf, rightsCovering } from "./rights.ts";

/** What the user has settled before a run. Every suite is in MIDP's untrusted domain. */
export interface Consent {
  /** Whether there is a user to ask about the rest. */
  readonly asks: boolean;
  /** As rights.ts writes them. */
  readonly granted: readonly string[];
}

/** A `Prompt`, as the phone's inputs and its LCD see it. */
export interface Question {
  press(key: Key): void;
  tap(x: number, y: number): void;
  draw(g: Graphics): void;
}

/** @internal What the running suite may do. An API asks with `requirePermission`. */
export class Permissions {
  asks = false;
  /** By right, for the rest of the run. */
  answers = new Map<string, boolean>();
  /** The first is on the LCD. */
  readonly questions: Question[] = [];

  adopt({ asks, granted }: Consent): void {
    this.asks = asks;
    this.answers = new Map(granted.map((right) => [right, true]));
  }

  /** For a MIDlet that push starts: what has been withdrawn since the run began stays so. */
  keepWithin(earlier: Permissions): void {
    this.answers = new Map([...this.answers].filter(([right]) => earlier.answers.get(right)));
  }

  /** Undefined if the user must be asked. */
  allows(right: string): boolean | undefined {
    if (rightsCovering(right).some((one) => this.answers.get(one))) return true;
    if (this.answers.has(right)) return false;
    return this.asks ? undefined : !groupOf(right)?.leavesPhone;
  }

  /** As `MIDlet.checkPermission`: 1 for yes, 0 for no, and -1 if that depends on the user or on the host. */
  check(permission: string, { apis }: Phone): number {
    const [, name = ""] = /^javax\.microedition\.(.*)$/.exec(permission) ?? [];
    const right = Object.keys(GROUPS).find((one) => groupOf(one)?.permissions.test(name));
    const api = right && groupOf(right)?.api;
    if (!right || (api && !apis.has(api))) return 0;
    const isPartly = [...this.answers].some(([one, isAllowed]) => isAllowed && one.startsWith(`${right} `));
    return isPartly ? -1 : Number(this.allows(right) ?? -1);
  }
}

/** @internal */
export const PERMISSIONS = new Service<Permissions, Phone>(() => new Permissions(), {
  id: "permissions",
  type: "Permissions",
});

/** @internal The question that has the LCD and the keys. */
export function questionOn(phone: Phone): Question | undefined {
  const question = PERMISSIONS.peek(phone)?.questions[0];
  const { inCall, isClosed, state } = LIFECYCLE.of(phone);
  return inCall || isClosed || state === "destroyed" ? undefined : question;
}

saveAs("Permissions", Permissions, {
  version: 1,
  fields: { asks: "boolean", answers: "Map<string, boolean>", questions: "List<Prompt>" },
});
