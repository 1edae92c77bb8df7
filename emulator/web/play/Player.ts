import { effect, signal } from "@preact/signals";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { isPackedSavesKey } from "../../suite/isPacked.ts";
import { Loudspeaker } from "../audio/Loudspeaker.ts";
import type { CardAnswer, CardRequest } from "../card/protocol.ts";
import { Controls } from "../controls/Controls.ts";
import type { PairedKeys } from "../controls/ControlsHost.ts";
import { DEFAULT_PROFILE } from "../defaultProfile.ts";
import type { Devices } from "../devices/Devices.ts";
import { type HandsetKey, HeldKeys } from "../input/HeldKeys.ts";
import { Typing } from "../input/Typing.ts";
import type { TouchInput } from "../input/touchScreen.ts";
import { ALL_GAMES, type Library } from "../library/Library.ts";
import { showShelf } from "../library/loadShelf.ts";
import type { Frame } from "../phone/protocol.ts";
import { RemotePhone } from "../phone/RemotePhone.ts";
import { type Address, readAddress, writeAddress } from "../shell/address.ts";
import { type Notices, STORAGE_FAILED } from "../shell/Notices.ts";
import { watchSuites } from "../shell/suiteServer.ts";
import { Effects } from "../skin/Effects.ts";
import type { OpenStates } from "../states/openStates.tsx";
import { StatesLoader } from "../states/StatesLoader.ts";
import { isJar, type JarFiles } from "../storage/JarStore.ts";
import { SettingsStore } from "../storage/SettingsStore.ts";
import type { Connections } from "./Connections.ts";
import { explainException, refusalIn } from "./explainException.ts";
import { HandsetChoice } from "./HandsetChoice.ts";
import { type Launch, Launcher } from "./Launcher.ts";
import { LinkRequests } from "./LinkRequests.ts";
import { SavingNotices } from "./SavingNotices.ts";

const needsVm = (game: CatalogEntry) => isJar(game) && !isPackedSavesKey(game.savesKey);

