import type { Failure, Outcome } from "../../../../kernel/Activity.ts";
import { Callback } from "../../../../kernel/Callback.ts";
import { oneOf, saveAs } from "../../../../kernel/forms.ts";
import { Inquiry } from "../../../../kernel/Inquiry.ts";
import { once, Suspension } from "../../../../kernel/journal.ts";
import type { Kernel } from "../../../../kernel/Kernel.ts";
import { Surface } from "../../../../raster/Surface.ts";
import type { Area } from "../../device/Device.ts";
import { GAME_ACTIONS } from "../../device/keys.ts";
import { Graphics } from "../Graphics.ts";
import { PAINTER } from "../system/Painter.ts";
import type { KeyPhase, PointerPhase, Resizable } from "../system/View.ts";
import type { Direction, ItemView } from "./ItemView.ts";

/** What the phone calls on a `CustomItem`. */
export interface CustomCallbacks
  extends Resizable,
    Record<"showNotify" | "hideNotify" | "traverseOut", () => Outcome>,
    Record<KeyPhase, (keyCode: number) => Outcome>,
    Record<PointerPhase, (x: number, y: number) => Outcome> {
  getMinContentWidth(): number;
  getMinContentHeight(): number;
  getPrefContentWidth(height: number): number;
  getPrefContentHeight(width: number): number;
  paint(g: Graphics, width: number, height: number): Outcome;
  traverse(direction: number, viewportWidth: number, viewportHeight: number, visibleRectangle: Int32Array): boolean;
}

/** What these calls need of the `CustomView` that makes them. */
interface CalledView extends ItemView {
  readonly custom: CustomCallbacks;
  readonly visibleRectangle: Int32Array;
  readonly grantedWidth: number;
  readonly grantedHeight: number;
  readonly isInSight: boolean;
  traversesItself: boolean;
  moveSight(y: number, height: number): void;
}

const ACTIONS = { up: GAME_ACTIONS.UP, down: GAME_ACTIONS.DOWN, left: GAME_ACTIONS.LEFT, right: GAME_ACTIONS.RIGHT };

/** Asks a CustomItem for its four sizes. If it throws, it keeps those that it had. */
export class MeasureCall extends Callback {
  constructor(private readonly view: CalledView) {
    super("getPrefContentHeight");
  }

  protected invoke(): Outcome {
    return new Inquiry(this);
  }

  inquire(): void {
    this.view.measure();
  }
}

/** Offers a CustomItem a move. If it turns down one from within, the focus moves on. */
export class TraverseCall extends Callback {
  constructor(
    private readonly view: CalledView,
    private readonly direction: Direction | undefined,
    private readonly isEntry: boolean,
  ) {
    super("traverse");
  }

  protected invoke(): Outcome {
    return new Inquiry(this);
  }

  inquire(): void {
    const { view, direction } = this;
    const { owner } = view;
    if (!owner) return;
    const rectangle = once(() => view.visibleRectangle);
    const { width, height } = owner.body;
    const follow = (hasMoved: boolean) => {
      if (this.isEntry) view.traversesItself = hasMoved;
      if (hasMoved) view.moveSight(rectangle[1], rectangle[3]);
      else if (direction && !this.isEntry && view.isFocused) owner.viewport.moveOn(direction);
    };
    try {
      follow(view.custom.traverse(direction ? ACTIONS[direction] : 0, width, height, rectangle) === true);
    } catch (error) {
      if (!(error instanceof Suspension)) follow(false);
      throw error;
    }
  }
}

/** Lets a CustomItem paint the part of it that shows, on a surface of its own so that it cannot draw outside. */
export class PaintCall extends Callback {
  readonly surface: Surface;

  /** `part` is within the item's content, whose corner is at `originX`, `originY` of the frame. */
  constructor(
    private readonly view: CalledView,
    readonly part: Area,
    readonly originX: number,
    readonly originY: number,
  ) {
    super("paint");
    this.surface = new Surface(part.width, part.height);
  }

  protected invoke(): Outcome {
    const { view, part } = this;
    const g = Graphics.on(this.surface, "display");
    view.look.fill(g, "background", { ...part, x: 0, y: 0 });
    g.setColor(0);
    g.translate(-part.x, -part.y);
    return view.isInSight ? view.custom.paint(g, view.grantedWidth, view.grantedHeight) : undefined;
  }

  protected finish(kernel: Kernel, failure: Failure | undefined): void {
    super.finish(kernel, failure);
    const { back } = PAINTER.of(this.view.phone);
    const { x, y, width, height } = this.part;
    for (let row = 0; row < height; row++) {
      const pixels = this.surface.pixels.subarray(row * width, (row + 1) * width);
      back.pixels.set(pixels, (this.originY + y + row) * back.width + this.originX + x);
    }
  }
}

saveAs("MeasureCall", MeasureCall, { version: 1, fields: { view: "CustomView" } });

saveAs("TraverseCall", TraverseCall, {
  version: 1,
  fields: { view: "CustomView", direction: `${oneOf(Object.keys(ACTIONS))}?`, isEntry: "boolean" },
});

saveAs("PaintCall", PaintCall, {
  version: 1,
  fields: {
    view: "CustomView",
    part: { x: "whole", y: "whole", width: "count", height: "count" },
    originX: "whole",
    originY: "whole",
    surface: "Surface",
  },
  check({ part: { x, y, width, height }, originX, originY, surface }) {
    const { back } = PAINTER.current();
    const [left, top] = [originX + x, originY + y];
    const isOnScreen = left >= 0 && top >= 0 && left + width <= back.width && top + height <= back.height;
    return isOnScreen && surface.width === width && surface.height === height;
  },
});
