import type { Activity } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import { saveAs, saveRecordAs } from "../../../../kernel/forms.ts";
import { once } from "../../../../kernel/journal.ts";
import { asInt } from "../../../cldc/arguments.ts";
import type { Key } from "../../device/keys.ts";
import type { Graphics } from "../Graphics.ts";
import { KEY_CODES } from "../system/KeyCodes.ts";
import type { KeyPhase, PointerPhase } from "../system/View.ts";
import { type CustomCallbacks, MeasureCall, PaintCall, TraverseCall } from "./customCalls.ts";
import { type Direction, ItemView, MAX_ITEM_HEIGHT, type Span } from "./ItemView.ts";

/** The room around the MIDlet's content, in which the phone shows the focus. */
const BORDER = 2;

const PHONES_OWN_KEYS: readonly Key[] = ["up", "down", "left", "right", "soft1", "soft2", "menu"];

/** A CustomItem does everything itself, so its view passes events on and remembers the answers. */
export class CustomView extends ItemView {
  /** The size that `sizeChanged` last announced. */
  grantedWidth = -1;
  grantedHeight = -1;
  isInSight = false;
  /** Whether it accepted the focus with `traverse`, and so shows the focus itself. */
  traversesItself = false;
  private innerSight: Span | undefined;
  private sizes = { minWidth: 0, minHeight: 0, width: 0, height: 0 };
  private isMeasured = false;
  /** Whether it is to be asked again where its focus is. */
  private owesTraversal = false;

  constructor(
    readonly custom: CustomCallbacks,
    label: string | null,
    private readonly wantsDrags: boolean,
  ) {
    super(custom, label);
  }

  protected get standsAlone(): boolean {
    return false;
  }

  invalidate(): void {
    this.isMeasured = false;
    this.owesTraversal = this.isFocused;
    super.invalidate();
  }

  measureCall(): Activity | undefined {
    return this.isMeasured ? undefined : new MeasureCall(this);
  }

  measure(): void {
    if (!once(() => this.beginMeasuring())) return;
    const { custom, lockedHeight } = this;
    const outer = (size: number) => Math.max(0, Math.min(asInt(size, "CustomItem"), MAX_ITEM_HEIGHT)) + 2 * BORDER;
    const inner = (size: number) => Math.max(0, size - 2 * BORDER);
    this.sizes.minWidth = outer(custom.getMinContentWidth());
    this.sizes.minHeight = outer(custom.getMinContentHeight());
    this.sizes.width = outer(
      custom.getPrefContentWidth(lockedHeight < 0 ? -1 : inner(lockedHeight - this.labelHeight)),
    );
    this.sizes.height = outer(custom.getPrefContentHeight(inner(this.preferredWidth)));
    this.owner?.relayOut();
  }

  private beginMeasuring(): boolean {
    if (this.isMeasured) return false;
    // Set first, since a size method may itself ask for the item's size.
    this.isMeasured = true;
    return true;
  }

  contentWidth(): number {
    return this.sizes.width;
  }

  minContentWidth(): number {
    return this.sizes.minWidth;
  }

  contentHeight(): number {
    return Math.max(this.sizes.height, this.sizes.minHeight);
  }

  minContentHeight(): number {
    return this.sizes.minHeight;
  }

  show(outerWidth: number, outerHeight: number): void {
    const [width, height] = [Math.max(0, outerWidth - 2 * BORDER), Math.max(0, outerHeight - 2 * BORDER)];
    if (width !== this.grantedWidth || height !== this.grantedHeight) {
      [this.grantedWidth, this.grantedHeight] = [width, height];
      this.owner?.call(new MethodCall(this.custom, "sizeChanged", width, height));
    }
    if (!this.isInSight) this.owner?.call(new MethodCall(this.custom, "showNotify"));
    if (this.owesTraversal && this.isFocused) this.owner?.call(new TraverseCall(this, undefined, false));
    this.isInSight = true;
    this.owesTraversal = false;
  }

