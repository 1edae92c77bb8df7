import { Handset, type HandsetOptions } from "../../handset/Handset.ts";
import { type FocusedField, focusedField, type Input } from "../../handset/Input.ts";
import type { Profile } from "../../handset/Profile.ts";
import { durationOf, parseScript } from "../../handset/script.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Suite } from "../../midp/Suite.ts";
import type { StateRequest } from "../states/protocol.ts";
import type { BrowserStorage } from "../storage/BrowserStorage.ts";
import type { LiveRun } from "./LiveRun.ts";
import { loadVm, prepareSuite, withGlyphs } from "./prepareSuite.ts";
import type { Program, Replay, Report } from "./protocol.ts";
import { RealTimePacer } from "./RealTimePacer.ts";
import { toFrame } from "./toFrame.ts";

/** A replay shows its screen this often in virtual time, which also tells the watchdog that it lives. */
const REPLAY_STEP_MS = 2000;
/** How long a MIDlet that is being replaced may take over `destroyApp`, in virtual time. */
const FAREWELL_MS = 1000;
const MOST_EVENTS_IN_A_STEP = 1000;

const loadMenu = () => import("../../handset/gamesMenu.ts");

/** All that playing a JAR needs, and the first load leaves out. */
export const loadJarSupport = () => Promise.all([import("../states/SavableRun.ts"), loadVm()]);

/** The phone inside a Worker. It runs one program at a time, and reports what the page must show. */
export class HostedPhone {
  #live: LiveRun | undefined;
  #shown: { handset: Handset; revision: number } | undefined;
  #menuDownload: Promise<unknown> | undefined;
  #field: FocusedField | undefined;
  /** Held until a step ends, or a MIDlet that prints in an endless loop would flood the page and pass for alive. */
  readonly #events: TraceEvent[] = [];

  constructor(
    private readonly storage: BrowserStorage,
    private readonly report: (report: Report) => void,
  ) {}

  async launch(profile: Profile, program: Program): Promise<void> {
    this.#end();
    this.#reportEvents();
    await this.storage.load();
    this.report({ type: "launched" });
    if (program.type === "menu") {
      const { gamesMenu } = await loadMenu();
      const choose = (id: string) => this.report({ type: "chosen", id });
      const names = program.suites.flatMap((suite) => [suite, ...(suite.midlets ?? [])]).map(({ name }) => name);
      this.#run(profile, await withGlyphs(gamesMenu(program.suites, choose, program.selectedId), names));
    } else if (program.replay) {
      this.#replay(profile, await prepareSuite(program.source), program.strict, program.replay);
    } else if ("jar" in program.source) {
      const [{ SavableRun }] = await loadJarSupport();
      const suite = await prepareSuite(program.source);
      const host = { report: this.report, hear: this.#hear, onStep: this.#onStep };
      this.#start(new SavableRun(suite, this.#optionsFor(profile, program.strict), host));
    } else {
      this.#run(profile, await prepareSuite(program.source), program.strict);
    }
  }

  send(input: Input): void {
    // Whoever plays will quit in the end, perhaps with no connection by then.
    this.#menuDownload ??= loadMenu().catch(() => undefined);
    this.#live?.send(input);
  }

  fastForward(isOn: boolean): void {
    this.#live?.fastForward(isOn);
    if (!isOn && this.#live) this.report({ type: "slowed", time: this.#live.handset.time });
  }

  async handle(request: StateRequest): Promise<void> {
    await this.#live?.handle?.(request);
  }

  #optionsFor(device: Profile, strict: boolean): HandsetOptions {
    const seed = crypto.getRandomValues(new Int32Array(1))[0];
    const utcOffset = -new Date().getTimezoneOffset();
    return { device, seed, utcOffset, strict, epoch: Date.now(), storage: this.storage };
  }

  #run(device: Profile, suite: Suite, strict = false): void {
    const handset = new Handset(this.#optionsFor(device, strict));
    this.#boot(handset, suite);
    const pacer = new RealTimePacer(handset, this.#onStep);
    this.#start({
      handset,
      start: () => pacer.step(),
      send: (input) => pacer.step(() => handset.send(input)),
      fastForward: (isOn) => pacer.fastForward(isOn),
      stop: () => pacer.stop(),
    });
  }

  #start(live: LiveRun): void {
    this.#live = live;
    live.start();
  }

  readonly #onStep = (): void => {
    if (!this.#live) return;
    const { handset } = this.#live;
    this.#show(handset);
    this.#showField(focusedField(handset.phone));
    if (handset.state !== "destroyed") return;
    this.#end();
    this.report({ type: "destroyed" });
  };

  readonly #hear = (event: TraceEvent): void => {
    if (this.#events.length < MOST_EVENTS_IN_A_STEP) this.#events.push(event);
  };

  #replay(device: Profile, suite: Suite, strict: boolean, { keys, ms, seed }: Replay): void {
    const script = parseScript(keys).filter(({ time }) => time <= (ms ?? time));
    const handset = new Handset({ device, seed, strict });
    const playUntil = (time: number) => {
      do {
        handset.advance(Math.min(time - handset.time, REPLAY_STEP_MS));
        this.#show(handset);
      } while (handset.time < time);
    };
    this.#boot(handset, suite);
    for (const { time, input } of script) {
      playUntil(time);
      handset.send(input);
    }
    playUntil(ms ?? durationOf(script));
    this.report({ type: "replayed" });
  }

  #boot(handset: Handset, suite: Suite): void {
    handset.trace.listen(this.#hear);
    handset.launch(suite);
  }

  #reportEvents(): void {
    if (this.#events.length > 0) this.report({ type: "trace", events: this.#events.splice(0) });
  }

  #show(handset: Handset): void {
    this.#reportEvents();
    if (handset === this.#shown?.handset && handset.lcdRevision === this.#shown.revision) return;
    this.#shown = { handset, revision: handset.lcdRevision };
    this.report({ type: "frame", frame: toFrame(handset.lcd()) });
  }

  #showField(field: FocusedField | undefined): void {
    if (field?.text === this.#field?.text && field?.isEditable === this.#field?.isEditable) return;
    this.#field = field;
    this.report({ type: "field", field });
  }

  /** Lets the running MIDlet save before it goes. */
  #end(): void {
    if (!this.#live) return;
    const { handset } = this.#live;
    this.#live.stop();
    this.#live = undefined;
    this.#showField(undefined);
    if (handset.state === "destroyed") return;
    handset.end();
    handset.advance(FAREWELL_MS);
  }
}
