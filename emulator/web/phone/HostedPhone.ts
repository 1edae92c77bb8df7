import type { Suite } from "../../api/midp/Suite.ts";
import { Handset, type HandsetOptions } from "../../handset/Handset.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import { focusedField, type Input } from "../../handset/session/Input.ts";
import { Session } from "../../handset/session/Session.ts";
import { durationOf, parseScript } from "../../handset/session/script.ts";
import type { CardAnswer, CardRequest } from "../card/protocol.ts";
import type { PairListener, PairRequest } from "../pair/protocol.ts";
import type { Capture, Motion } from "../states/protocol.ts";
import type { Slot } from "../states/SlotStore.ts";
import { BrowserStorage, ownerOf } from "../storage/BrowserStorage.ts";
import type { Facilities } from "../storage/facilities.ts";
import type { JarFiles } from "../storage/JarStore.ts";
import type { SavingProblem } from "../storage/SuiteSaves.ts";
import type { LiveRun } from "./LiveRun.ts";
import { loadFaces } from "./loadFaces.ts";
import { liveOptions, pacedRun } from "./pacedRun.ts";
import { loadVm, prepareSuite, withGlyphs } from "./prepareSuite.ts";
import type { PhoneListener, Program, Replay, Source } from "./protocol.ts";
import { Reporter } from "./Reporter.ts";
import { isSpent, waitingOf } from "./standby.ts";

/** A replay shows its screen this often in virtual time, which also tells the watchdog that it lives. */
const REPLAY_STEP_MS = 2000;
/** The red key leaves for the menu if an alarm is due this soon, or a MIDlet that restarts itself could not be quit. */
const SOONEST_ALARM_MS = 3000;

const loadMenu = () => import("../../handset/gamesMenu.ts");

/** All that playing a JAR needs, and the first load leaves out. */
const loadJarSupport = () => Promise.all([import("../states/SavableRun.ts"), loadVm()]);

function refuse(): never {
  throw new Error("the game has ended");
}

/** The phone inside a Worker. It runs one program at a time, and the page calls its public methods. */
export class HostedPhone {
  #live: LiveRun | undefined;
  #menuDownload: Promise<unknown> | undefined;
  #isWarm = false;
  #isRehearsing = false;
  /** Whether the red key has been pressed, and the MIDlet has yet to end. */
  #isQuitting = false;
  /** What the page knows of that, as JSON. */
  #toldWaiting: string | undefined;
  #left: LiveRun | undefined;

  readonly #reporter: Reporter;
  readonly #storage: BrowserStorage;
  /** The last word on the record stores, as JSON. */
  #toldProblem: string | undefined;
  /** Settles once all is stored of the last run that was ended. */
  #ending = Promise.resolve();

  constructor(
    private readonly page: PhoneListener & PairListener,
    facilities?: Facilities,
  ) {
    this.#reporter = new Reporter(page);
    this.#storage = new BrowserStorage((problem) => this.#tellProblem(problem), facilities);
  }

  /** Ends whatever runs, as the red key would, and starts `program`. */
  async launch(profile: Profile, program: Program): Promise<void> {
    this.#isRehearsing = false;
    await loadFaces([profile]);
    await this.end();
    this.#toldProblem = this.#toldWaiting = undefined;
    this.#isQuitting = false;
    this.page.launched();
    if (program.type === "menu") {
      const { gamesMenu, sendToMenu } = await loadMenu();
      const choose = (id: string) => this.page.chosen(id);
      const names = program.suites.flatMap((suite) => [suite, ...(suite.midlets ?? [])]).map(({ name }) => name);
      const menu = await withGlyphs(gamesMenu(program.suites, choose, program.selectedId), names);
      this.#run(menu, liveOptions(profile, false), sendToMenu);
    } else if (program.replay) {
      this.#replay(profile, await prepareSuite(program.source), program.strict, program.replay);
    } else {
      await this.#play(program.source, profile, program.strict);
    }
  }

