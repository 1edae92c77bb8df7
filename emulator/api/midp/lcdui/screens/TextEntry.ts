import type { Activity } from "../../../../kernel/Activity.ts";
import { saveAs } from "../../../../kernel/forms.ts";
import { type Phone, withPhone } from "../../Phone.ts";
import { STAGE } from "../system/Stage.ts";
import { ScreenView } from "./ScreenView.ts";

/** Hands typed text to the field that has the focus when the text's turn comes. */
export class TextEntry {
  constructor(private readonly phone: Phone) {}

  takes(args: readonly unknown[]): boolean {
    return typeof args[0] === "string";
  }

  route(text: string): Activity | undefined {
    const view = STAGE.of(this.phone).shown;
    if (view instanceof ScreenView && view.takesText) return view.type(text);
    this.phone.trace.record({ type: "text-refused", message: "No field that can be edited has the focus." });
    return undefined;
  }
}

saveAs("TextEntry", TextEntry, {
  version: 1,
  derived: withPhone,
});
