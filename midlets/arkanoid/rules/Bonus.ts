import { Int, type Random } from "candybar/midp";
import { Data } from "./Data.ts";

export interface BonusKind {
  readonly letter: string;
  readonly color: number;
  readonly name: string;
  readonly racketWidth?: number;
  readonly ballSpeed?: number;
  readonly endsLevel?: true;
}

export const BONUS_KINDS: readonly BonusKind[] = [
  { letter: "L", color: 0xffffff, name: "Long racket", racketWidth: Data.RACKET_WIDTH * 2 },
  { letter: "H", color: 0xff00ff, name: "Half racket", racketWidth: Data.RACKET_WIDTH >> 1 },
  { letter: "N", color: 0x20ff10, name: "Normal racket", racketWidth: Data.RACKET_WIDTH },
  { letter: "F", color: 0xffff00, name: "Fast ball", ballSpeed: Data.FAST_BALL },
  { letter: "S", color: 0x1ffff2, name: "Slow ball", ballSpeed: Data.SLOW_BALL },
  { letter: "N", color: 0xa0ff22, name: "Normal ball", ballSpeed: Data.NORMAL_BALL },
  { letter: "E", color: 0x00ff00, name: "End the level", endsLevel: true },
];

/** How large a letter counts as, whatever the phone's font. */
const HALF_WIDTH = 4;
const HEIGHT = 12;

export function randomBonusKind(random: Random): BonusKind {
  return BONUS_KINDS[Int.abs(random.nextInt() % BONUS_KINDS.length)];
}

/** A falling letter, placed by the middle of its upper edge. */
export class Bonus {
  constructor(
    readonly kind: BonusKind,
    readonly x: number,
    public y: number,
  ) {}

  get isGone(): boolean {
    return this.y > Data.FIELD_BOTTOM;
  }

  fall(): void {
    this.y++;
  }

  touchesRacket(x: number, width: number): boolean {
    const isLevel = this.y + HEIGHT >= Data.RACKET_Y && this.y < Data.RACKET_Y + Data.RACKET_HEIGHT;
    return isLevel && Int.abs(this.x - x) <= (width >> 1) + HALF_WIDTH;
  }
}
