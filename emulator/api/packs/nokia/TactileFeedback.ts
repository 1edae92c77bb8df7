import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { Canvas } from "../../midp/lcdui/Canvas.ts";
import { CustomItem } from "../../midp/lcdui/CustomItem.ts";
import { checkRange } from "../common/effects.ts";

/** As on a phone whose screen gives no feedback, where the calls are safe and have no effect. */
export class TactileFeedback {
  static readonly FEEDBACK_STYLE_BASIC = 1;
  static readonly FEEDBACK_STYLE_SENSITIVE = 2;

  isTouchFeedbackSupported(): boolean {
    return false;
  }

  directFeedback(style: number): void {
    checkRange(style, TactileFeedback.FEEDBACK_STYLE_BASIC, TactileFeedback.FEEDBACK_STYLE_SENSITIVE, "the style");
  }

  registerFeedbackArea(component: object, ...[_id, _x, _y, _width, _height, style]: number[]): void {
    checkComponent(component);
    this.directFeedback(style);
  }
}

function checkComponent(component: object): void {
  if (component instanceof Canvas || component instanceof CustomItem) return;
  throw new IllegalArgumentException("feedback is for a Canvas or a CustomItem");
}

declare({
  host: TactileFeedback,
  java: `class com.nokia.mid.ui.TactileFeedback @api(nokia-ui)
    new()
    boolean isTouchFeedbackSupported()
    void directFeedback(int)
    void registerFeedbackArea(Object, int, int, int, int, int, int)`,
  natives: {
    "void unregisterFeedbackArea(Object, int)": (_, component) => checkComponent(component),
    "void removeFeedbackForComponent(Object)": (_, component) => checkComponent(component),
    "void moveFeedbackAreaToFirstPriority(Object, int)": (_, component) => checkComponent(component),
  },
});
