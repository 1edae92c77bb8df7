import { SecurityException } from "../../../jvm/lang/exceptions.ts";
import { oneOf, saveAs } from "../../../kernel/forms.ts";
import { once } from "../../../kernel/journal.ts";
import { Surface } from "../../../raster/Surface.ts";
import type { Area } from "../device/Device.ts";
import { GAME_ACTIONS, isSoftKey, type Key } from "../device/keys.ts";
import { type Awaitable, waitFor } from "../io/waitFor.ts";
import { Graphics } from "../lcdui/Graphics.ts";
import { wrapText } from "../lcdui/screens/wrapText.ts";
import { drawSoftBar } from "../lcdui/system/bars.ts";
import { KEY_CODES } from "../lcdui/system/KeyCodes.ts";
import { LOOK } from "../lcdui/system/Look.ts";
import { STAGE } from "../lcdui/system/Stage.ts";
import { Phone, withPhone } from "../Phone.ts";
import { PERMISSIONS, type Question } from "./Permissions.ts";
import { describeRight, groupOf, type Right } from "./rights.ts";

/** The first lasts for the run, and the others are MIDP's three modes. */
const CHOICES = ["no", "oneshot", "session", "blanket"] as const;
const LABELS = ["No", "Yes, once", "Yes, for now", "Yes, always"];

/** The soft key's `denied` refuses only the call that asked. */
type Answer = (typeof CHOICES)[number] | "denied";

/** A key that comes this soon was meant for the game. */
const DEAF_MS = 400;

/** The phone's own question. It takes keys as they come, since the thread that waits for it may be the event thread. */
class Prompt implements Question, Awaitable<"permission"> {
  answer: Answer | undefined;
  private selected = 0;
  private shownAt: number;

  constructor(
    private readonly phone: Phone,
    private readonly right: string,
  ) {
    this.shownAt = phone.clock.now;
  }

  isReadyFor(): boolean {
    return this.answer !== undefined;
  }

  press(key: Key): void {
    if (this.isDeaf) return;
    const action = isSoftKey(key) ? 0 : KEY_CODES.of(this.phone).actionOfKey(key);
    if (action === GAME_ACTIONS.UP) this.selected = Math.max(this.selected - 1, 0);
    else if (action === GAME_ACTIONS.DOWN) this.selected = Math.min(this.selected + 1, CHOICES.length - 1);
    else if (action === GAME_ACTIONS.FIRE || key === this.selectKey) this.settle(CHOICES[this.selected]);
    else if (isSoftKey(key) || key === "back" || key === "clear") this.settle("denied");
    STAGE.of(this.phone).lcdChanges++;
  }

  tap(x: number, y: number): void {
    if (this.isDeaf) return;
    const { width, height } = this.phone.device.screen;
    const rows = this.phone.enter(() => this.draw(Graphics.on(new Surface(1, 1))));
    const touched = [...rows].find(([, row]) => y >= row.y && y < row.y + row.height);
    if (touched) this.settle(CHOICES[touched[0]]);
    else if (y >= height - LOOK.of(this.phone).barHeight) this.press(x < width / 2 ? "soft1" : "soft2");
  }

  /** Takes the whole LCD, and returns the rows in sight. */
  draw(g: Graphics): Map<number, Area> {
    const { device, suite } = this.phone;
    const look = LOOK.of(this.phone);
    const { width } = device.screen;
    const height = device.screen.height - look.barHeight;
    const labels = { soft1: "Deny", soft2: "Deny", [this.selectKey]: "Select" };
    look.fill(g, "background", { x: 0, y: 0, width, height });
    drawSoftBar(g, look, { x: 0, y: height, width, height: look.barHeight }, labels);
    const page = look.heading(g, suite.attributes.get("MIDlet-Name") ?? "", { x: 0, y: 0, width, height });

    const font = look.barFont;
    const margin = look.isCramped ? 0 : look.padding;
    const text = `Allow it to ${describeRight(this.right)}?`;
    const inner = look.inset(page);
    const most = Math.max(1, Math.floor((page.height - look.rowHeight - 2 * margin) / font.getHeight()));
    // The end of a host's name says whose it is, so it is the start that gives way.
    const lines = wrapText(text, font, inner.width).slice(-most);
    let y = page.y + margin;
    for (const { start, end } of lines) {
      look.label(g, text.slice(start, end), font, "text", { ...inner, y, height: font.getHeight() });
      y += font.getHeight();
    }
    const rows = look.list(g, { ...page, y: y + margin, height: height - y - margin }, CHOICES.length, this.selected);
    for (const [index, box] of rows) look.row(g, LABELS[index], box, index === this.selected);
    return rows;
  }

  private get isDeaf(): boolean {
    return this.phone.clock.now < this.shownAt + DEAF_MS;
  }

  private get selectKey(): Key {
    return this.phone.device.commands.soft2.includes("OK") ? "soft2" : "soft1";
  }

  private settle(answer: Answer): void {
    const { phone, right } = this;
    const { answers, questions } = PERMISSIONS.of(phone);
    const isLasting = answer !== "oneshot" && answer !== "denied";
    if (isLasting) answers.set(right, answer !== "no");
    for (const other of questions.splice(0) as Prompt[]) {
      other.shownAt = phone.clock.now;
      if (other === this || (isLasting && other.right === right)) other.answer = answer;
      else questions.push(other);
    }
    STAGE.of(phone).lcdChanges++;
    phone.trace.record({ type: "permission", right, answer });
  }
}

const refusal = (right: Right) => new SecurityException(`the user has not allowed it to ${describeRight(right)}`);

/** For a method that is declared with `@waits`. False if the suite is to do without. Throws if the user denies this call. */
export function isPermitted(right: Right): boolean {
  const phone = Phone.current();
  return once(() => {
    const known = once(() => PERMISSIONS.of(phone).allows(right) ?? null);
    if (known !== null) return known;
    const prompt = once(() => {
      const made = new Prompt(phone, right);
      PERMISSIONS.of(phone).questions.push(made);
      STAGE.of(phone).lcdChanges++;
      return made;
    });
    waitFor(prompt, "permission");
    if (prompt.answer === "denied") throw refusal(right);
    return prompt.answer !== "no";
  });
}

/** For a method that is declared with `@waits`. */
export function requirePermission(right: Right): void {
  if (!isPermitted(right)) throw refusal(right);
}

saveAs<Prompt, { right: string }>("Prompt", Prompt, {
  version: 1,
  fields: { right: "string", answer: `${oneOf([...CHOICES, "denied"])}?`, selected: "0..3", shownAt: "time" },
  derived: withPhone,
  check: ({ right }) => groupOf(right) !== undefined,
});
