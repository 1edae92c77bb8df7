import { CanvasView } from "../../../api/midp/lcdui/system/CanvasView.ts";
import { STAGE } from "../../../api/midp/lcdui/system/Stage.ts";
import type { Run } from "../../Run.ts";

/** The signs of life of one phone's game. */
export class Liveliness {
  /** The moments at which the game drew what it had not drawn before. */
  readonly newFrames: number[] = [];
  /** The last moment at which the screen showed anything new, the phone's own menus and labels included. */
  lastNewView = 0;
  hasHadThread = false;
  /** Since when a Canvas has been left with no thread. */
  idleSince: number | undefined;
  private readonly frames = new Set<string>();
  private readonly views = new Set<string>();

  constructor(private readonly run: Run) {}

  look(time: number): void {
    const { frameHash, view, threadCount, handset } = this.run;
    if (!this.frames.has(frameHash)) this.newFrames.push(time);
    if (!this.views.has(view)) this.lastNewView = time;
    this.frames.add(frameHash);
    this.views.add(view);
    this.hasHadThread ||= threadCount > 0;
    const showsCanvas = handset.state !== "destroyed" && STAGE.of(handset.phone).current instanceof CanvasView;
    this.idleSince = showsCanvas && threadCount === 0 ? (this.idleSince ?? time) : undefined;
  }
}
