import { fromBase64 } from "@exodus/bytes/base64.js";
import { PACKED_FACES } from "#faces";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { Input } from "../../handset/session/Input.ts";
import { isPackedSavesKey } from "../../suite/isPacked.ts";
import { readPackedGame } from "../../suite/packedGame.ts";
import { usesM3g } from "../../suite/typescript/apiModules.ts";
import { fetchGlyphs } from "../phone/fetchGlyphs.ts";
import { loadFaces } from "../phone/loadFaces.ts";
import type { JarSource, PhoneListener, Program } from "../phone/protocol.ts";
import { SandboxedWorker } from "../sandbox/SandboxedWorker.ts";
import { browserFacilities } from "../storage/facilities.ts";
import { SuiteSaves } from "../storage/SuiteSaves.ts";
import { WatchedWorker, type Watcher } from "../workers/WatchedWorker.ts";
import { type PackedListener, vetMessage } from "./messages.ts";
import { ownSavesKeyOf } from "./ownSavesKey.ts";
import type { PackedLaunch, PackedPhone } from "./PackedPhone.ts";

/** A stranger's code need never answer, and must not keep the player from the next game. */
const FAREWELL_MS = 2000;

type Listener = PhoneListener & Pick<Watcher, "failed">;

/** The page's side of a packed game: it runs in the sandbox, and the page keeps its records. */
export class PackedRun {
  readonly #worker: WatchedWorker<PackedPhone, PackedListener>;
  /** Once it is set, the game is heard only to save. */
  #ending: Promise<void> | undefined;
  /** Keeps the inputs in order while one waits for the turn to save. */
  #inputs = Promise.resolve();

  static async open(profile: Profile, program: Program & { type: "suite" }, page: Listener): Promise<PackedRun> {
    if (program.replay) throw new Error("A packed game cannot be replayed from a link.");
    const { jar, fileName, savesKey } = program.source as JarSource;
    const source = readPackedGame(jar, fileName);
    const attributes = new Map(source.attributes);
    const resources = new Map(Object.entries(source.resources).map(([path, text]) => [path, fromBase64(text)]));
    const code = Object.values(source.modules).map((module) => module.code);
    const [script, cjkGlyphs] = await Promise.all([
      usesM3g(source) ? import("./m3gWorker.ts?script") : import("./worker.ts?script"),
      fetchGlyphs({ attributes, resources }, code),
      loadFaces([profile]),
    ]);

    // Whatever a stored entry says, it gets no saves but a packed game's.
    const key = isPackedSavesKey(savesKey) ? savesKey : await ownSavesKeyOf(jar, attributes);
    // Only a Worker can keep a journal, so the database follows each write at once.
    const facilities = { ...browserFacilities(), folder: async () => undefined };
    const saves = new SuiteSaves(facilities, key, (problem) => page.saving("records", problem));
    await saves.open();
    const launch = { source, profile, strict: program.strict, faces: { ...PACKED_FACES }, cjkGlyphs };
    return new PackedRun(script.default, { ...launch, saves: saves.text }, saves, page);
  }

  private constructor(
    script: string,
    launch: PackedLaunch,
    private readonly saves: SuiteSaves,
    private readonly page: Listener,
  ) {
    const lastly = (tell: () => void) => {
      if (this.#ending) return;
      void this.end();
      tell();
    };
    const listener: PackedListener = {
      frame: (frame) => this.#ending ?? page.frame(frame),
      trace: (events) => this.#ending ?? page.trace([...events]),
      field: (field) => this.#ending ?? page.field(field),
      slowed: (time) => this.#ending ?? page.slowed(time),
      saved: (text) => this.#keep(text),
      destroyed: () => lastly(() => page.destroyed()),
      failed: (message) => lastly(() => page.failed(message)),
    };
    const sandboxed = new SandboxedWorker(Promise.resolve(script), vetMessage);
    this.#worker = new WatchedWorker(sandboxed, listener, ({ message }) => listener.failed(message));
    page.launched();
    this.#worker.tell.launch(launch);
  }

  send(input: Input): void {
    this.#inputs = this.#inputs.then(() => this.saves.claim()).then(() => this.#worker.tell.send(input));
  }

  fastForward(isOn: boolean): void {
    this.#worker.tell.fastForward(isOn);
  }

  /** Gives the game its farewell, and resolves once what it saved is stored. */
  end(): Promise<void> {
    this.#ending ??= this.#bidFarewell();
    return this.#ending;
  }

  async #bidFarewell(): Promise<void> {
    this.page.field(undefined);
    await this.saves.claim();
    const patience = new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
    await Promise.race([this.#worker.attempt(this.#worker.ask.end()), patience]);
    this.#worker.stop();
    await this.saves.close();
  }

  #keep(text: string): void {
    try {
      this.saves.write(text);
    } catch {
      // The player has been told why, and the game's next write brings the whole text again.
    }
  }
}
