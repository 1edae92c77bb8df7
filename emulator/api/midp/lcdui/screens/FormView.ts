import type { Activity, Outcome } from "../../../../kernel/Activity.ts";
import { MethodCall } from "../../../../kernel/Callback.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import { ScreenView } from "./ScreenView.ts";

export class FormView extends ScreenView {
  stateListener: { itemStateChanged(item: object): Outcome } | null = null;

  stateChangeCall(item: object): Activity | undefined {
    return this.stateListener ? new MethodCall(this.stateListener, "itemStateChanged", item) : undefined;
  }
}

saveAs("FormView", FormView, { version: 1, fields: { stateListener: "ItemStateListener|null" } });
