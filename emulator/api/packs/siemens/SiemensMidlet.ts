import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { LIFECYCLE } from "../../midp/midlet/Lifecycle.ts";
import { offerAddress } from "../../midp/midlet/MIDlet.ts";
import { Phone } from "../../midp/Phone.ts";

/** No MIDlet extends it. It gave MIDP 1.0 phones `platformRequest`, and some of `MIDlet`'s methods as statics. */
export class SiemensMidlet {
  static notifyDestroyed(): void {
    LIFECYCLE.current().notifyDestroyed();
  }

  static notifyPaused(): void {
    LIFECYCLE.current().notifyPaused();
  }

  static getAppProperty(key: string): string | null {
    return Phone.current().suite.attributes.get(notNull(key, "key")) ?? null;
  }

  static platformRequest(locator: string): boolean {
    offerAddress(Phone.current(), locator);
    return false;
  }

  static getSupportedProtocols(): string[] {
    return ["http", "https"];
  }
}

declare({
  host: SiemensMidlet,
  java: `class com.siemens.mp.MIDlet @api(siemens)
    new()
    static void notifyDestroyed()
    static void notifyPaused()
    static String getAppProperty(String)
    static final boolean platformRequest(String) throws ConnectionNotFoundException, NotAllowedException
    static String[] getSupportedProtocols()`,
});
