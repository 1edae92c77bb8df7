import type { Source } from "../kernel/Source.ts";
import type { Surface } from "../raster/Surface.ts";

export type Severity = "error" | "warning";

/** Each kind of finding, with how grave it usually is and what usually mends it. */
export const FINDING_KINDS = {
  "key-ignored": {
    severity: "error",
    fix: "Use getGameAction for directions and fire. For soft keys use Commands, or accept every maker's codes.",
  },
  "off-screen": {
    severity: "error",
    fix: "Lay out from getWidth(), getHeight() and the font's measurements, and again in sizeChanged.",
  },
  unpainted: {
    severity: "warning",
    fix: "Begin paint by filling the whole clip. A phone does not clear the screen, so old pixels show through.",
  },
  "keeps-running": {
    severity: "error",
    fix: "Pause the game in hideNotify. Many phones never call pauseApp, and none stops a MIDlet's threads.",
  },
  "missing-api": {
    severity: "error",
    fix: "Do without it, or ask System.getProperty what the phone has before you use it.",
  },
  "floating-point": {
    severity: "error",
    fix: "Keep fractions as whole numbers, such as thousandths. In TypeScript, divide with Int.div.",
  },
  "jar-too-big": {
    severity: "error",
    fix: "Use fewer colours and smaller images and sounds, or ship a lighter edition for this phone.",
  },
  "storage-full": {
    severity: "error",
    fix: "Save less, reuse records with setRecord, and check getSizeAvailable first.",
  },
  heap: {
    severity: "warning",
    fix: "Load images when a level needs them, and let go of them afterwards.",
  },
  crash: {
    severity: "error",
    fix: "If only some phones crash, look for an assumption about their size, keys or properties.",
  },
  "does-not-compile": {
    severity: "error",
    fix: "Mend the branch of //#if that this phone takes. candybar build --device shows every error.",
  },
} as const satisfies Record<string, { severity: Severity; fix: string }>;

export type FindingCode = keyof typeof FINDING_KINDS;

/** Something that breaks on one phone. */
export interface Finding {
  /** Tells it from the other findings of its run. */
  readonly id: number;
  /** The profile's id. */
  readonly device: string;
  readonly code: FindingCode;
  readonly severity: Severity;
  /** The cause, in plain words. */
  readonly message: string;
  readonly fix: string;
  /** Where in a JAR's code it happens. */
  readonly source?: Source;
  /** For an API that the phone lacks: every place that uses it. */
  readonly uses?: readonly Source[];
  /** Virtual milliseconds since launch. */
  readonly time: number;
  /** The whole LCD at that moment, or once the MIDlet had drawn something. Absent for as long as it has not. */
  readonly picture?: Surface;
}
