import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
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

declare({
  host: TextBox,
  java: `class javax.microedition.lcdui.TextBox extends Screen
    new(String, String, int, int)
    String getString()
    void setString(String)
    int getChars(char[])
    void setChars(char[], int, int)
    void insert(String, int)
    void insert(char[], int, int, int)
    void delete(int, int)
    int getMaxSize()
    int setMaxSize(int)
    int size()
    int getCaretPosition()
    void setConstraints(int)
    int getConstraints()
    void setInitialInputMode(String) @api(MIDP 2.0)`,
  saved: { version: 1, fields: { [internal]: "TextBoxView" } },
});