  /** Every run stops here, whatever stops it, and all that it leaves is stored when this resolves. */
  async end(): Promise<void> {
    if (this.#live) await this.#storage.claim();
    const live = this.#live;
    if (live) {
      this.#live = undefined;
      this.#reporter.showField(undefined);
      this.#ending = live.end().finally(() => this.#storage.close());
      this.#reporter.reportEvents();
    }
    const ending = this.#ending;
    this.#ending = ending.catch(() => {});
    await ending;
  }

  async send(input: Input): Promise<void> {
    // Whoever plays will quit in the end, perhaps with no connection by then.
    this.#menuDownload ??= loadMenu().catch(() => undefined);
    await this.#storage.claim();
    const isRedKey = input.type === "end" && !input.isForOther;
    this.#isQuitting ||= isRedKey;
    if (isRedKey && this.#live?.handset.state === "destroyed") this.leave();
    else this.#live?.send(input);
  }

  /** Ends the run, and has the page show its menu. */
  leave(): void {
    if (!this.#live || this.#left === this.#live) return;
    this.#left = this.#live;
    void this.end();
    this.page.destroyed();
  }

  async pair(request: PairRequest): Promise<void> {
    await ((await this.#states()) ?? refuse()).pair(request);
  }

  fastForward(isOn: boolean): void {
    this.#live?.fastForward(isOn);
    if (!isOn && this.#live) this.page.slowed(this.#live.handset.time);
  }

  /** Downloads the VM ahead of need. */
  expectJar(): void {
    loadJarSupport().catch(() => {});
  }

  /** Also warms it up, unless that is done or a JAR has done it. A launch cuts this short. */
  rehearse(): void {
    const device = this.#live?.handset.profile;
    if (this.#isWarm || !device) return;
    this.#isWarm = this.#isRehearsing = true;
    Promise.all([import("./rehearsal/rehearse.ts"), loadJarSupport()])
      .then(([{ rehearse }]) => rehearse(device, () => this.#isRehearsing))
      .catch(() => {});
  }

  /** Reads a JAR while the page installs it. Whatever is wrong with it is the page's to tell. */
  readAhead(files: JarFiles): void {
    this.#isRehearsing = false;
    loadVm()
      .then(({ readAhead }) => readAhead(files))
      .catch(() => {});
  }

  async saveState(): Promise<Capture> {
    return ((await this.#states()) ?? refuse()).save();
  }

  async loadState(file: Uint8Array, origin: string, slot?: Slot): Promise<void> {
    await ((await this.#states()) ?? refuse()).load(file, origin, slot);
  }

  async move(motion: Motion): Promise<void> {
    (await this.#states())?.move(motion);
  }

  async keepSaves(): Promise<void> {
    (await this.#states())?.keepSaves();
  }

  async startAfresh(): Promise<void> {
    (await this.#states())?.startAfresh();
  }

  async useCard(request: CardRequest): Promise<CardAnswer> {
    const [{ serveCard }] = await Promise.all([import("../card/serveCard.ts"), this.#storage.claim()]);
    return serveCard(request, this.#live?.holder, this.#storage.facilities);
  }

  async #states(): Promise<LiveRun["states"]> {
    await this.#storage.claim();
    return this.#live?.states;
  }

  async #play(source: Source, device: Profile, strict: boolean): Promise<void> {
    const storage = this.#storage;
    const owner = ownerOf(source);
    const [suite, support] = await Promise.all([
      prepareSuite(source),
      "jar" in source ? loadJarSupport() : undefined,
      storage.open(owner),
    ]);
    const options = { ...liveOptions(device, strict), storage };
    const host = { storage, page: this.page, hear: this.#reporter.hear, onStep: this.#onStep };
    if (support) this.#isWarm = true;
    if (support) this.#start(await support[0].SavableRun.open(suite, owner, options, host));
    else this.#run(suite, options);
  }

  #run(suite: Suite, options: HandsetOptions, send?: (handset: Handset, input: Input) => void): void {
    const handset = new Handset(options);
    this.#boot(handset, suite);
    this.#start(pacedRun(handset, this.#onStep, send));
  }

  #start(live: LiveRun): void {
    this.#live = live;
    live.start();
  }

  readonly #onStep = (): void => {
    if (!this.#live) return;
    const { handset, focused = handset } = this.#live;
    this.#reporter.show(handset);
    this.#reporter.showField(focused.state === "destroyed" ? undefined : focusedField(focused.phone));
    const waiting = waitingOf(handset);
    if (waiting) {
      const isTrap = this.#isQuitting && handset.ownWake - handset.time < SOONEST_ALARM_MS;
      this.#isQuitting = false;
      if (isTrap || (isSpent(handset) && isSpent(handset.other ?? handset))) {
        this.leave();
        return;
      }
    }
    if (JSON.stringify(waiting) !== this.#toldWaiting) this.page.waiting(waiting);
    this.#toldWaiting = JSON.stringify(waiting);
  };

  #replay(device: Profile, suite: Suite, strict: boolean, { keys, ms, seed }: Replay): void {
    const script = parseScript(keys);
    const end = ms ?? durationOf(script);
    const handset = new Handset({ device, seed, strict });
    const session = new Session(handset, script);
    this.#boot(handset, suite);
    do {
      session.advanceTo(Math.min(end, session.time + REPLAY_STEP_MS));
      this.#reporter.show(handset);
    } while (session.time < end);
    this.page.replayed();
  }

  #boot(handset: Handset, suite: Suite): void {
    handset.trace.listen(this.#reporter.hear);
    handset.launch(suite);
  }

  #tellProblem(problem: SavingProblem | undefined): void {
    const told = JSON.stringify(problem ?? null);
    if (told === this.#toldProblem) return;
    this.#toldProblem = told;
    this.page.saving("records", problem);
  }
}
