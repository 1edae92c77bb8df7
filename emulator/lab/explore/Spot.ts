import { CanvasView } from "../../api/midp/lcdui/system/CanvasView.ts";
import { reachableCommands } from "../../api/midp/lcdui/system/commands.ts";
import { STAGE } from "../../api/midp/lcdui/system/Stage.ts";
import { Handset, type HandsetOptions } from "../../handset/Handset.ts";
import { Session } from "../../handset/session/Session.ts";
import { parseScript } from "../../handset/session/script.ts";
import type { SavableSuite, Snapshot } from "../../handset/state/Snapshot.ts";
import { Reach } from "../Reach.ts";
import { type Move, scriptOf } from "./moves.ts";

/** A moment that a key script leads to, from which any number of moves can be tried. */
export class Spot {
  /** The code that the last move ran. */
  readonly lately: Reach;
  /** The code that the whole script ran. */
  readonly reach: Reach;
  readonly time: number;
  readonly hasEnded: boolean;
  readonly showsCanvas: boolean;
  readonly commandLabels: readonly string[];
  /** The texts and images that the last move showed. */
  readonly sights = new Set<string>();
  private readonly snapshot: Snapshot;

  /** With no `before`, the move begins at the launch. */
  constructor(
    private readonly suite: SavableSuite,
    private readonly options: HandsetOptions,
    move: Move,
    before?: Spot,
    readonly script: readonly string[] = [...(before?.script ?? []), ...scriptOf(move, before?.time ?? 0).script],
  ) {
    const handset = new Handset(options);
    handset.trace.listen((event) => {
      if (event.type === "draw" && event.kind !== "fill")
        this.sights.add(event.kind === "image" ? event.name : event.name.replace(/\d+/g, ""));
    }, "drawing");
    if (before) handset.resume(suite, before.snapshot);
    else handset.launch(suite);
    const { script: words, end } = scriptOf(move, handset.time);
    new Session(handset, parseScript(words.join(" "))).approach(end);

    const { phone } = handset;
    const { current } = STAGE.of(phone);
    this.time = end;
    this.hasEnded = handset.state === "destroyed";
    this.showsCanvas = current instanceof CanvasView;
    this.commandLabels = reachableCommands(phone).map((command) => command.getLabel());
    this.sights.add(JSON.stringify([current?.title, this.commandLabels, this.showsCanvas]));
    this.lately = Reach.of(handset);
    this.reach = before?.reach.with(this.lately) ?? this.lately;
    this.snapshot = this.hasEnded && before ? before.snapshot : suite.saving.capture(phone, end);
  }

  after(move: Move): Spot {
    return new Spot(this.suite, this.options, move, this);
  }
}
