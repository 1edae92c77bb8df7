import { effect, signal } from "@preact/signals";
import type { CatalogEntry } from "../../handset/Catalog.ts";
import type { Profile } from "../../handset/Profile.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import { Loudspeaker } from "../audio/Loudspeaker.ts";
import { Controls } from "../controls/Controls.ts";
import type { Devices } from "../devices/Devices.ts";
import { type HandsetKey, HeldKeys } from "../input/HeldKeys.ts";
import { Typing } from "../input/Typing.ts";
import type { TouchInput } from "../input/touchScreen.ts";
import type { Library } from "../library/Library.ts";
import { DEFAULT_PROFILE } from "../models.ts";
import type { Frame } from "../phone/protocol.ts";
import { type PhoneEvent, RemotePhone } from "../phone/RemotePhone.ts";
import { type Address, readAddress, writeAddress } from "../shell/address.ts";
import type { Notices } from "../shell/Notices.ts";
import { watchSuites } from "../shell/suiteServer.ts";
import { Effects } from "../skin/Effects.ts";
import type { OpenStates } from "../states/openStates.tsx";
import { StatesLoader } from "../states/StatesLoader.ts";
import { askToPersist } from "../storage/askToPersist.ts";
import { SettingsStore } from "../storage/SettingsStore.ts";
import { type Launch, Launcher } from "./Launcher.ts";
import { LinkRequests } from "./LinkRequests.ts";

