import { declare } from "../../../jvm/declarations/ApiClass.ts";

declare({
  java: `interface java.util.Enumeration
    boolean hasMoreElements()
    Object nextElement()`,
});
