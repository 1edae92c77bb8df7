import type { Api } from "../device/apis.ts";

/** What MIDP calls a function group: the permissions that the user is asked about as one. */
interface Group {
  /** Follows "Allow it to". */
  readonly action: string;
  /** Their names for `checkPermission`, after `javax.microedition.`. */
  readonly permissions: RegExp;
  readonly api?: Api;
  /** Another group that has all of this one in it. */
  readonly within?: string;
  /** It reaches out of Candybar, so it is refused where there is nobody to ask. */
  readonly leavesPhone?: boolean;
}

export const GROUPS = {
  network: { action: "connect to", permissions: /^io\.Connector\.https?$/, leavesPhone: true },
  "read-files": {
    action: "read your files",
    permissions: /^io\.Connector\.file\.read$/,
    api: "jsr75",
    within: "edit-files",
  },
  "edit-files": { action: "read and change your files", permissions: /^io\.Connector\.file\.write$/, api: "jsr75" },
  "read-pim": {
    action: "read your contacts and calendar",
    permissions: /^pim\.(Contact|Event|ToDo)List\.read$/,
    api: "jsr75",
    within: "edit-pim",
  },
  "edit-pim": {
    action: "read and change your contacts and calendar",
    permissions: /^pim\.(Contact|Event|ToDo)List\.write$/,
    api: "jsr75",
  },
} satisfies Record<string, Group>;

/** A group, and after a space what it is limited to, if anything: `read-files`, or `network example.com:80`. */
export type Right = keyof typeof GROUPS | `${keyof typeof GROUPS} ${string}`;

export const groupOf = (right: string): Group | undefined =>
  Object.entries(GROUPS).find(([name]) => name === right.split(" ")[0])?.[1];

/** Follows "Allow it to". */
export const describeRight = (right: string): string => right.replace(/^\S+/, groupOf(right)?.action ?? "");

/** The rights that each include this one: itself, its wider group, and its host with no port. */
export const rightsCovering = (right: string): string[] => [
  right,
  groupOf(right)?.within ?? right,
  right.replace(/:\d+$/, ""),
];
