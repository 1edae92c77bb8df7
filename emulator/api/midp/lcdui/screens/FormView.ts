import type { Activity } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import type { Item, ItemStateListener } from "../Item.ts";
import { ScreenView } from "./ScreenView.ts";

export class FormView extends ScreenView {
  stateListener: ItemStateListener | null = null;

  stateChangeCall(item: Item): Activity | undefined {
    return this.stateListener ? new MethodCall(this.stateListener, "itemStateChanged", item) : undefined;
  }
}
