import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Outcome } from "../../../kernel/Activity.ts";

export interface Runnable {
  run(): Outcome;
}

declare({
  java: `interface java.lang.Runnable
    void run() @callback`,
});
