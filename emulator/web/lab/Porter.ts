import { signal } from "@preact/signals";
import { coveringSet } from "../../handset/profile/coveringSet.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import type { Devices } from "../devices/Devices.ts";
import { type HandsetKey, HeldKeys } from "../input/HeldKeys.ts";
import type { Library } from "../library/Library.ts";
import { isJarId } from "../library/MissingJar.tsx";
import { PROFILES } from "../profiles.ts";
import { type Address, readAddress, writeAddress } from "../shell/address.ts";
import type { Notices } from "../shell/Notices.ts";
import { watchSuites } from "../shell/suiteServer.ts";
import { LabRun } from "./LabRun.ts";

/** The phones that `candybar port` takes when it is given none. */
const DEFAULT_PHONES = coveringSet(PROFILES).map(({ id }) => id);

/** The state of the Lab view: the MIDlet and phones that the user chose, and the run of them. */
export class Porter {
  readonly game = signal<CatalogEntry | undefined>(undefined);
  /** The id of a JAR that the link named, and this browser lacks. */
  readonly missingJar = signal<string | undefined>(undefined);
  readonly profiles = signal<readonly Profile[]>([]);
  readonly strict = signal(false);
  readonly run = signal<LabRun | undefined>(undefined);
  readonly keys = new HeldKeys((key, isDown) => this.#onKey(key, isDown));

  /** Counts launches, so that a slow download cannot replace a later choice. */
  #launches = 0;

  constructor(
    readonly devices: Devices,
    readonly library: Library,
    readonly notices: Notices,
  ) {}

  get hasDefaultPhones(): boolean {
    return this.profiles.value.map(({ id }) => id).join() === DEFAULT_PHONES.join();
  }

  get address(): Address {
    const devices = this.hasDefaultPhones ? undefined : this.profiles.value.map(({ id }) => id);
    return { view: "lab", game: this.game.value?.id ?? this.missingJar.value, devices, strict: this.strict.value };
  }

  /** Opens what a URL's query asks for. */
  async start(search: string): Promise<void> {
    try {
      const { suites, start, watch } = await this.library.open();
      if (watch) watchSuites(() => this.restart());
      const { game = start ?? suites[0]?.id, device, devices, strict = false } = readAddress(search);
      this.profiles.value = await this.devices.find(devices ?? [...(device ? [device] : []), ...DEFAULT_PHONES]);
      this.strict.value = strict;
      await this.library.recall(game);
      this.game.value = this.library.find(game);
      if (!this.game.value && isJarId(game)) this.missingJar.value = game;
      else if (!this.game.value) this.notices.add(`There is no game called "${game}"`, "Choose one under MIDlet.");
      await this.#launch(false);
    } catch (error) {
      this.notices.add("Candybar could not open this page", (error as Error).message);
    }
  }

  chooseGame(id: string): void {
    this.game.value = this.library.find(id);
    this.missingJar.value = undefined;
    this.restart();
  }

  toggle(profile: Profile): void {
    if (this.profiles.value.some(({ id }) => id === profile.id)) this.remove(profile.id);
    else this.add(profile);
  }

  /** A phone with the same id gives up its place. */
  add(profile: Profile): void {
    this.choose([...new Map([...this.profiles.value, profile].map((each) => [each.id, each])).values()]);
  }

  choose(profiles: readonly Profile[]): void {
    this.profiles.value = profiles;
    this.restart();
  }

  async chooseDefault(): Promise<void> {
    this.choose(await this.devices.find(DEFAULT_PHONES));
  }

  remove(id: string): void {
    this.choose(this.profiles.value.filter((profile) => profile.id !== id));
  }

  setStrict(strict: boolean): void {
    this.strict.value = strict;
    this.restart();
  }

  restart({ tour = false } = {}): void {
    this.notices.clear();
    void this.#launch(tour);
  }

  stop(): void {
    this.#launches++;
    this.keys.releaseAll();
    this.run.value?.stop();
  }

  async #launch(tour: boolean): Promise<void> {
    this.stop();
    const launch = this.#launches;
    const game = this.game.value;
    const profiles = this.profiles.value;
    writeAddress(this.address);
    document.title = `${game ? `${game.name} in the lab` : "Lab"} · Candybar`;
    if (!game || profiles.length === 0) {
      this.run.value = undefined;
      return;
    }
    try {
      const source = await this.library.sourceOf(game);
      if (launch !== this.#launches) return;
      const onStop = (reason: string) => this.notices.add(`${game.name} was stopped`, reason);
      this.run.value = new LabRun({ source, profiles, strict: this.strict.value, tour }, onStop);
    } catch (error) {
      if (launch !== this.#launches) return;
      this.run.value = undefined;
      this.notices.add(`${game.name} could not be loaded`, (error as Error).message);
    }
  }

  #onKey(key: HandsetKey, isDown: boolean): void {
    const run = this.run.value;
    if (key !== "call" && key !== "end") run?.send({ type: isDown ? "keyDown" : "keyUp", key });
    else if (isDown) run?.send({ type: run.onCall.value ? "hangup" : key });
  }
}
