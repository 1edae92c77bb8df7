import { KEYS, type Key } from "../../api/midp/device/keys.ts";
import { AIR } from "../../api/midp/io/Air.ts";
import { receiveText } from "../../api/midp/io/Mailbox.ts";
import { PASSWORD } from "../../api/midp/lcdui/screens/constraints.ts";
import type { ItemView } from "../../api/midp/lcdui/screens/ItemView.ts";
import { ScreenView } from "../../api/midp/lcdui/screens/ScreenView.ts";
import { TextEntry } from "../../api/midp/lcdui/screens/TextEntry.ts";
import { TextView } from "../../api/midp/lcdui/screens/TextView.ts";
import { chooseCommand } from "../../api/midp/lcdui/system/commands.ts";
import { EVENTS } from "../../api/midp/lcdui/system/events.ts";
import { KEYPAD } from "../../api/midp/lcdui/system/Keypad.ts";
import { STAGE } from "../../api/midp/lcdui/system/Stage.ts";
import { TOUCH } from "../../api/midp/lcdui/system/Touch.ts";
import { LIFECYCLE } from "../../api/midp/midlet/Lifecycle.ts";
import type { Phone } from "../../api/midp/Phone.ts";
import { questionOn } from "../../api/midp/security/Permissions.ts";
import { RoutedEvent } from "../../kernel/EventQueue.ts";
import { plural } from "../plural.ts";
import { type OutsideInput, outside } from "./OutsideInput.ts";

/**
 * `close` and `open` move a flip. `end` is the red key, `quit` a `destroyApp(false)` that may be refused, and `battery`
 * the end with no callback. `away` walks out of Bluetooth range, and `near` comes back.
 */
export const PHONE_EVENTS = ["call", "hangup", "close", "open", "end", "quit", "battery", "away", "near"] as const;

/** Something that the world does to a phone. A run is decided by its inputs and their times. Pointers are in LCD pixels. */
export type Input = OwnInput & {
  /** It goes to the handset that this one is paired with. */
  readonly isForOther?: true;
};

type OwnInput =
  | OutsideInput
  | { readonly type: "keyDown" | "keyUp"; readonly key: Key }
  | { readonly type: "pointerDown" | "pointerMove" | "pointerUp"; readonly x: number; readonly y: number }
  /** Typed or pasted into the focused field. `\b` deletes before the caret, and `\x7f` after it. */
  | { readonly type: "text"; readonly text: string }
  /** Chooses the Command with this label, on whichever key or menu the phone has put it. */
  | { readonly type: "command"; readonly label: string }
  /** A text message. With no `port`, it is for the first that the suite listens on. */
  | { readonly type: "message"; readonly text: string; readonly port?: string }
  | { readonly type: (typeof PHONE_EVENTS)[number] };

export interface TimedInput {
  readonly time: number;
  readonly input: Input;
}

/** @internal One list for a pair of phones. */
export const mergeInputs = (own: readonly TimedInput[], others: readonly TimedInput[] = []): TimedInput[] =>
  [...own, ...others.map(({ time, input }) => ({ time, input: { ...input, isForOther: true as const } }))].sort(
    (a, b) => a.time - b.time,
  );

/** @internal */
export const POINTER_PHASES = {
  pointerDown: "pointerPressed",
  pointerMove: "pointerDragged",
  pointerUp: "pointerReleased",
} as const;

export interface FocusedField {
  /** Empty for a password. */
  readonly text: string;
  readonly isEditable: boolean;
}

function focusOn(phone: Phone): ItemView | undefined {
  const { shown } = STAGE.of(phone);
  return shown instanceof ScreenView ? shown.viewport.focus : undefined;
}

/** @internal The field that a `text` input would reach. */
export function focusedField(phone: Phone): FocusedField | undefined {
  const focus = focusOn(phone);
  if (!(focus instanceof TextView)) return undefined;
  const { model, isEditable } = focus.editor;
  return { text: model.has(PASSWORD) ? "" : model.text, isEditable };
}

/** @internal For the trace, which must not spell out a password either. */
export function describeInput(phone: Phone, input: Input): string {
  const focus = focusOn(phone);
  const isForPassword = focus instanceof TextView && focus.editor.model.has(PASSWORD);
  if (input.type === "text") return `text of ${plural(String(input.text).length, "character")}`;
  if ("path" in input) return `${input.type} ${input.path}`;
  if (input.type === "swapCard" || input.type === "reply" || input.type === "consent") return input.type;
  return isForPassword && "key" in input && /^\d$/.test(input.key) ? input.type : Object.values(input).join(" ").trim();
}

/** @internal */
export function applyInput(phone: Phone, input: Input): void {
  const lifecycle = LIFECYCLE.of(phone);
  if ("key" in input && !KEYS.includes(input.key)) throw new RangeError(`there is no key "${input.key}"`);
  const question = questionOn(phone);
  switch (input.type) {
    case "keyDown":
      if (question) question.press(input.key);
      else KEYPAD.of(phone).down(input.key);
      break;
    case "keyUp":
      KEYPAD.of(phone).up(input.key);
      break;
    case "pointerDown":
    case "pointerMove":
    case "pointerUp":
      if (question && input.type === "pointerDown") question.tap(input.x, input.y);
      else TOUCH.of(phone).send(POINTER_PHASES[input.type], Math.floor(input.x), Math.floor(input.y));
      break;
    case "text":
      if (typeof input.text !== "string") throw new RangeError(`the text to type is ${input.text}, not a string`);
      EVENTS.of(phone).post(new RoutedEvent(new TextEntry(phone), input.text));
      break;
    case "command":
      chooseCommand(phone, String(input.label));
      break;
    case "message":
      receiveText(phone, String(input.text), input.port === undefined ? undefined : String(input.port));
      break;
    case "call":
      lifecycle.beginCall();
      break;
    case "hangup":
      lifecycle.endCall();
      break;
    case "close":
      lifecycle.closeFlip();
      break;
    case "open":
      lifecycle.openFlip();
      break;
    case "end":
      lifecycle.destroy();
      break;
    case "quit":
      lifecycle.askToQuit();
      break;
    case "battery":
      lifecycle.moveTo("destroyed", "battery pulled", "phone");
      break;
    case "away":
    case "near":
      AIR.of(phone).isAway = input.type === "away";
      break;
    case "putFile":
    case "deleteFile":
    case "swapCard":
    case "reply":
    case "consent":
      if (!outside.apply) throw new RangeError(`only a JAR takes the input ${input.type}`);
      outside.apply(phone, input);
      break;
    default:
      throw new RangeError(`there is no such input as ${JSON.stringify(input satisfies never)}`);
  }
}
