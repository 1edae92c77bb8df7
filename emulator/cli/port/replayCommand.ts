import type { Finding } from "../../lab/Finding.ts";

/** Those options of `port` that decide a run. */
const PASSED_ON = ["midlet", "seed", "strict", "encoding", "define"] as const;
/** A fault often shows only in the frames that follow it. */
const AFTER_MS = 1000;

type Options = Readonly<Partial<Record<(typeof PASSED_ON)[number], string | boolean>>>;

/** The `candybar run` that plays up to a finding, for a POSIX shell. */
export function replayCommand(midlet: string, options: Options, keys: string, { device, time }: Finding): string {
  const passed = PASSED_ON.flatMap((name) => {
    const value = options[name];
    return typeof value === "string" ? [`--${name}`, value] : value ? [`--${name}`] : [];
  });
  const before = keys.split(/\s+/).filter((word) => Number.parseInt(word, 10) <= time);
  const run = ["--device", device, "--keys", before.join(" "), "--ms", `${time + AFTER_MS}`, "--gif", "fault.gif"];
  return ["candybar", "run", midlet, ...passed, ...run].map(quoted).join(" ");
}

const quoted = (word: string) => (/^[\w./=:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