/** The state of the Play view: one phone, the game on it, and what the player is doing to it. */
export class Player {
  readonly strict = signal(false);
  /** `undefined` in the games menu. */
  readonly game = signal<CatalogEntry | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly mode = signal<"live" | "replaying" | "replayed">("live");
  readonly onCall = signal(false);
  /** Whether the flip is shut. */
  readonly isClosed = signal(false);
  readonly isFast = signal(false);
  readonly isBackingUp = signal(false);
  readonly isAtCard = signal(false);
  readonly settings = new SettingsStore((message) => this.notices.add(STORAGE_FAILED, message));
  readonly handsets: HandsetChoice;
  readonly speaker: Loudspeaker;
  readonly effects = new Effects();
  readonly links = new LinkRequests();
  readonly keys = new HeldKeys((key, isDown) => this.#onKey(key, isDown));
  readonly typing = new Typing((text) =>
    this.#phone.tell?.send({ type: "text", text, isForOther: this.pairedKeys?.isSecondFocused || undefined }),
  );
  readonly controls: Controls = new Controls(this);
  /** While a JAR runs. */
  readonly states = signal<OpenStates | undefined>(undefined);
  readonly connections = signal<Connections | undefined>(undefined);
  readonly isChoosingSecond = signal(false);
  /** Whether the phones have been told of a call, be it the player's or a hidden tab's. */
  readonly isInterrupted = signal(false);

  readonly #profile = signal(DEFAULT_PROFILE);
  readonly #phone: RemotePhone = this.#connectPhone();
  readonly #launcher: Launcher = new Launcher(this, (launch) => this.#launch(launch));
  readonly #statesLoader: StatesLoader;
  readonly #savingNotices: SavingNotices;
  #hidden = false;
  #connecting: Promise<Connections | undefined> | undefined;
  /** A game that strict mode has kept from starting, which another handset may take. */
  #refused: CatalogEntry | undefined;
  /** Whether a key has been pressed since the launch. */
  #isPlayed = false;

  constructor(
    readonly devices: Devices,
    readonly library: Library,
    readonly notices: Notices,
  ) {
    this.speaker = new Loudspeaker(this.settings, notices);
    this.handsets = new HandsetChoice(devices, library, this.settings);
    this.#savingNotices = new SavingNotices(notices);
    this.#statesLoader = new StatesLoader(this.states, notices, this.#phone);
  }

  get profile(): Profile {
    return this.#profile.value;
  }

  get pairedKeys(): PairedKeys | undefined {
    return this.connections.value?.pairedKeys;
  }

  /** What a link to this game on this phone holds. */
  get address(): Address {
    return { game: this.game.value?.id, device: this.profile.id, strict: this.strict.value };
  }

  /** Opens what a URL's query asks for. */
  async start(search: string): Promise<void> {
    try {
      const [{ start, watch }] = await Promise.all([this.library.open(), this.handsets.recall()]);
      if (watch && start) watchSuites(() => this.choose(start));
      await this.follow(search, start);
    } catch (error) {
      this.#launcher.giveUp("Candybar could not open this page", error);
    }
    effect(() => {
      if (this.library.expectsJar.value) this.#phone.tell?.rehearse();
      if (this.library.expectsJar.value || this.library.menu.value.some(needsVm)) this.#phone.tell?.expectJar();
    });
    // A moment later, since a game that has just been installed may be about to take the menu's place.
    this.library.menu.subscribe(() => setTimeout(() => this.#launcher.followLibrary()));
  }

  /** Goes where a URL's query leads, as after Back or Forward. */
  async follow(search: string, defaultGame?: string): Promise<void> {
    const { game = defaultGame, device, strict = false, replay } = readAddress(search);
    await this.library.recall(game);
    const entry = this.library.find(game);
    this.strict.value = strict;
    this.#refused = undefined;
    // A replay shows the same pixels to everyone, whichever handset they last chose.
    const named = device ?? (replay && !this.library.jarOf(entry) ? DEFAULT_PROFILE.id : undefined);
    const profile = named === undefined ? undefined : await this.handsets.follow(named, entry);
    if (game) await this.#launcher.open(game, { replay, profile });
    else this.#launcher.showMenu();
  }

  switchTo(profile: Profile): void {
    this.handsets.pick(profile, this.game.value ?? this.#refused);
    this.relaunch(profile);
  }

  #setProfile(profile: Profile): void {
    if (JSON.stringify(profile) === JSON.stringify(this.profile)) return;
    this.keys.releaseAll();
    this.frame.value = undefined;
    this.#profile.value = profile;
  }

  setStrict(strict: boolean): void {
    this.strict.value = strict;
    this.relaunch();
  }

  relaunch(profile = this.game.value && this.profile): void {
    const game = this.game.value ?? this.library.find(this.#refused?.id);
    this.onCall.value = false;
    this.notices.clear();
    if (game) void this.#launcher.open(game.id, { profile });
    else this.#launcher.showMenu();
  }

  toggleFlip(): void {
    this.isClosed.value = !this.isClosed.value;
    this.#phone.tell?.send({ type: this.isClosed.value ? "close" : "open" });
  }

  toggleCall(): void {
    this.onCall.value = !this.onCall.value;
    this.#interrupt();
  }

  /** Runs a live game several times as fast, in silence. A call or another launch ends it. */
  fastForward(isOn: boolean): void {
    if (isOn === this.isFast.value) return;
    if (isOn && (!this.game.value || this.mode.value !== "live" || this.isInterrupted.value)) return;
    this.isFast.value = isOn;
    if (isOn) this.speaker.suspend();
    this.#phone.tell?.fastForward(isOn);
  }

  touch(input: TouchInput): void {
    this.#phone.tell?.send(input);
  }

  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    if (hidden) this.controls.releaseAll();
    this.#interrupt();
  }

  choose(id: string): void {
    this.links.reset();
    this.notices.clear();
    void this.#launcher.open(id, { isStep: true });
  }

  browse(): void {
    showShelf(this.library);
  }

  readAhead(files: JarFiles): void {
    this.#phone.tell?.readAhead(files);
  }

  async useCard(request: CardRequest): Promise<CardAnswer> {
    if (!this.#phone.ask) throw new Error("The phone has stopped. Reload the page.");
    return this.#phone.ask.useCard(request);
  }

  loadState(gameId: string, file: File): void {
    const states = this.states.value;
    if (states && this.game.value?.id === gameId) {
      states.import(file);
    } else {
      this.#statesLoader.expect(gameId, file);
      this.choose(gameId);
    }
  }

  /** Ends the game, and resolves once its place and what it saved on its way out are stored. */
  end(): Promise<void> {
    return this.#phone.end();
  }

  /** Likewise, and shows the menu. */
  quit(): Promise<void> {
    const ended = this.end();
    this.#launcher.showMenu();
    return ended;
  }

  /** There is then no phone until the next launch. */
  abandonPhone(): void {
    this.#phone.abandon();
  }

  #launch({ program, game, profile, isStep }: Launch): void {
    this.#setProfile(profile);
    if (game) this.#refused = undefined;
    this.#isPlayed = false;
    const isReplay = program.type === "suite" && program.replay;
    this.controls.releaseAll();
    this.fastForward(false);
    this.speaker.silence();
    this.speaker.resume();
    this.typing.follow(undefined);
    this.effects.stop();
    this.#statesLoader.close();
    this.game.value = game;
    this.mode.value = isReplay ? "replaying" : "live";
    this.showAddress(isStep);
    this.#phone.launch(this.profile, program);
    this.isClosed.value = false;
    this.isInterrupted.value = false;
    this.#interrupt();
  }

  protected showAddress(isStep = false): void {
    if (this.mode.value === "live") writeAddress(this.address, { isStep });
    document.title = `${this.game.value?.name ?? "Games"} · Candybar`;
  }

  #interrupt(): void {
    const interrupted = this.onCall.value || this.#hidden;
    if (interrupted === this.isInterrupted.value) return;
    this.isInterrupted.value = interrupted;
    this.fastForward(false);
    this.effects.stop();
    if (interrupted) this.speaker.suspend();
    else this.speaker.resume();
    this.#phone.tell?.send({ type: interrupted ? "call" : "hangup" });
  }

  #onKey(key: HandsetKey, isDown: boolean): void {
    this.#isPlayed ||= isDown;
    if (key !== "call" && key !== "end") {
      if (key in this.profile.keys.codes) this.#phone.tell?.send({ type: isDown ? "keyDown" : "keyUp", key });
    } else if (isDown) {
      if (key === "call" || this.onCall.value) this.toggleCall();
      else if (this.mode.value !== "live") this.#launcher.showMenu();
      else if (this.game.value) this.#phone.tell?.send({ type: "end" });
    }
  }

  #connectPhone(): RemotePhone {
    return new RemotePhone(
      {
        frame: (frame) => this.#onFrame(frame),
        trace: (events) => {
          for (const event of events) this.#onTrace(event);
        },
        field: (field) => this.typing.follow(field),
        launched: () => {
          // The last program's sounds were still arriving when this one was asked for.
          this.speaker.silence();
          this.#statesLoader.close();
          void this.#connecting?.then((connections) => connections?.reset());
        },
        hushed: () => {
          this.speaker.silence();
          this.effects.stop();
          void this.#connecting?.then((connections) => connections?.hush());
        },
        slowed: (time) => {
          if (!this.isFast.value && !this.isInterrupted.value) this.speaker.resume(time);
        },
        switched: (profile, strict) => {
          this.#setProfile(profile);
          this.strict.value = strict;
          this.showAddress();
        },
        jarStarted: (started) => {
          if (this.game.value) void this.#statesLoader.open(started, this.game.value.id);
          this.#connect((connections) => connections.jarStarted(started.packs));
        },
        waiting: (waiting) => this.#connect((connections) => connections.wait(waiting)),
        second: (news) => this.#connect((connections) => connections.hearSecond(news)),
        placed: () => this.states.value?.placed(),
        branched: (isBranched) => this.states.value?.branched(isBranched),
        chosen: (id) => (id === ALL_GAMES.id ? this.browse() : this.choose(id)),
        destroyed: () => {
          if (this.#isPlayed) this.#refused = undefined;
          // The handset that refused a game stays, so that any other can be chosen for it.
          const profile = this.#refused && this.profile;
          // Back must not lead to a game that ends by itself, and so here again.
          this.#launcher.showMenu({ isStep: this.#isPlayed, profile });
        },
        replayed: () => {
          this.mode.value = "replayed";
        },
        saving: (part, problem) => this.#savingNotices.hear(part, problem),
        failed: (message) => this.#onStop("could not run", message),
      },
      ({ type, message }) => {
        if (type === "stopped") this.#onStop("was stopped", message);
        else this.notices.add("The phone could not start", `${message} Reload the page to try again.`);
      },
    );
  }

  /** Keeps the order of what it is told during the download. */
  #connect(tell: (connections: Connections) => void): void {
    this.#connecting ??= import("./openConnections.tsx").then(
      ({ openConnections }) => (this.connections.value = openConnections(this, this.#phone)),
      () => void this.notices.add("Part of the page could not be downloaded", "Reload the page to try again."),
    );
    void this.#connecting.then((connections) => connections && tell(connections));
  }

  #onFrame(frame: Frame): void {
    // The last phone's frames can still be on their way after a switch.
    const { width, height } = this.profile.screen;
    if (frame.width === width && frame.height === height) this.frame.value = frame;
  }

