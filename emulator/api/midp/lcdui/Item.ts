import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import type { Command } from "./Command.ts";
import * as Layout from "./screens/directives.ts";
import { FormView } from "./screens/FormView.ts";
import type { ItemView } from "./screens/ItemView.ts";
import { EVENTS } from "./system/events.ts";

export interface ItemCommandListener {
  commandAction(command: Command, item: Item): Outcome;
}

export interface ItemStateListener {
  itemStateChanged(item: Item): Outcome;
}

export abstract class Item {
  static readonly LAYOUT_DEFAULT = 0;
  static readonly LAYOUT_LEFT = Layout.LEFT;
  static readonly LAYOUT_RIGHT = Layout.RIGHT;
  static readonly LAYOUT_CENTER = Layout.HORIZONTAL;
  static readonly LAYOUT_TOP = Layout.TOP;
  static readonly LAYOUT_BOTTOM = Layout.BOTTOM;
  static readonly LAYOUT_VCENTER = Layout.VERTICAL;
  static readonly LAYOUT_NEWLINE_BEFORE = Layout.NEWLINE_BEFORE;
  static readonly LAYOUT_NEWLINE_AFTER = Layout.NEWLINE_AFTER;
  static readonly LAYOUT_SHRINK = Layout.SHRINK;
  static readonly LAYOUT_EXPAND = Layout.EXPAND;
  static readonly LAYOUT_VSHRINK = Layout.VSHRINK;
  static readonly LAYOUT_VEXPAND = Layout.VEXPAND;
  static readonly LAYOUT_2 = Layout.MIDP_2;
  static readonly PLAIN = Layout.PLAIN;
  static readonly HYPERLINK = Layout.HYPERLINK;
  static readonly BUTTON = Layout.BUTTON;

  /** @internal */
  abstract readonly [internal]: ItemView;

  getLabel(): string | null {
    return this[internal].label;
  }

  setLabel(label: string | null): void {
    changing(this).label = label;
  }

  getLayout(): number {
    return this[internal].layout;
  }

  setLayout(layout: number): void {
    changing(this).layout = Layout.checkLayout(layout);
  }

  addCommand(cmd: Command): void {
    const { commands } = changing(this);
    if (!commands.includes(notNull(cmd, "command"))) commands.push(cmd);
  }

  removeCommand(cmd: Command | null): void {
    const view = this[internal];
    view.commands = view.commands.filter((other) => other !== cmd);
    if (view.defaultCommand === cmd) view.defaultCommand = null;
    view.invalidate();
  }

  setDefaultCommand(cmd: Command | null): void {
    const view = changing(this);
    if (cmd && !view.commands.includes(cmd)) view.commands.unshift(cmd);
    view.defaultCommand = cmd;
  }

  setItemCommandListener(listener: ItemCommandListener | null): void {
    changing(this).listener = listener;
  }

  getMinimumWidth(): number {
    return measured(this).minimumWidth;
  }

  getMinimumHeight(): number {
    const view = measured(this);
    return view.labelHeight + view.minContentHeight(view.preferredWidth);
  }

  getPreferredWidth(): number {
    const view = measured(this);
    const labelLines = view.lockedWidth < 0 ? view.labelLines : [];
    return labelLines.reduce((widest, line) => Math.max(widest, line.width), view.preferredWidth);
  }

  getPreferredHeight(): number {
    const view = measured(this);
    return view.labelHeight + view.preferredHeight(view.preferredWidth);
  }

  /** -1 unlocks a dimension. */
  setPreferredSize(width: number, height: number): void {
    const view = changing(this);
    const size = [width, height].map((length) => asInt(length, "Item.setPreferredSize"));
    if (Math.min(...size) < -1) throw new IllegalArgumentException(`${width}×${height} is not a preferred size`);
    [view.lockedWidth, view.lockedHeight] = size;
  }

  notifyStateChanged(): void {
    const { owner, phone } = this[internal];
    if (!(owner instanceof FormView)) throw new IllegalStateException("the item is not in a Form");
    const call = owner.stateChangeCall(this);
    if (call) EVENTS.of(phone).post(call);
  }
}

function measured(item: Item): ItemView {
  const view = item[internal];
  view.measure();
  return view;
}

/** The view of an item that is about to change, which an Alert's indicator may not. */
function changing(item: Item): ItemView {
  const view = item[internal];
  if (view.owner && !(view.owner instanceof FormView)) throw new IllegalStateException("the item is in an Alert");
  view.invalidate();
  return view;
}

declare({
  host: Item,
  java: `abstract class javax.microedition.lcdui.Item
    void setLabel(String)
    String getLabel() @kept
    int getLayout() @api(MIDP 2.0)
    void setLayout(int) @api(MIDP 2.0)
    void addCommand(Command) @api(MIDP 2.0)
    void removeCommand(Command) @api(MIDP 2.0)
    void setItemCommandListener(ItemCommandListener) @api(MIDP 2.0)
    int getPreferredWidth() @api(MIDP 2.0) @waits
    int getPreferredHeight() @api(MIDP 2.0) @waits
    void setPreferredSize(int, int) @api(MIDP 2.0)
    int getMinimumWidth() @api(MIDP 2.0) @waits
    int getMinimumHeight() @api(MIDP 2.0) @waits
    void setDefaultCommand(Command) @api(MIDP 2.0)
    void notifyStateChanged() @api(MIDP 2.0)`,
});

declare({
  java: `interface javax.microedition.lcdui.ItemCommandListener @api(MIDP 2.0)
    void commandAction(Command, Item) @callback`,
});

declare({
  java: `interface javax.microedition.lcdui.ItemStateListener
    void itemStateChanged(Item) @callback`,
});
