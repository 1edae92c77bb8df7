import { CARD_KEY, type Card } from "../../api/midp/card/Card.ts";
import { CARD } from "../../api/midp/card/cards.ts";
import { SPEAKER } from "../../api/midp/media/Speaker.ts";
import type { Suite } from "../../api/midp/Suite.ts";
import type { Handset, HandsetOptions } from "../../handset/Handset.ts";
import { brokenConnections } from "../../handset/network/Gateway.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { CardEdit } from "../../handset/session/OutsideInput.ts";
import { RewindableSession } from "../../handset/session/RewindableSession.ts";
import { openState, requireSavable } from "../../handset/state/states.ts";
import type { CardHolder } from "../card/protocol.ts";
import { usesCard } from "../card/usesCard.ts";
import { Uplink } from "../network/Uplink.ts";
import { gameOf, openSecondState } from "../pair/openSecondState.ts";
import type { PairControls, PairRequest } from "../pair/protocol.ts";
import { SecondPhone } from "../pair/SecondPhone.ts";
import { SecondView } from "../pair/SecondView.ts";
import { bidFarewell } from "../phone/farewell.ts";
import type { LiveRun, RunHost } from "../phone/LiveRun.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import { RealTimePacer } from "../phone/RealTimePacer.ts";
import type { SavesOwner } from "../storage/BrowserStorage.ts";
import { capture } from "./capture.ts";
import { type Ender, Progress } from "./Progress.ts";
import type { Capture, Motion, StateControls } from "./protocol.ts";
import { Rewinder } from "./Rewinder.ts";
import type { Slot } from "./SlotStore.ts";

/** Also the most that a launch has to replay after a tab has died. */
const AUTOSAVE_MS = 10_000;

const forOther = (input: Input): Input => ({ ...input, isForOther: true });

/** A JAR that plays in real time inside the Worker, perhaps beside a second, and can be saved, loaded and rewound. */
export class SavableRun implements LiveRun, StateControls, CardHolder {
  readonly states: StateControls & PairControls = this;
  readonly holder: CardHolder = this;
  #session: RewindableSession;
  /** Missing while the clock is frozen or runs backwards. */
  #pacer: RealTimePacer | undefined;
  #rewinder: Rewinder | undefined;
  #autosaving: ReturnType<typeof setInterval> | undefined;
  /** The page's call, which outlasts a jump to a moment with none. */
  #isOnCall = false;
  #isClosed = false;
  #isFast = false;
  /** Who has ended the game. Its place is that of the moment before. */
  #endedBy: Ender | undefined;
  /** Whether that game is gone, so that the next to run is another. */
  #hasGone = false;
  #isOver = false;
  #isBranched = false;
  /** The real time that starting the game takes counts towards its virtual time, or the player would wait for both. */
  readonly #launchedAt = performance.now();
  readonly #secondView: SecondView;
  #isSecondFocused = false;

  static async open(suite: Suite, owner: SavesOwner, options: HandsetOptions, host: RunHost): Promise<SavableRun> {
    const progress = new Progress(requireSavable(suite), owner, host.storage, (problem) => {
      host.page.saving("place", problem ? { message: problem } : undefined);
      if (!problem) host.page.placed();
    });
    const grantsKey = `${progress.slots.fingerprint} ${owner.savesKey}`;
    const [uplink] = await Promise.all([
      Uplink.open(grantsKey, suite.attributes.get("MIDlet-Name") ?? ""),
      usesCard(suite) && host.storage.openShared(CARD_KEY),
      progress.open(),
    ]);
    try {
      return new SavableRun(
        suite,
        { ...options, storage: progress.records, consent: uplink.consent },
        progress,
        uplink,
        host,
      );
    } catch (error) {
      await progress.abandon();
      throw error;
    }
  }

  private constructor(
    private readonly suite: Suite,
    private readonly options: HandsetOptions,
    private readonly progress: Progress,
    private readonly uplink: Uplink,
    private readonly host: RunHost,
  ) {
    this.#secondView = new SecondView(host.page);
    this.#session = this.#newSession(options);
    this.#session.start();
  }

  get handset(): Handset {
    return this.#session.handset;
  }

