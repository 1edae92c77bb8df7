import type { Clip } from "./Clip.ts";
import type { Source } from "./Source.ts";

/** Whose thread it is: the phone's, for lifecycle calls; the one that delivers events; or one the MIDlet started. */
export type Lane = "system" | "events" | "midlet";

export type MidletState = "paused" | "active" | "destroyed";

export type LimitCode = "missing-api" | "floating-point" | "jar-too-big" | "storage-full" | "heap";

/** Rare events, which are always kept. */
export type NotableEvent =
  | { type: "state"; from: MidletState | "new"; to: MidletState; via: string; by: "phone" | "midlet" }
  /** The phone starts a MIDlet by itself. `cause` is "alarm", or the connection that a message came for. */
  | { type: "push"; midlet: string; cause: string }
  /** `address` is the other party's. A message that went out `isTaken` if it was for a phone that is here. */
  | { type: "message"; direction: "in" | "out"; address: string; text: string; isTaken: boolean }
  | { type: "refusal"; callback: string; message: string }
  | { type: "stdout"; text: string }
  | { type: "exception"; message: string; callback: string; stack: string }
  | { type: "fraction"; member: string; value: string }
  /** Doubtful if the MIDlet seems ready to do without what the phone lacks. `use` is the title of an `ApiUse`. */
  | { type: "limit"; code: LimitCode; message: string; isDoubtful?: boolean; use?: string; api?: string }
  | { type: "warning"; message: string }
  | { type: "storage-failed" | "network-failed"; message: string }
  /** The user has answered the phone's prompt. */
  | { type: "permission"; right: string; answer: "no" | "denied" | "oneshot" | "session" | "blanket" }
  /** Replaces the effect's earlier duration, so 0 stops it. It also stops when the MIDlet pauses or ends. */
  | { type: "vibrate" | "backlight"; duration: number }
  /** The colour, as 0xRRGGBB, of the lights on one side of the phone. They go out when the MIDlet pauses or ends. */
  | { type: "lights"; side: "left" | "right"; color: number }
  /** An http or https address, or "" to withdraw the last request. */
  | { type: "platform-request"; url: string }
  /** Typed or pasted text did not go in whole. */
  | { type: "text-refused"; message: string }
  /** Replaces whatever the channel plays, once for each pass of a loop and each seek. Volume is 0 to 100. */
  | { type: "sound-start"; channel: number; clip: Clip; positionMs: number; volume: number }
  | { type: "sound-volume"; channel: number; volume: number }
  | { type: "sound-stop"; channel: number }
  | { type: "tone"; note: number; duration: number; volume: number };

/** What happens many times a frame. It is recorded only while someone listens for it. */
export type ActivityEvent =
  | { type: "thread-start"; id: number; name: string; lane: Lane }
  | { type: "thread-end"; id: number }
  | { type: "enter"; callback: string; args: readonly (number | boolean)[] }
  | { type: "leave"; callback: string }
  | { type: "wait"; reason: string }
  | { type: "wake" }
  /** Where a JAR's callback begins, or where it is about to wait. */
  | { type: "source"; source: Source }
  | { type: "input"; input: string }
  | { type: "property"; key: string; value: string | null }
  | { type: "repaint"; merged: boolean }
  /** A Canvas asked for a paint while it was not on show, which does nothing. */
  | { type: "hidden-repaint" }
  | { type: "frame"; number: number };

/** What a MIDlet draws, for the porting lab. It too is recorded only while someone listens for it. */
export type DrawingEvent =
  | {
      type: "draw";
      /** A caption is text drawn on an image, and its `part` is the name of that image. */
      kind: "text" | "image" | "map" | "fill" | "outline" | "caption";
      /** The text itself, or the image's name. */
      name: string;
      /** Tells the cells of one image apart. */
      part: string;
      x: number;
      y: number;
      width: number;
      height: number;
      /** Unlike `x`, this stays put when centred text changes its length. */
      anchorX: number;
      /** The Canvas that it is meant for, which may not be shown yet. */
      screen: { readonly width: number; readonly height: number };
      /** What it has just been drawn on. The MIDlet goes on drawing there. */
      surface: { readonly width: number; readonly height: number; readonly pixels: Int32Array };
    }
  | { type: "coverage"; width: number; height: number; unpainted: number };

/** An event with its virtual time and the thread that was running, which is 0 for the world outside. */
export type TraceEvent = (NotableEvent | ActivityEvent | DrawingEvent) & { time: number; thread: number };
