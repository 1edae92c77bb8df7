import type { Source } from "../kernel/Source.ts";
import type { Surface } from "../raster/Surface.ts";

export type Severity = "error" | "warning";

/** Each kind of finding, worst first, with how grave it usually is and what usually mends it. */
export const FINDING_KINDS = {
  crash: {
    title: "A crash",
    severity: "error",
    fix: "If only some phones crash, look for an assumption about their size, keys or properties.",
  },
  "does-not-compile": {
    title: "Does not compile",
    severity: "error",
    fix: "Mend the branch of //#if that this phone takes. candybar build --device shows every error.",
  },
  "gives-up": {
    title: "The game gives up",
    severity: "error",
    fix: "Find what this phone lacks at that point, and go on without it. A caught exception is still a fault.",
  },
  restarts: {
    title: "Starts again after a call",
    severity: "error",
    fix: "startApp runs again after every pause. Begin the game only the first time, and afterwards only resume it.",
  },
  "key-confused": {
    title: "A key does another's job",
    severity: "error",
    fix: "Makers give the same negative codes to different keys. Ask getGameAction before you compare codes.",
  },
  "key-ignored": {
    title: "A key does nothing",
    severity: "error",
    fix: "Use getGameAction for directions and fire. For soft keys use Commands, or accept every maker's codes.",
  },
  "off-screen": {
    title: "Lost on the screen",
    severity: "error",
    fix: "Lay out from getWidth(), getHeight() and the font's measurements, and again in sizeChanged.",
  },
  unpainted: {
    title: "Left unpainted",
    severity: "warning",
    fix: "Begin paint by filling the whole clip. A phone does not clear the screen, so old pixels show through.",
  },
  "keeps-running": {
    title: "Plays on during a call",
    severity: "error",
    fix: "Pause the game in hideNotify. Many phones never call pauseApp, and none stops a MIDlet's threads.",
  },
  "missing-api": {
    title: "A missing API",
    severity: "error",
    fix: "Do without it, or ask System.getProperty what the phone has before you use it.",
  },
  "floating-point": {
    title: "No floating point",
    severity: "error",
    fix: "Keep fractions as whole numbers, such as thousandths. In TypeScript, divide with Int.div.",
  },
  "jar-too-big": {
    title: "The JAR is too big",
    severity: "error",
    fix: "Use fewer colours and smaller images and sounds, or ship a lighter edition for this phone.",
  },
  "storage-full": {
    title: "Storage is full",
    severity: "error",
    fix: "Save less, reuse records with setRecord, and check getSizeAvailable first.",
  },
  heap: {
    title: "Short of memory",
    severity: "warning",
    fix: "Load images when a level needs them, and let go of them afterwards.",
  },
  "too-slow": {
    title: "Too slow",
    severity: "warning",
    fix: "Move work out of the frame, draw only what is in sight, and let the game's speed follow the clock.",
  },
  "not-reached": {
    title: "The game was not reached",
    severity: "warning",
    fix: "Give the lab a key script that gets into the game, with --keys or the descriptor's Candybar-Tour.",
  },
} as const satisfies Record<string, { title: string; severity: Severity; fix: string }>;

export type FindingCode = keyof typeof FINDING_KINDS;

/** Something that breaks on one phone. */
export interface Finding {
  /** Tells it from the other findings of its run. */
  readonly id: number;
  /** The profile's id. */
  readonly device: string;
  readonly code: FindingCode;
  readonly severity: Severity;
  /** Equal for the findings that one change would mend, on any phone and in any run. */
  readonly cause: string;
  /** In plain words. */
  readonly message: string;
  readonly fix: string;
  /** Where in a JAR's code it happens. */
  readonly source?: Source;
  /** For an API that the phone lacks: every place that uses it. */
  readonly uses?: readonly Source[];
  /** Whether it says only that the game got no further, which another error on the phone may explain. */
  readonly isVague?: boolean;
  /** Virtual milliseconds since launch. */
  readonly time: number;
  /** The whole LCD at that moment, or once the MIDlet had drawn something. Absent for as long as it has not. */
  readonly picture?: Surface;
}
