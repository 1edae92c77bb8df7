import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { withEditableText } from "./EditableText.ts";
import { Item } from "./Item.ts";
import * as Constraint from "./screens/constraints.ts";
import { TextModel } from "./screens/TextModel.ts";
import { TextView } from "./screens/TextView.ts";

export class TextField extends withEditableText(Item) {
  static readonly ANY = Constraint.ANY;
  static readonly EMAILADDR = Constraint.EMAILADDR;
  static readonly NUMERIC = Constraint.NUMERIC;
  static readonly PHONENUMBER = Constraint.PHONENUMBER;
  static readonly URL = Constraint.URL;
  static readonly DECIMAL = Constraint.DECIMAL;
  static readonly PASSWORD = Constraint.PASSWORD;
  static readonly UNEDITABLE = Constraint.UNEDITABLE;
  static readonly SENSITIVE = Constraint.SENSITIVE;
  static readonly NON_PREDICTIVE = Constraint.NON_PREDICTIVE;
  static readonly INITIAL_CAPS_WORD = Constraint.INITIAL_CAPS_WORD;
  static readonly INITIAL_CAPS_SENTENCE = Constraint.INITIAL_CAPS_SENTENCE;
  static readonly CONSTRAINT_MASK = Constraint.CONSTRAINT_MASK;

  /** @internal */
  readonly [internal]: TextView;

  constructor(label: string | null, text: string | null, maxSize: number, constraints: number) {
    super();
    this[internal] = new TextView(this, label, new TextModel(text, maxSize, constraints));
  }
}

declare({
  host: TextField,
  java: `class javax.microedition.lcdui.TextField extends Item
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
  saved: { version: 1, fields: { [internal]: "TextView" } },
});
