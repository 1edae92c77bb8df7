import { effect, signal } from "@preact/signals";
import type { Recording } from "../../handset/session/Recording.ts";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import type { Devices } from "../devices/Devices.ts";
import type { Library } from "../library/Library.ts";
import { isJarId } from "../library/MissingJar.tsx";
import { SavingNotices } from "../play/SavingNotices.ts";
import { type Address, readAddress, writeAddress } from "../shell/address.ts";
import type { Notices } from "../shell/Notices.ts";
import { watchSuites } from "../shell/suiteServer.ts";
import { BrowserStorage, ownerOf } from "../storage/BrowserStorage.ts";
import { relayTo } from "../storage/relayTo.ts";
import { WorkStore } from "../storage/WorkStore.ts";
import { Debugging } from "./debugger/Debugging.ts";
import { type Files, isJava } from "./editor/Files.ts";
import { Inspector } from "./Inspector.ts";
import { findLesson } from "./lessons/findLesson.ts";
import { carriesCode } from "./playground/codeLink.ts";
import { type Picked, readFiles } from "./playground/readFiles.ts";

/** Each mode, with its name on its tab. */
export const MODES = { lessons: "Lessons", playground: "Playground", inspect: "Inspect" };

const MOST_SOURCES_KB = 8192;

type Mode = keyof typeof MODES;

export const MODE_NAMES = Object.keys(MODES) as Mode[];

/** The state of the Learn view: which pane is open beside the inspector, and the URL that leads back to it. */
export class Classroom {
  /** `undefined` until the URL has been read. */
  readonly mode = signal<Mode | undefined>(undefined);
  /** The id of the open lesson, as the URL has it. */
  readonly lesson = signal<string | undefined>(undefined);
  /** The game of the Inspect pane. */
  readonly game = signal<CatalogEntry | undefined>(undefined);
  /** The id of a JAR that the link named, and this browser lacks. */
  readonly missingJar = signal<string | undefined>(undefined);
  /** The sources that were opened beside that game, which then runs under the debugger. */
  readonly sources = signal<{ files: Files; debugging: Debugging } | undefined>(undefined);
  /** The fragment of a link that carries code, until the playground takes it. */
  readonly codeLink = signal<string | undefined>(undefined);
  readonly inspector: Inspector;
  readonly work = new WorkStore();

  #strict = false;
  readonly #savingNotices: SavingNotices;
  readonly #saves = new BrowserStorage((problem) => this.#savingNotices.hear("records", problem));
  /** Counts choices, so that a slow download cannot replace a later one. */
  #choices = 0;

  constructor(
    readonly devices: Devices,
    readonly library: Library,
    readonly notices: Notices,
  ) {
    this.inspector = new Inspector(notices);
    this.#savingNotices = new SavingNotices(notices);
  }

  get address(): Address {
    const mode = this.mode.value;
    return {
      view: "learn",
      mode: mode === "playground" ? mode : undefined,
      lesson: mode === "lessons" ? this.lesson.value : undefined,
      game: mode === "inspect" ? (this.game.value?.id ?? this.missingJar.value) : undefined,
      device: this.inspector.device.value.id,
      strict: this.#strict,
    };
  }