  #onTrace(event: TraceEvent): void {
    if (this.mode.value === "live" && !this.isInterrupted.value) this.effects.follow(event);
    if (this.mode.value === "live") this.speaker.follow(event);
    const refusal = event.type === "exception" && refusalIn(event);
    if (refusal) {
      // It has been told already, as a limit.
      this.notices.withdraw(refusal);
      const title = `The ${this.profile.name} cannot run ${this.game.value?.name ?? "this game"}`;
      this.notices.add(title, `${refusal} Choose another handset, or switch Strict off.`);
    } else if (event.type === "exception") {
      const { title, detail, stack } = explainException(event, this.game.value?.jar === true);
      this.notices.add(title, detail, stack);
    } else if (event.type === "limit" && this.strict.value && this.game.value) {
      if (!this.#isPlayed) this.#refused = this.game.value;
      this.notices.add("Beyond this phone's limits", event.message);
    } else if (event.type === "text-refused") this.typing.message.value = event.message;
    else if (event.type === "platform-request" && this.mode.value === "live") this.links.ask(event.url);
    else if (event.type === "network-failed") this.notices.add("The game could not connect", event.message);
    else if (event.type === "message") this.#connect((connections) => connections.noteMessage(event));
    else if (event.type === "stdout") console.log(event.text);
  }

  #onStop(outcome: string, reason: string): void {
    const game = this.game.value;
    if (game) this.#launcher.giveUp(`${game.name} ${outcome}`, reason);
    else this.notices.add(`The games menu ${outcome}`, reason);
  }
}
