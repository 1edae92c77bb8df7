import { expect } from "@playwright/test";
import type { Driver } from "./Driver.ts";

/** WebDriver's codes for the keys that are not characters. */
const KEYS = { Enter: "\uE006", Escape: "\uE00C", Left: "\uE012", Down: "\uE015", Backspace: "\uE003", F4: "\uE034" };

export const eventually = (read: () => unknown, message?: string) =>
  expect.poll(read, { intervals: [30, 60, 120], message });

/** Runs in the page. Gives the middle of the button, if it has come to rest and a click there would reach it. */
async function placeOfButton(name: string) {
  for (const button of document.querySelectorAll("button:enabled, summary, a")) {
    if ((button.getAttribute("aria-label") ?? button.textContent).trim() !== name) continue;
    button.scrollIntoView({ block: "nearest" });
    const before = button.getBoundingClientRect();
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    if (left === before.left && top === before.top && button.contains(document.elementFromPoint(x, y))) return { x, y };
  }
}

/** A user's actions, in any browser that has a `Driver`. Whatever needs something to appear waits for it. */
export class Tab {
  constructor(
    readonly driver: Driver,
    private readonly origin: string,
  ) {}

  /** From here on, the page's `printed` holds what MIDlets print. */
  async goto(query: string): Promise<void> {
    await this.driver.goto(`${this.origin}/${query}`);
    await this.run(() => {
      window.printed = [];
      console.log = (line) => window.printed.push(line.trim());
    });
  }

  /** Calls a function in the page. Its arguments and its result travel as JSON. */
  async run(action: (...args: never[]) => unknown, ...args: unknown[]) {
    const call = `(async () => ({ value: await (${action})(...${JSON.stringify(args)}) }))()`;
    const reply = await this.driver.evaluate(
      `${call}.catch((error) => ({ error: String(error) })).then(JSON.stringify)`,
    );
    const { value, error } = JSON.parse(reply);
    if (error) throw new Error(`In the page: ${error}`);
    return value;
  }

  /** As `run`, again and again until there is a result. */
  async until(action: (...args: never[]) => unknown, ...args: unknown[]) {
    let result: unknown;
    const ask = async () => {
      result = await this.run(action, ...args);
      return result;
    };
    await eventually(ask, `${action.name || action} ${args.join().slice(0, 80)}`).toBeTruthy();
    return result;
  }

  expectText(text: string | RegExp): Promise<void> {
    return eventually(() => this.run(() => document.body.textContent)).toMatch(text);
  }

  expectPrinted(line: string): Promise<void> {
    return eventually(() => this.run(() => window.printed)).toContain(line);
  }

  async click(name: string): Promise<void> {
    const move = { type: "pointerMove", ...(await this.until(placeOfButton, name)) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.driver.perform({ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions });
  }

  key(type: "keyDown" | "keyUp", key: string): Promise<void> {
    return this.driver.perform({ type: "key", id: "keyboard", actions: [{ type, value: KEYS[key] ?? key }] });
  }

  async press(key: string): Promise<void> {
    await this.key("keyDown", key);
    await this.key("keyUp", key);
  }

  /** Gives a file to the picker that `selector` finds, or drops it on whatever else that is. */
  async give(selector: string, name: string, content: Uint8Array | string): Promise<void> {
    await this.until(
      (selector, name, base64) => {
        const target = document.querySelector(selector);
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        if (target?.type === "file") {
          target.files = dataTransfer.files;
          target.dispatchEvent(new Event("change", { bubbles: true }));
        } else target?.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
        return target !== null;
      },
      selector,
      name,
      Buffer.from(content).toString("base64"),
    );
  }

  /** A hash of the first phone's screen below its clock, once it has a picture. */
  screen(): Promise<string> {
    return this.until(function pictureOnScreen() {
      const canvas = document.querySelector("canvas");
      if (!canvas) return undefined;
      const pixels = new Int32Array(canvas.getContext("2d").getImageData(0, 28, canvas.width, 80).data.buffer);
      return new Set(pixels).size > 1 && `${pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0)}`;
    });
  }
}
