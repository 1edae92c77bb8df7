import { internal } from "../../cldc/internal.ts";
import { withEditableText } from "./EditableText.ts";
import { Screen } from "./Screen.ts";
import { TextBoxView } from "./screens/TextBoxView.ts";
import { TextModel } from "./screens/TextModel.ts";

export class TextBox extends withEditableText(Screen) {
  /** @internal */
  readonly [internal]: TextBoxView;

  constructor(title: string | null, text: string | null, maxSize: number, constraints: number) {
    super();
    this[internal] = new TextBoxView(this, new TextModel(text, maxSize, constraints));
    this[internal].title = title;
  }
}