  /** Opens what a URL's query asks for. */
  async start(search: string, fragment: string): Promise<void> {
    this.#noteCode(fragment);
    try {
      const { suites, start, watch } = await this.library.open();
      if (watch) watchSuites(() => this.mode.value === "inspect" && this.#launch());
      const { mode, lesson, game, device, strict = false } = readAddress(search);
      await this.library.recall(game);
      const named = this.library.find(game ?? start);
      const isMissing = !named && isJarId(game);
      await this.#chooseDevice(device ?? this.#handsetOf(named), lesson);
      this.#strict = strict;
      this.lesson.value = lesson;
      if (isMissing) this.missingJar.value = game;
      else this.game.value = named ?? this.library.find(suites[0]?.id);
      this.open(MODE_NAMES.find((name) => name === mode) ?? ((named || isMissing) && !lesson ? "inspect" : "lessons"));
      if (game && !named && !isMissing)
        this.notices.add(`There is no game called "${game}"`, "Choose one under Inspect.");
      if (mode && mode !== this.mode.value) {
        this.notices.add(`There is no mode called "${mode}"`, `Choose from ${MODE_NAMES.join(", ")}.`);
      }
    } catch (error) {
      this.open("lessons");
      this.notices.add("Candybar could not open this page", (error as Error).message);
    }
    effect(() => writeAddress(this.address));
  }

  /** Goes where a lesson's link, or Back or Forward, leads. */
  async follow(search: string, fragment: string): Promise<void> {
    if (this.#noteCode(fragment)) history.replaceState(null, "", search);
    const { mode, lesson, game, device } = readAddress(search);
    const wanted = MODE_NAMES.find((name) => name === mode) ?? (game ? "inspect" : "lessons");
    if (wanted === "lessons") this.inspector.stop();
    await this.#chooseDevice(device, lesson);
    this.lesson.value = lesson;
    if (wanted === "inspect" && game && game !== this.game.value?.id) this.chooseGame(game, device);
    else this.open(wanted);
  }

  open(mode: Mode): void {
    if (mode === this.mode.value) return;
    this.#choices++;
    this.inspector.stop();
    this.mode.value = mode;
    if (mode === "inspect") void this.#launch();
    else document.title = `${MODES[mode]} · Candybar`;
  }

  /** A JAR starts on the handset that suits it, unless `device` names another. */
  chooseGame(id: string, device?: string): void {
    this.sources.value = undefined;
    this.game.value = this.library.find(id);
    this.missingJar.value = undefined;
    this.mode.value = "inspect";
    void this.#launch({ deviceId: device ?? this.#handsetOf(this.game.value) });
  }

  /** Starts the game again, under the debugger. */
  async openSources(picked: Picked[] | Promise<Picked[]>): Promise<void> {
    const game = this.game.value;
    try {
      const files = await readFiles(await picked, MOST_SOURCES_KB, isJava);
      if (Object.keys(files).length === 0) throw new Error("There is no .java file among them.");
      if (game !== this.game.value || this.mode.value !== "inspect") return;
      this.sources.value = { files, debugging: new Debugging(this.inspector, () => files) };
      await this.#launch();
    } catch (error) {
      this.notices.add("The sources could not be opened", (error as Error).message);
    }
  }

  closeSources(): void {
    this.sources.value?.debugging.end();
    this.sources.value = undefined;
  }

  /** The run up to the present, under the id of its game if it is one of the site's. */
  async record(): Promise<Recording> {
    const id = this.mode.value === "inspect" ? this.game.value?.id : undefined;
    const recording = await this.inspector.record();
    return { ...recording, suite: { ...recording.suite, id } };
  }

  /** Replays a recording on what is running, if that is the MIDlet that made it, or else on the game that it names. */
  async replay(recording: Recording): Promise<void> {
    const { id, name } = recording.suite;
    const running = new Map(this.inspector.program.value?.attributes);
    const game =
      this.library.find(id) ?? this.library.find(this.library.suites.value.find((suite) => suite.name === name)?.id);
    if (running.get("MIDlet-Name") === name) return this.inspector.replay(recording);
    if (!game) throw new Error(`It is a run of "${name}". Run that MIDlet here, then open the recording again.`);
    this.sources.value = undefined;
    this.game.value = game;
    this.mode.value = "inspect";
    await this.#launch({ recording });
  }

  #noteCode(fragment: string): boolean {
    if (carriesCode(fragment)) this.codeLink.value = fragment;
    return carriesCode(fragment);
  }

  async #chooseDevice(named: string | undefined, lesson: string | undefined): Promise<void> {
    const id = named ?? findLesson(lesson)?.device;
    const [profile] = await this.devices.find(id ? [id] : []);
    if (profile) this.inspector.switchTo(profile);
  }

  #handsetOf(game: CatalogEntry | undefined): string | undefined {
    const jar = this.library.jarOf(game);
    return jar?.device ?? jar?.suggestion.device;
  }

  async #launch({ recording, deviceId }: { recording?: Recording; deviceId?: string } = {}): Promise<void> {
    const choice = ++this.#choices;
    const game = this.game.value;
    if (!game) return;
    this.notices.clear();
    document.title = `Inspecting ${game.name} · Candybar`;
    try {
      const program = await this.library.sourceOf(game);
      const [device] = await this.devices.find(deviceId ? [deviceId] : []);
      if (choice !== this.#choices) return;
      this.inspector.stop();
      await this.#saves.open(ownerOf(program));
      const storage = relayTo(this.#saves);
      const breakpoints = this.sources.value && (() => this.sources.value?.debugging.breakpoints() ?? []);
      if (choice === this.#choices)
        await this.inspector.run(program, { device, storage, strict: this.#strict, recording, breakpoints });
    } catch (error) {
      if (choice !== this.#choices) return;
      this.inspector.stop();
      this.notices.add(`${game.name} could not be loaded`, (error as Error).message);
    }
  }
}