  hide(): void {
    this.isInSight = false;
    this.owner?.call(new MethodCall(this.custom, "hideNotify"));
  }

  paint(g: Graphics, width: number, height: number): void {
    if (this.isFocused && !this.traversesItself) {
      g.setColor(this.look.colors.highlight);
      g.drawRect(0, 0, width - 1, height - 1);
      if (!this.look.isCramped) g.drawRect(1, 1, width - 3, height - 3);
    }
    g.translate(BORDER, BORDER);
    g.clipRect(0, 0, width - 2 * BORDER, height - 2 * BORDER);
    const part = { x: g.getClipX(), y: g.getClipY(), width: g.getClipWidth(), height: g.getClipHeight() };
    if (part.width <= 0 || part.height <= 0) return;
    this.owner?.call(new PaintCall(this, part, g.getTranslateX(), g.getTranslateY()));
  }

  get needsKeys(): boolean {
    return true;
  }

  get isFocusable(): boolean {
    return true;
  }

  /** The part of the content that shows, as `traverse` takes it. */
  get visibleRectangle(): Int32Array {
    const { owner } = this;
    const cell = owner?.page.placeOf(this)?.content;
    if (!owner || !cell) return new Int32Array(4);
    const height = cell.height - 2 * BORDER;
    const top = owner.viewport.scroll - cell.y - BORDER;
    const [from, to] = [top, top + owner.body.height].map((y) => Math.max(0, Math.min(y, height)));
    return Int32Array.of(0, from, cell.width - 2 * BORDER, to - from);
  }

  moveSight(y: number, height: number): void {
    // Of a part too tall to show, it is the top that has to be seen.
    this.innerSight = { y: y + BORDER, height: Math.max(0, Math.min(height, this.owner?.body.height ?? 0)) };
    this.reveal();
  }

  sight(): Span | undefined {
    return this.traversesItself ? this.innerSight : undefined;
  }

  enter(direction: Direction | undefined): void {
    this.owesTraversal = false;
    this.owner?.call(new TraverseCall(this, direction, true));
  }

  leave(): void {
    this.owner?.call(new MethodCall(this.custom, "traverseOut"));
  }

  traverse(direction: Direction): boolean {
    if (this.traversesItself) this.owner?.call(new TraverseCall(this, direction, false));
    return this.traversesItself;
  }

  key(phase: KeyPhase, key: Key): boolean {
    const code = KEY_CODES.of(this.phone).codeOfKey(key);
    if (code === undefined || PHONES_OWN_KEYS.includes(key) || (key === "fire" && this.defaultCommand)) return false;
    this.owner?.call(new MethodCall(this.custom, phase, code));
    return true;
  }

  pointer(phase: PointerPhase, x: number, y: number): void {
    // A press on the border counts as one on the nearest pixel of the content.
    const within = (at: number, length: number) => Math.max(0, Math.min(at, length - 1));
    const [itemX, itemY] = [x - BORDER, y - BORDER];
    const point: [number, number] =
      phase === "pointerPressed"
        ? [within(itemX, this.grantedWidth), within(itemY, this.grantedHeight)]
        : [itemX, itemY];
    this.owner?.call(new MethodCall(this.custom, phase, ...point));
  }

  tap(): void {
    if (this.defaultCommand) this.select();
  }

  get holdsDrag(): boolean {
    return this.wantsDrags;
  }
}

saveAs("CustomView", CustomView, {
  version: 1,
  fields: {
    item: "CustomItem",
    wantsDrags: "boolean",
    grantedWidth: "int",
    grantedHeight: "int",
    isInSight: "boolean",
    traversesItself: "boolean",
    innerSight: "Span?",
    sizes: { minWidth: "count", minHeight: "count", width: "count", height: "count" },
    isMeasured: "boolean",
    owesTraversal: "boolean",
  },
  derived: ({ item }) => ({ custom: item }),
});

saveRecordAs("Span", { version: 1, fields: { y: "whole", height: "count" } });
