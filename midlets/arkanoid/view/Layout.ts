import { Int } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import type { Page } from "../../common/Page.ts";
import { UNIT } from "../rules/Ball.ts";
import { Data } from "../rules/Data.ts";

/** The field and its frame, in game pixels. */
const FRAMED_WIDTH = 112;
const MIN_SIDEBAR = 26;
const WALL_BOTTOM = Data.WALL_TOP + Data.ROWS * (Data.BRICK_HEIGHT + Data.BRICK_GAP);

/**
 * Where the field lies on this screen. An upright screen gets the article's arrangement, scaled, which on 176×204 is
 * exact. A square or wide one gives the field its whole height, and the score goes beside it.
 */
export class Layout {
  readonly isUpright: boolean;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The thickness of the field's frame. */
  readonly frame: number;
  /** The band between the wall and a waiting ball. */
  readonly clearTop: number;
  readonly clearBottom: number;

  constructor(readonly page: Page) {
    this.isUpright = page.screenHeight * 10 >= page.width * 11;
    if (this.isUpright) {
      const scale = Math.min(
        Int.div(page.screenHeight * UNIT, Data.SCREEN_HEIGHT),
        Int.div(page.width * UNIT, FRAMED_WIDTH),
      );
      this.frame = Int.div(4 * scale, UNIT);
      this.width = Int.div(Data.FIELD_WIDTH * scale, UNIT);
      this.height = Int.div(Data.FIELD_HEIGHT * scale, UNIT);
      this.left = (page.width - this.width) >> 1;
      this.top = Int.div(Data.FIELD_TOP * scale, UNIT);
    } else {
      this.frame = clamp(page.height >> 5, 1, 5);
      this.height = page.height - this.frame;
      const sidebar = Math.max(MIN_SIDEBAR, page.width >> 2);
      // On a tiny screen the field is stretched sideways: bricks in true proportion would be specks.
      const natural = Math.max(Int.div(this.height * Data.FIELD_WIDTH, Data.FIELD_HEIGHT), Data.FIELD_WIDTH);
      this.width = Math.min(natural, page.width - sidebar - 2 * this.frame);
      this.left = Math.max(this.frame, (page.width - sidebar - this.width) >> 1);
      this.top = this.frame;
    }
    this.clearTop = this.y(WALL_BOTTOM);
    this.clearBottom = this.y(Data.RACKET_Y - 2 * Data.BALL_RADIUS);
  }

  /** From the game's pixels to the screen's. Pass `UNIT` as `per` for a position in thousandths. */
  x(gameX: number, per = 1): number {
    return this.left + this.across(gameX, per);
  }

  y(gameY: number, per = 1): number {
    return this.top + this.down(gameY - Data.FIELD_TOP * per, per);
  }

  /** From the screen's pixels back to the game's. */
  gameX(screenX: number): number {
    return Int.div((screenX - this.left) * Data.FIELD_WIDTH, this.width);
  }

  across(length: number, per = 1): number {
    return Int.div(length * this.width, Data.FIELD_WIDTH * per);
  }

  down(length: number, per = 1): number {
    return Int.div(length * this.height, Data.FIELD_HEIGHT * per);
  }
}
