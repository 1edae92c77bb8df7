import type { Activity } from "../../../../kernel/Activity.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import { internal } from "../../../../kernel/internal.ts";
import type { Area } from "../../device/Device.ts";
import type { Command } from "../Command.ts";
import { SYSTEM_EXIT } from "./commands.ts";
import { LOOK } from "./Look.ts";
import { PAINTER } from "./Painter.ts";
import { STAGE } from "./Stage.ts";
import { TICKER_STEP_MS } from "./tickerTape.ts";
import { View } from "./View.ts";

/** A view as it acts on the stage and the painter, which know it only as a `View`. */
export abstract class StagedView extends View {
  private tickerStepAt = 0;

  get tickerArea(): Area | undefined {
    if (!this.ticker || this.fullScreen) return undefined;
    const { barFont, padding } = LOOK.of(this.phone);
    return { ...this.phone.device.screen.canvas, height: barFont.getHeight() + padding + 1 };
  }

  /** What the phone's bars and the ticker leave of the LCD. */
  protected get normalArea(): Area {
    const { frame } = this;
    const taken = this.tickerArea?.height;
    return taken ? { ...frame, y: frame.y + taken, height: frame.height - taken } : frame;
  }

  get wakeAt(): number {
    return this.ticker && !this.fullScreen ? this.tickerStepAt : Infinity;
  }

  wake(): Activity | undefined {
    const { clock } = this.phone;
    if (!this.ticker || clock.now < this.tickerStepAt) return undefined;
    this.tickerStepAt = clock.now + TICKER_STEP_MS;
    this.ticker[internal].steps++;
    STAGE.of(this.phone).lcdChanges++;
    return undefined;
  }

  get offeredCommands(): readonly Command[] {
    const addsExit = this.phone.hasQuirk("exit-command-added") && this.commands.length > 0;
    return addsExit ? [...this.ownCommands, SYSTEM_EXIT.of(this.phone)] : this.ownCommands;
  }

  get isShown(): boolean {
    return STAGE.of(this.phone).shown === this;
  }

  changed(): void {
    const stage = STAGE.of(this.phone);
    if (stage.current === this) stage.invalidate();
  }

  repaint(x: number, y: number, width: number, height: number): void {
    if (this.isShown) PAINTER.of(this.phone).request(this.area, x, y, width, height);
  }
}

saveAs("StagedView", StagedView, { version: 1, isAbstract: true, fields: { tickerStepAt: "count" } });
