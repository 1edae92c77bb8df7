/** A row of the monster's sheet. With no ticks to a frame, it is still. */
export interface Action {
  readonly row: number;
  readonly frames: number;
  readonly ticksPerFrame: number;
}

export const IDLE: Action = { row: 0, frames: 1, ticksPerFrame: 0 };
export const WALK: Action = { row: 1, frames: 6, ticksPerFrame: 6 };
export const ATTACK: Action = { row: 2, frames: 6, ticksPerFrame: 5 };

export class Animation {
  frame = 0;
  hasPlayedOnce = false;
  private ticks = 0;

  constructor(readonly action: Action) {}

  tick(): void {
    const { frames, ticksPerFrame } = this.action;
    if (ticksPerFrame === 0 || ++this.ticks < ticksPerFrame) return;
    this.ticks = 0;
    this.frame = (this.frame + 1) % frames;
    if (this.frame === 0) this.hasPlayedOnce = true;
  }
}