  get focused(): Handset {
    return (this.#isSecondFocused && this.handset.other) || this.handset;
  }

  start(): void {
    const { slots, owner, offer } = this.progress;
    const packs = requireSavable(this.suite).saving.packs();
    this.host.page.jarStarted({ fingerprint: slots.fingerprint, savesKey: owner.savesKey, packs, offer });
    this.#autosaving = setInterval(() => this.progress.isBehind(this.#session) && this.#keepPlace(), AUTOSAVE_MS);
    this.#pace(this.#launchedAt);
  }

  send(input: Input): void {
    // It was on its way when the second phone left.
    if (input.isForOther && !this.handset.other) return;
    const isAboutCall = input.type === "call" || input.type === "hangup";
    if (isAboutCall) this.#isOnCall = input.type === "call";
    if (!input.isForOther && (input.type === "close" || input.type === "open")) this.#isClosed = input.type === "close";
    if (input.type === "end") this.#play();
    this.#pacer?.step(() => {
      if (isAboutCall || input.type === "close" || input.type === "end") this.#keepPlace();
      // A call is how the page pauses, so it rings both phones.
      for (const each of isAboutCall && this.handset.other ? [input, forOther(input)] : [input]) {
        this.#note(each);
        this.#session.send(each);
      }
    });
  }

  get card(): Card | undefined {
    return usesCard(this.suite) ? CARD.of(this.handset.phone) : undefined;
  }

  edit(edit: CardEdit): void {
    this.#play();
    this.#session.send(edit);
  }

  /** In place of footsteps, which would be as large as the files. */
  finishEdits(): void {
    this.#keepPlace();
  }

  revoke(key: string): void {
    if (key !== this.uplink.key) return;
    this.uplink.forget();
    this.send({ type: "consent", consent: this.uplink.consent });
  }

  fastForward(isOn: boolean): void {
    this.#isFast = isOn;
    this.#pacer?.fastForward(isOn);
    if (!isOn && this.handset.other) this.host.page.second({ type: "slowed", time: this.handset.other.time });
  }

  async pair(request: PairRequest): Promise<void> {
    const { second } = this.progress;
    if (request.type === "focus") {
      this.#isSecondFocused = request.isSecond;
      this.#pacer?.step();
    } else if (request.type === "add") {
      const [game] = await Promise.all([gameOf(request.source), loadFaces([request.profile])]);
      this.#requireLive();
      this.#replaceSecond({ phone: await SecondPhone.open(game, this.host.storage), device: request.profile });
    } else if (second && this.handset.other) {
      this.#replaceSecond(
        request.type === "restart" ? { phone: second, device: this.handset.other.profile } : undefined,
      );
    }
  }

  /** The second phone that there was gets its farewell. */
  #replaceSecond(next: { phone: SecondPhone; device: Profile } | undefined): void {
    this.#requireLive();
    this.#halt();
    const session = this.#session;
    try {
      this.#dropSecond();
      if (!next) return;
      this.#addSecond(session, next.phone, next.device);
      session.startSecond();
      this.progress.second = next.phone;
    } catch (error) {
      session.removePhone();
      throw error;
    } finally {
      this.#play();
    }
  }

  #addSecond(session: RewindableSession, phone: SecondPhone, device: Profile): void {
    const handset = session.addPhone(phone.suite, { device, storage: phone.records, epoch: this.handset.phone.date });
    handset.trace.listen((event) => {
      if (handset === this.handset.other && !this.#rewinder) this.#secondView.hear(event);
    });
  }

  #dropSecond(): void {
    const { other } = this.handset;
    if (!other) return;
    this.#session.removePhone();
    this.progress.dismissSecond(() => bidFarewell(other));
  }

  #requireLive(): void {
    if (this.#isOver || (this.#endedBy && !this.#hasGone)) throw new Error("the game has ended");
  }

  async end(): Promise<void> {
    this.#isOver = true;
    clearInterval(this.#autosaving);
    this.uplink.close();
    this.#halt();
    this.#keepPlace();
    this.#note({ type: "end" });
    this.#dropSecond();
    bidFarewell(this.handset);
    await this.progress.close(this.#session, this.#endedBy);
  }

  move(motion: Motion): void {
    if (motion === "play") {
      this.#play();
      return;
    }
    this.#halt();
    this.#keepPlace();
    this.host.page.hushed();
    if (motion === "rewind") {
      this.#rewinder = new Rewinder(this.#session, ([first, second]) => {
        this.host.page.frame(first);
        if (second) this.#secondView.showFrame(second);
      });
    }
    this.#tellBranch();
  }

  startAfresh(): void {
    this.progress.giveUpOffer();
    this.#keepPlace();
  }

  keepSaves(): void {
    if (this.#rewinder) return;
    try {
      for (const { storage } of this.#session.phones) storage.keepBranch();
    } catch {
      // The storage has said why, and the question stays.
      return;
    }
    this.#keepPlace();
    this.#tellBranch();
  }

  save(): Capture {
    if (this.#rewinder) this.#play();
    return capture(this.handset, this.progress.thumbnail);
  }

  async load(file: Uint8Array, origin: string, slot?: Slot): Promise<void> {
    if (this.#rewinder) this.#play();
    const { device, strict, snapshot, secondFile } = openState(file, origin, this.suite);
    await loadFaces([device]);
    this.#requireLive();
    const second = secondFile && (await openSecondState(secondFile, origin, this.progress.games, this.host.storage));
    this.#requireLive();
    const session = this.#newSession({ ...this.options, device, strict });
    if (second) this.#addSecond(session, second.phone, second.device);
    session.resume({ ...snapshot, with: second?.snapshot });
    session.receive({ type: "consent", consent: this.uplink.consent });
    this.#halt();
    // A game that only goes to another moment has not ended.
    if (second?.phone.suite !== this.progress.second?.suite) this.#dropSecond();
    this.#session = session;
    this.progress.second = second?.phone;
    this.progress.noteLoad(session, slot);
    this.host.page.hushed();
    this.host.page.switched(device, strict);
    this.#play();
  }

  #newSession(options: HandsetOptions): RewindableSession {
    const session = new RewindableSession(this.suite, options);
    session.takesKeyframes = true;
    session.handset.trace.listen((event) => {
      if (session !== this.#session || this.#rewinder) return;
      // Some games quit when they are paused, which is not the player's wish.
      const isAway = this.#isOnCall || this.#isClosed;
      if (event.type === "state" && event.to === "destroyed") {
        this.#endedBy ??= isAway ? "phone" : event.by;
        this.#hasGone = true;
      }
      this.uplink.hear(event);
      this.host.hear(event);
    });
    return session;
  }

  #halt(): void {
    this.#pacer?.stop();
    this.#rewinder?.finish();
    this.#pacer = this.#rewinder = undefined;
  }

  /** Goes on after a halt, with the page's keys and call instead of those of that moment. */
  #play(): void {
    if (this.#pacer) return;
    this.#halt();
    if (this.#isBack) this.#goOn();
    const { handset } = this;
    for (const one of [handset, handset.other])
      for (const playback of one ? SPEAKER.of(one.phone).playing : []) playback.announce();
    this.#session.letGo();
    for (const input of brokenConnections(this.handset.phone)) this.#session.send(input);
    const call = { type: this.#isOnCall ? "call" : "hangup" } as const;
    if (handset.inCall !== this.#isOnCall) this.#session.send(call);
    if (handset.other && handset.other.inCall !== this.#isOnCall) this.#session.send(forOther(call));
    if (this.handset.isClosed !== this.#isClosed) this.#session.send({ type: this.#isClosed ? "close" : "open" });
    this.#keepPlace();
    this.#tellBranch();
    this.#pace();
  }

  #pace(since?: number): void {
    const onStep = () => {
      if (this.#isBack) {
        if (this.#endedBy !== "midlet") this.progress.setPlaceAside(this.#session);
        this.#goOn();
        this.#keepPlace();
      }
      if (!this.#endedBy) this.progress.noteTime(this.#session);
      this.#secondView.show(this.handset.other, this.progress.second?.name);
      this.uplink.serve(this);
      this.host.onStep();
    };
    this.#pacer = new RealTimePacer(this.#session, onStep, since);
    if (this.#isFast) this.#pacer.fastForward(true);
    else this.#pacer.step();
  }

  /** Whether a MIDlet runs again after one has ended: by push, or after a rewind or a load. */
  get #isBack(): boolean {
    return this.#hasGone && this.handset.state !== "destroyed";
  }

  #goOn(): void {
    this.#hasGone = false;
    this.#endedBy = undefined;
  }

  #keepPlace(): void {
    if (!this.#rewinder && !this.#endedBy) this.progress.keep(this.#session);
  }

  #note(input: Input): void {
    if (this.#endedBy) return;
    this.progress.noteInput(this.#session, input);
    if (input.type === "end" && !input.isForOther) this.#endedBy = "player";
  }

  /** A rewind is always on a branch, so only where it ends counts. */
  #tellBranch(): void {
    const isBranched = this.#session.phones.some(({ storage }) => storage.isBranched);
    if (this.#rewinder || isBranched === this.#isBranched) return;
    this.#isBranched = isBranched;
    this.host.page.branched(isBranched);
  }
}
