import type { Activity, Wait } from "../../../../kernel/Activity.ts";
import { Service } from "../../../../kernel/Service.ts";
import type { Runnable } from "../../../cldc/lang/Runnable.ts";

/** The `EventLoop`, as those see it who give it work, and on whom it stands in its turn. */
export interface Events extends Wait {
  /** Whether the MIDlet has heard of every key and change of screen, and has returned from hearing it. */
  readonly isIdle: boolean;
  post(event: Activity): void;
  callSerially(runnable: Runnable): void;
}

export const EVENTS = new Service<Events>(undefined, { id: "events", type: "EventLoop" });