/** The state of the Play view: one phone, the game on it, and what the player is doing to it. */
export class Player {
  readonly strict = signal(false);
  /** `undefined` in the games menu. */
  readonly game = signal<CatalogEntry | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly mode = signal<"live" | "replaying" | "replayed">("live");
  readonly onCall = signal(false);
  readonly isFast = signal(false);
  readonly isBackingUp = signal(false);
  readonly settings = new SettingsStore((message) => this.#onStorageFailure(message));
  readonly speaker: Loudspeaker;
  readonly effects = new Effects();
  readonly links = new LinkRequests();
  readonly keys = new HeldKeys((key, isDown) => this.#onKey(key, isDown));
  readonly typing = new Typing((text) => this.#phone.send({ type: "text", text }));
  readonly controls: Controls = new Controls(this);
  /** While a JAR runs. */
  readonly states = signal<OpenStates | undefined>(undefined);

  readonly #profile = signal(DEFAULT_PROFILE);
  readonly #phone = new RemotePhone((event) => this.#onPhoneEvent(event));
  readonly #launcher: Launcher = new Launcher(this, (launch) => this.#launch(launch));
  readonly #statesLoader: StatesLoader;
  #hidden = false;
  /** Whether the phone has been told of a call, be it the player's or a hidden tab's. */
  #interrupted = false;
  #onLaunched: (() => void) | undefined;

  constructor(
    readonly devices: Devices,
    readonly library: Library,
    readonly notices: Notices,
  ) {
    this.speaker = new Loudspeaker(this.settings, notices);
    this.#statesLoader = new StatesLoader(this.states, { notices, ask: (request) => this.#phone.ask(request) });
  }

  get profile(): Profile {
    return this.#profile.value;
  }

  /** What a link to this game on this phone holds. */
  get address(): Address {
    return { game: this.game.value?.id, device: this.profile.id, strict: this.strict.value };
  }

  /** Opens what a URL's query asks for. */
  async start(search: string): Promise<void> {
    try {
      const { start, watch } = await this.library.open();
      if (watch && start) watchSuites(() => this.choose(start));
      const { game = start, device, strict = false, replay } = readAddress(search);
      this.strict.value = strict;
      if (device) this.#profile.value = (await this.devices.find([device]))[0] ?? DEFAULT_PROFILE;
      if (game) await this.#launcher.open(game, { replay, keepsHandset: device !== undefined });
      else this.#launcher.showMenu();
    } catch (error) {
      this.#launcher.giveUp("Candybar could not open this page", error);
    }
    effect(() => {
      if (this.library.expectsJar.value || this.library.installed.value.length > 0) this.#phone.expectJar();
    });
    // A moment later, since a game that has just been installed may be about to take the menu's place.
    this.library.suites.subscribe(() => setTimeout(() => this.#launcher.refreshMenu()));
  }

  switchTo(profile: Profile): void {
    const jar = this.library.jarOf(this.game.value);
    if (jar) this.library.rememberDevice(jar, profile.id);
    this.#setProfile(profile);
    this.#relaunch();
  }

  #setProfile(profile: Profile): void {
    this.keys.releaseAll();
    this.frame.value = undefined;
    this.#profile.value = profile;
  }

  setStrict(strict: boolean): void {
    this.strict.value = strict;
    this.#relaunch();
  }

  #relaunch(): void {
    const game = this.game.value;
    this.onCall.value = false;
    this.notices.clear();
    if (game) void this.#launcher.open(game.id, { keepsHandset: true });
    else this.#launcher.showMenu();
  }

  toggleCall(): void {
    this.onCall.value = !this.onCall.value;
    this.#interrupt();
  }

  /** Runs a live game several times as fast, in silence. A call or another launch ends it. */
  fastForward(isOn: boolean): void {
    if (isOn === this.isFast.value) return;
    if (isOn && (!this.game.value || this.mode.value !== "live" || this.#interrupted)) return;
    this.isFast.value = isOn;
    if (isOn) this.speaker.suspend();
    this.#phone.fastForward(isOn);
  }

  touch(input: TouchInput): void {
    this.#phone.send(input);
  }

  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    if (hidden) this.controls.releaseAll();
    this.#interrupt();
  }

  choose(id: string): void {
    this.links.reset();
    this.notices.clear();
    void this.#launcher.open(id);
  }

  /** Ends the game, and resolves once what it saved on its way out is stored. */
  quit(): Promise<void> {
    this.#launcher.showMenu();
    return new Promise((resolve) => {
      this.#onLaunched = resolve;
    });
  }

  #launch({ program, game, profile }: Launch): void {
    if (profile) this.#setProfile(profile);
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
    if (!isReplay) writeAddress(this.address);
    document.title = `${game?.name ?? "Games"} · Candybar`;
    this.#phone.launch(this.profile, program);
    this.#interrupted = false;
    this.#interrupt();
  }

  #interrupt(): void {
    const interrupted = this.onCall.value || this.#hidden;
    if (interrupted === this.#interrupted) return;
    this.#interrupted = interrupted;
    this.fastForward(false);
    this.effects.stop();
    if (interrupted) this.speaker.suspend();
    else this.speaker.resume();
    this.#phone.send({ type: interrupted ? "call" : "hangup" });
  }

  #onKey(key: HandsetKey, isDown: boolean): void {
    if (key !== "call" && key !== "end") {
      if (key in this.profile.keys.codes) this.#phone.send({ type: isDown ? "keyDown" : "keyUp", key });
    } else if (isDown) {
      if (key === "call" || this.onCall.value) this.toggleCall();
      else if (this.mode.value !== "live") this.#launcher.showMenu();
      else if (this.game.value) this.#phone.send({ type: "end" });
    }
  }

  #onPhoneEvent(event: PhoneEvent): void {
    switch (event.type) {
      case "frame":
        this.#onFrame(event.frame);
        break;
      case "trace":
        for (const traced of event.events) this.#onTrace(traced);
        break;
      case "field":
        this.typing.follow(event.field);
        break;
      case "launched":
        // The last program's sounds were still arriving when this one was asked for.
        this.speaker.silence();
        this.#statesLoader.close();
        this.#onLaunched?.();
        break;
      case "hushed":
        this.speaker.silence();
        this.effects.stop();
        break;
      case "slowed":
        if (!this.isFast.value && !this.#interrupted) this.speaker.resume(event.time);
        break;
      case "switched":
        if (JSON.stringify(event.profile) !== JSON.stringify(this.profile)) this.#setProfile(event.profile);
        this.strict.value = event.strict;
        writeAddress(this.address);
        break;
      case "states":
        if (this.game.value) this.#statesLoader.hear(event.report, this.game.value.id);
        break;
      case "chosen":
        this.choose(event.id);
        break;
      case "destroyed":
        this.#launcher.showMenu();
        break;
      case "replayed":
        this.mode.value = "replayed";
        break;
      case "stored":
        askToPersist();
        break;
      case "storage-failed":
        this.#onStorageFailure(event.message);
        break;
      case "stopped":
        this.#onStop("was stopped", event.message);
        break;
      case "failed":
        this.#onStop("could not run", event.message);
        break;
      case "broken":
        this.notices.add("The phone could not start", `${event.message} Reload the page to try again.`);
        this.#onLaunched?.();
        break;
    }
  }

  #onFrame(frame: Frame): void {
    // The last phone's frames can still be on their way after a switch.
    const { width, height } = this.profile.screen;
    if (frame.width === width && frame.height === height) this.frame.value = frame;
  }

  #onTrace(event: TraceEvent): void {
    if (this.mode.value === "live" && !this.#interrupted) this.effects.follow(event);
    if (this.mode.value === "live") this.speaker.follow(event);
    if (event.type === "exception")
      this.notices.add(`Exception in ${event.callback}`, event.message, this.game.value?.jar ? event.stack : undefined);
    else if (event.type === "storage-failed") this.#onStorageFailure(event.message);
    else if (event.type === "limit" && this.strict.value && this.game.value)
      this.notices.add("Beyond this phone's limits", event.message);
    else if (event.type === "text-refused") this.typing.message.value = event.message;
    else if (event.type === "platform-request" && this.mode.value === "live") this.links.ask(event.url);
    else if (event.type === "stdout") console.log(event.text);
  }

  #onStorageFailure(message: string): void {
    this.notices.add("Storage failed", message);
  }

  #onStop(outcome: string, reason: string): void {
    const game = this.game.value;
    if (game) this.#launcher.giveUp(`${game.name} ${outcome}`, reason);
    else this.notices.add(`The games menu ${outcome}`, reason);
  }
}
