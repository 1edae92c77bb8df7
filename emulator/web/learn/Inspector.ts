import { batch, computed, signal } from "@preact/signals";
import { MemoryStorage, type RecordStorage } from "../../api/midp/rms/RecordStorage.ts";
import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { RunError } from "../../handset/RunLog.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { Recording } from "../../handset/session/Recording.ts";
import type { Breakpoint } from "../../learn/debugger/Debugger.ts";
import type { VariableRow } from "../../learn/debugger/Halt.ts";
import { Loudspeaker } from "../audio/Loudspeaker.ts";
import { type HandsetKey, HeldKeys } from "../input/HeldKeys.ts";
import { Typing } from "../input/Typing.ts";
import type { Frame } from "../phone/protocol.ts";
import { DEFAULT_PROFILE } from "../profiles.ts";
import type { Notices } from "../shell/Notices.ts";
import { SettingsStore } from "../storage/SettingsStore.ts";
import type { Told } from "../workers/connect.ts";
import type { WatchedWorker } from "../workers/WatchedWorker.ts";
import type { Program, SandboxService } from "./protocol.ts";
import type { HaltView, Status } from "./Status.ts";
import { fetchFonts } from "./sandbox/fetchFonts.ts";
import { spawnWorker } from "./sandbox/spawnWorker.ts";

interface RunOptions {
  /** Becomes the chosen device. */
  device?: Profile;
  strict?: boolean;
  /** Without it, records last until the page is closed. */
  storage?: RecordStorage;
  /** Replays this, on the device that it names. */
  recording?: Recording;
  /** Where the program came from an editor, whose code may since have changed. */
  editor?: { isAhead(): boolean; start(): unknown };
  /** With it, a JAR runs under the debugger. */
  breakpoints?(): readonly Breakpoint[];
}

