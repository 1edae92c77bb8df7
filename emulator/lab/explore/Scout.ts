import { CanvasView } from "../../api/midp/lcdui/system/CanvasView.ts";
import { reachableCommands } from "../../api/midp/lcdui/system/commands.ts";
import { STAGE } from "../../api/midp/lcdui/system/Stage.ts";
import type { Suite } from "../../api/midp/Suite.ts";
import { Handset } from "../../handset/Handset.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import { Session } from "../../handset/session/Session.ts";
import { parseScript } from "../../handset/session/script.ts";
import { isSavable, type Snapshot } from "../../handset/state/Snapshot.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { Reach } from "../Reach.ts";
import type { RunOptions } from "../Run.ts";
import { type Move, scriptOf } from "./moves.ts";

const MOST_SNAPSHOTS = 100;

/** Moves to make from the launch, on the phone with this id. */
export interface Trial {
  readonly device: string;
  readonly moves: readonly Move[];
}

/** What came of a trial's last move. */
export interface Outcome extends Pick<Reach, "methods" | "blocks"> {
  readonly hasEnded: boolean;
  readonly showsCanvas: boolean;
  readonly commandLabels: readonly string[];
  /** The texts and images that it showed. */
  readonly sights: ReadonlySet<string>;
}

export const nameOf = ({ device, moves }: Trial) => JSON.stringify([device, moves]);

/** Makes trials of a JAR. It goes on from the states that earlier ones left, so most cost only their last move. */
export class Scout {
  /** The one that was used longest ago comes first. */
  private readonly snapshots = new Map<string, Snapshot>();

  constructor(
    private readonly suiteFor: (profile: Profile) => Suite,
    private readonly profiles: readonly Profile[],
    private readonly options: RunOptions,
  ) {}

  /** Undefined if the phone cannot be copied. */
  try(trial: Trial): Outcome | undefined {
    try {
      return this.play(trial);
    } catch (error) {
      // Bytecode that breaks the rules of types can run, but its state is refused.
      if (error instanceof BadInput) return undefined;
      throw error;
    }
  }

  private play(trial: Trial): Outcome | undefined {
    const [device] = this.profiles.filter(({ id }) => id === trial.device);
    const suite = this.suiteFor(device);
    if (!isSavable(suite)) return undefined;
    const before = this.snapshotAfter({ ...trial, moves: trial.moves.slice(0, -1) });
    const handset = new Handset({ ...this.options, device, strict: false });
    const sights = new Set<string>();
    handset.trace.listen((event) => {
      if (event.type === "draw" && event.kind !== "fill" && event.kind !== "outline")
        sights.add(event.kind === "image" ? event.name : event.name.replace(/\d+/g, ""));
    }, "drawing");
    if (before) handset.resume(suite, before);
    else handset.launch(suite);
    const { script, end } = scriptOf(trial.moves[trial.moves.length - 1], handset.time);
    new Session(handset, parseScript(script.join(" "))).approach(end);

    const { phone } = handset;
    const { current } = STAGE.of(phone);
    const hasEnded = handset.state === "destroyed";
    const showsCanvas = current instanceof CanvasView;
    const commandLabels = reachableCommands(phone).map((command) => command.getLabel());
    sights.add(JSON.stringify([current?.title, commandLabels, showsCanvas]));
    const { methods, blocks } = Reach.of(handset);
    if (!hasEnded) this.keep(nameOf(trial), suite.saving.capture(phone, end));
    return { hasEnded, showsCanvas, commandLabels, sights, methods, blocks };
  }

  private snapshotAfter(trial: Trial): Snapshot | undefined {
    if (trial.moves.length === 0) return undefined;
    const name = nameOf(trial);
    if (!this.snapshots.has(name)) this.play(trial);
    const snapshot = this.snapshots.get(name);
    if (snapshot) this.keep(name, snapshot);
    return snapshot;
  }

  private keep(name: string, snapshot: Snapshot): void {
    this.snapshots.delete(name);
    this.snapshots.set(name, snapshot);
    const [oldest] = this.snapshots.keys();
    if (this.snapshots.size > MOST_SNAPSHOTS) this.snapshots.delete(oldest);
  }
}
