import { vi } from "vitest";
import { Library } from "../../emulator/web/library/Library.ts";
import { HostedPhone } from "../../emulator/web/phone/HostedPhone.ts";
import { DEFAULT_PROFILE } from "../../emulator/web/profiles.ts";
import { Notices } from "../../emulator/web/shell/Notices.ts";
import { placesIn, SlotStore } from "../../emulator/web/states/SlotStore.ts";

export async function openLibrary(browser) {
  vi.stubGlobal("fetch", async () => Response.json({ suites: [] }));
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  const library = new Library(new Notices());
  await browser.until(library.open());
  return library;
}

/** The Play view's phone in one tab of a `FakeBrowser`, driven by the calls that the page would make. */
export class Tab {
  printed = [];
  isBranched = false;
  /** What the page would be saying of the record stores, and of the place. */
  problems = {};
  /** What the second phone has printed, while there is one. */
  second;
  waiting;
  hasLeft = false;
  #started;

  constructor(readonly browser) {
    this.facilities = browser.openTab();
    this.phone = new HostedPhone(this.#listener(), this.facilities);
  }

  get offer() {
    return this.#started.offer;
  }

  get #slots() {
    return new SlotStore(this.#started.fingerprint);
  }

  /** Gives what the MIDlet printed as it started. */
  async launch(id, profile = DEFAULT_PROFILE) {
    const library = await openLibrary(this.browser);
    const source = await this.browser.until(library.sourceOf(library.find(id)));
    this.isBranched = false;
    await this.browser.until(this.phone.launch(profile, { type: "suite", source, strict: false }));
    await this.browser.wait(20);
    return this.printed.at(-1);
  }

  async send(input) {
    await this.browser.until(this.phone.send(input));
    await this.browser.wait(20);
  }

  /** Gives what the MIDlet printed last. */
  async press(...keys) {
    for (const key of keys) for (const type of ["keyDown", "keyUp"]) await this.send({ type, key: String(key) });
    return this.printed.at(-1);
  }

  async addPhone(id, profile = DEFAULT_PROFILE) {
    const library = await openLibrary(this.browser);
    await this.pair({ type: "add", source: await this.browser.until(library.sourceOf(library.find(id))), profile });
    return this.second.at(-1);
  }

  async pair(request) {
    await this.browser.until(this.phone.pair(request));
    await this.browser.wait(20);
  }

  async pressSecond(...keys) {
    for (const key of keys)
      for (const type of ["keyDown", "keyUp"]) await this.send({ type, key: String(key), isForOther: true });
    return this.second.at(-1);
  }

  async places() {
    return placesIn(await this.browser.until(this.#slots.list()));
  }

  async load(slot = this.offer) {
    const file = await this.browser.until(this.#slots.fileOf(slot.id));
    await this.browser.until(this.phone.loadState(file, slot.id, slot));
    await this.browser.wait(20);
  }

  /** Every way in which a game stops. */
  exits = {
    "the red key": async () => {
      await this.send({ type: "end" });
      await this.browser.until(this.phone.end());
    },
    "another view or game": () => this.browser.until(this.phone.end()),
    "a tab that dies": async () => this.facilities.kill(),
    "a tab that dies during a call": async () => {
      await this.send({ type: "call" });
      this.facilities.kill();
    },
    "a tab that dies after the farewell": async () => {
      void this.phone.end();
      await new Promise(process.nextTick);
      this.facilities.kill();
    },
  };

  #listener() {
    const heard = {
      saving: (part, problem) => {
        this.problems[part] = problem?.message;
      },
      trace: (events) => {
        for (const event of events) if (event.type === "stdout") this.printed.push(event.text.trim());
      },
      second: ({ type, events = [] }) => {
        if (type === "joined" || type === "left") this.second = type === "joined" ? [] : undefined;
        for (const event of events) if (event.type === "stdout") this.second.push(event.text.trim());
      },
      waiting: (waiting) => {
        this.waiting = waiting;
      },
      destroyed: () => {
        this.hasLeft = true;
      },
      jarStarted: (started) => {
        this.#started = started;
      },
      branched: (isBranched) => {
        this.isBranched = isBranched;
      },
    };
    return new Proxy(heard, { get: (_, name) => heard[name] ?? (() => {}) });
  }
}