/** The phone of the Learn view: what runs on it, and all that can be seen of the run and done to it. */
export class Inspector {
  readonly device = signal(DEFAULT_PROFILE);
  /** What was last asked to run. */
  readonly program = signal<Program | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly status = signal<Status | undefined>(undefined);
  /** What the latest run has thrown. */
  readonly errors = signal<readonly RunError[]>([]);
  /** Why the latest run had to be stopped, if it was. */
  readonly failure = signal<string | undefined>(undefined);
  /** The status, while the run can still be controlled. */
  readonly liveStatus = computed(() => (this.failure.value ? undefined : this.status.value));
  /** Where the debugger has stopped the run. */
  readonly halt = signal<HaltView | undefined>(undefined);
  readonly speed = signal(1);
  /** The moment that is being sought, until it is shown. */
  readonly seeking = signal<number | undefined>(undefined);
  readonly keys = new HeldKeys((key, isDown) => this.#onKey(key, isDown));
  readonly typing = new Typing((text) => this.send({ type: "text", text }));
  readonly settings: SettingsStore;
  readonly speaker: Loudspeaker;

  #pageStorage = new MemoryStorage();
  #options: RunOptions = {};
  #worker: WatchedWorker<SandboxService> | undefined;
  /** Counts runs, so that a slow download cannot replace a later one. */
  #runs = 0;
  #playsWhenShown = false;

  constructor(notices: Notices) {
    this.settings = new SettingsStore((message) => notices.add("Storage failed", message));
    this.speaker = new Loudspeaker(this.settings, notices);
  }

  /** Replaces whatever runs. Each run has a Worker of its own, so none is touched by the code of the last. */
  async run(program: Program, options: RunOptions = {}): Promise<void> {
    this.stop();
    const run = this.#runs;
    const { recording, strict = false, editor, breakpoints, storage = this.#pageStorage } = options;
    const device = recording?.device ?? options.device ?? this.device.peek();
    const attributes = new Map(program.attributes);
    const key = suiteKey(attributes.get("MIDlet-Vendor") ?? "", attributes.get("MIDlet-Name") ?? "");
    this.#options = { strict, storage, editor, breakpoints };
    batch(() => {
      this.device.value = device;
      this.program.value = program;
    });
    try {
      const fonts = await fetchFonts(program);
      if (run !== this.#runs) return;
      this.#worker = spawnWorker(program, fonts, {
        frame: (frame) => {
          this.frame.value = frame;
        },
        status: (status) => this.#onStatus(status),
        sounds: (sounds) => {
          for (const sound of sounds) this.speaker.follow(sound);
        },
        hush: () => this.speaker.silence(),
        saved: (text) => storage.write(key, text),
        failed: (reason) => this.#fail(reason),
      });
      const launch = {
        device,
        strict,
        suiteKey: key,
        saves: storage.read(key),
        recording,
        breakpoints: breakpoints?.(),
      };
      this.#worker.tell.launch(launch, this.speed.peek());
    } catch (error) {
      if (run === this.#runs) this.#fail((error as Error).message);
    }
  }

  /** Switches the phone off, and forgets the run. */
  stop(): void {
    this.#endWorker();
    batch(() => {
      this.program.value = this.frame.value = this.status.value = this.failure.value = undefined;
      this.errors.value = [];
    });
  }

  /** Also forgets the records that the editor's code has made, which other code would misread. */
  reset(): void {
    this.stop();
    this.#pageStorage = new MemoryStorage();
  }

  /** Runs the program from its start, with its records, and with the editor's changes if it has any. */
  relaunch(): void {
    this.keys.releaseAll();
    const { editor } = this.#options;
    const worker = this.#worker;
    if (!worker) this.switchTo(this.device.peek());
    else if (editor?.isAhead()) void worker.attempt(worker.ask.finish().then(() => void editor.start()));
    else worker.tell.relaunch();
  }

  switchTo(device: Profile): void {
    const program = this.program.peek();
    const { editor } = this.#options;
    this.device.value = device;
    if (program && editor?.isAhead()) editor.start();
    else if (program) void this.run(program, this.#options);
  }

  replay(recording: Recording): void {
    const program = this.program.peek();
    if (program) void this.run(program, { ...this.#options, recording });
  }

  /** The controls of the run, while there is one. */
  get tell(): Told<SandboxService> | undefined {
    return this.#worker?.tell;
  }

  send(input: Input): void {
    this.tell?.send(input);
  }

  /** A run waits while its tab is hidden. */
  setHidden(hidden: boolean): void {
    if (hidden) this.#playsWhenShown = this.status.peek()?.isPlaying ?? false;
    if (this.#playsWhenShown) this.tell?.[hidden ? "pause" : "play"]();
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    this.tell?.setSpeed(speed);
  }

  /** One seek is under way at a time. Of those asked for meanwhile, only the last follows it. */
  seek(time: number): void {
    if (!this.#worker) return;
    this.keys.releaseAll();
    const isUnderWay = this.seeking.peek() !== undefined;
    this.seeking.value = time;
    if (!isUnderWay) void this.#worker.attempt(this.#seekOn(this.#worker, time));
  }

  /** The run up to the present moment. */
  async record(): Promise<Recording> {
    if (!this.#worker) throw new Error("The run has ended.");
    return this.#worker.ask.record();
  }

  /** Whether the editor's code has changed since this run began. */
  get isOutdated(): boolean {
    return this.#options.editor?.isAhead() ?? false;
  }

  /** What a call holds at the present stop. Nothing, if the run has ended. */
  async variables(handle: number, opened: readonly string[]): Promise<readonly VariableRow[]> {
    return (await this.#worker?.ask.variables(handle, opened).catch(() => [])) ?? [];
  }

  async #seekOn(worker: WatchedWorker<SandboxService>, time: number): Promise<void> {
    await worker.ask.seek(time);
    const wanted = this.seeking.peek() ?? time;
    if (wanted !== time) return this.#seekOn(worker, wanted);
    this.seeking.value = undefined;
  }

  #onStatus(status: Status): void {
    this.status.value = status;
    if (status.halt?.id !== this.halt.peek()?.id) this.halt.value = status.halt;
    this.typing.follow(status.state === "destroyed" ? undefined : status.field);
    if (JSON.stringify(status.errors) !== JSON.stringify(this.errors.peek())) this.errors.value = status.errors;
  }

  #onKey(key: HandsetKey, isDown: boolean): void {
    if (key !== "call" && key !== "end") {
      if (key in this.device.peek().keys.codes) this.send({ type: isDown ? "keyDown" : "keyUp", key });
    } else if (isDown) {
      this.send({ type: this.status.peek()?.inCall ? "hangup" : key });
    }
  }

  #fail(reason: string): void {
    this.#endWorker();
    this.failure.value = reason;
  }

  #endWorker(): void {
    this.#runs++;
    this.#worker?.stop();
    this.#worker = this.seeking.value = this.halt.value = undefined;
    this.keys.releaseAll();
    this.typing.follow(undefined);
    this.speaker.silence();
  }
}
