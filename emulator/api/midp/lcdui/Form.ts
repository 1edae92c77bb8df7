import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException, IndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { asInt } from "../../cldc/arguments.ts";
import { Image } from "./Image.ts";
import { ImageItem } from "./ImageItem.ts";
import type { Item, ItemStateListener } from "./Item.ts";
import { Screen } from "./Screen.ts";
import { StringItem } from "./StringItem.ts";
import { FormView } from "./screens/FormView.ts";
import type { ItemView } from "./screens/ItemView.ts";

export class Form extends Screen {
  /** @internal */
  readonly [internal]: FormView = new FormView(this);

  constructor(title: string | null, items: readonly Item[] | null = null) {
    super();
    const form = this[internal];
    form.title = title;
    // All are checked first, so that a Form which is refused keeps none of them.
    const views = new Set(items?.map(unowned));
    if (items && views.size < items.length) throw new IllegalStateException("an item is given twice");
    for (const view of views) form.insert(form.items.length, view);
  }

  /** Returns the new item's index. */
  append(content: Item | string | Image): number {
    const form = this[internal];
    if (typeof content === "string") content = new StringItem(null, content);
    else if (content instanceof Image) content = new ImageItem(null, content, ImageItem.LAYOUT_DEFAULT, null);
    form.insert(form.items.length, unowned(content));
    return form.items.length - 1;
  }

  insert(itemNum: number, item: Item): void {
    const form = this[internal];
    form.insert(checkIndex(itemNum, form.items.length + 1, "Form.insert"), unowned(item));
  }

  delete(itemNum: number): void {
    const form = this[internal];
    form.remove(checkIndex(itemNum, form.items.length, "Form.delete"));
  }

  deleteAll(): void {
    this[internal].remove(0, this[internal].items.length);
  }

  set(itemNum: number, item: Item): void {
    const form = this[internal];
    const index = checkIndex(itemNum, form.items.length, "Form.set");
    form.insert(index, unowned(item));
    form.remove(index + 1);
  }

  get(itemNum: number): Item {
    const { items } = this[internal];
    return items[checkIndex(itemNum, items.length, "Form.get")].item as Item;
  }

  size(): number {
    return this[internal].items.length;
  }

  setItemStateListener(listener: ItemStateListener | null): void {
    this[internal].stateListener = listener;
  }
}

function unowned(item: Item): ItemView {
  const view = notNull(item, "the item")[internal];
  if (view.owner) throw new IllegalStateException("the item is in a Form or an Alert already");
  return view;
}

function checkIndex(itemNum: number, count: number, member: string): number {
  const index = asInt(itemNum, member);
  if (index < 0 || index >= count) throw new IndexOutOfBoundsException(`there is no item ${index}`);
  return index;
}

declare({
  host: Form,
  java: `class javax.microedition.lcdui.Form extends Screen
    new(String)
    new(String, Item[])
    int append(Item)
    int append(String)
    int append(Image)
    void insert(int, Item)
    void delete(int)
    void deleteAll() @api(MIDP 2.0)
    void set(int, Item)
    Item get(int)
    void setItemStateListener(ItemStateListener)
    int size()`,
  saved: { version: 1, fields: { [internal]: "FormView" } },
});
