import { Activity, type Failure, type Outcome } from "../../../kernel/Activity.ts";
import { Callback } from "../../../kernel/Callback.ts";
import { saveAs } from "../../../kernel/forms.ts";
import type { Kernel } from "../../../kernel/Kernel.ts";
import { requireMethod } from "../../../kernel/requireMethod.ts";
import type { MidletState } from "../../../kernel/TraceEvent.ts";
import { STAGE } from "../lcdui/system/Stage.ts";
import type { Phone } from "../Phone.ts";
import { checkInstallation, INSTALLATION } from "./installation.ts";
import { MIDletStateChangeException } from "./MIDletStateChangeException.ts";

/** What the phone calls on a `MIDlet`. */
export interface Application {
  startApp(): Outcome;
  pauseApp(): Outcome;
  destroyApp(unconditional: boolean): Outcome;
}

/** What these calls need of the `Lifecycle` that makes them. */
interface Life {
  readonly phone: Phone;
  readonly state: MidletState;
  readonly midlet: Application | undefined;
  readonly className: string | undefined;
  readonly isInterrupted: boolean;
  moveTo(to: MidletState, via: string, by: "phone" | "midlet"): void;
  destroyAfterFailure(): void;
}

/** The constructor and the first `startApp`, with no other thread running in between, unless a call has come. */
export class Launch extends Activity {
  private phase: "construct" | "start" | "done" = "construct";

  constructor(private readonly lifecycle: Life) {
    super();
  }

  get isConstructing(): boolean {
    return this.phase === "start";
  }

  resume(): Activity | undefined {
    const { lifecycle } = this;
    if (this.phase === "construct") {
      this.phase = "start";
      return this.install() ? new Construct(lifecycle) : undefined;
    }
    if (this.phase === "done" || !lifecycle.midlet || lifecycle.isInterrupted) return undefined;
    this.phase = "done";
    STAGE.of(lifecycle.phone).setForeground(true);
    return new StartApp(lifecycle, lifecycle.midlet);
  }

  private install(): boolean {
    const { lifecycle } = this;
    try {
      checkInstallation(lifecycle.phone);
      return true;
    } catch (refusal) {
      lifecycle.phone.trace.recordException(refusal, INSTALLATION);
      lifecycle.moveTo("destroyed", INSTALLATION, "phone");
      return false;
    }
  }
}

export class Construct extends Callback {
  constructor(private readonly lifecycle: Life) {
    super("constructor");
  }

  protected invoke(): Outcome {
    return this.lifecycle.phone.suite.createMIDlet(this.lifecycle.className);
  }

  protected finish(kernel: Kernel, failure: Failure | undefined): void {
    super.finish(kernel, failure);
    if (failure) this.lifecycle.moveTo("destroyed", "exception", "phone");
    else if (this.lifecycle.state !== "destroyed") {
      kernel.trace.record({ type: "state", from: "new", to: "paused", via: "constructor", by: "phone" });
    }
  }
}

abstract class LifecycleCall extends Callback {
  constructor(
    name: string,
    protected readonly lifecycle: Life,
    protected readonly midlet: Application,
  ) {
    super(name);
  }

  /** Records the MIDlet's refusal to change state, if that is what the failure is. */
  protected isRefusal(kernel: Kernel, failure: Failure | undefined): boolean {
    if (!(failure?.error instanceof MIDletStateChangeException)) return false;
    kernel.trace.record({ type: "refusal", callback: this.name, message: failure.error.message });
    return true;
  }

  protected finish(kernel: Kernel, failure: Failure | undefined): void {
    super.finish(kernel, failure);
    if (failure) this.lifecycle.destroyAfterFailure();
  }
}

export class StartApp extends LifecycleCall {
  constructor(lifecycle: Life, midlet: Application) {
    super("startApp", lifecycle, midlet);
  }

  protected invoke(): Outcome {
    this.lifecycle.moveTo("active", "startApp", "phone");
    return requireMethod(this.midlet, "startApp").startApp();
  }

  protected finish(kernel: Kernel, failure: Failure | undefined): void {
    if (this.isRefusal(kernel, failure)) {
      this.lifecycle.moveTo("paused", "MIDletStateChangeException", "midlet");
      STAGE.of(this.lifecycle.phone).setForeground(false);
    } else super.finish(kernel, failure);
  }
}

export class PauseApp extends LifecycleCall {
  constructor(lifecycle: Life, midlet: Application) {
    super("pauseApp", lifecycle, midlet);
  }

  protected invoke(): Outcome {
    this.lifecycle.moveTo("paused", "pauseApp", "phone");
    return requireMethod(this.midlet, "pauseApp").pauseApp();
  }
}

export class DestroyApp extends LifecycleCall {
  constructor(
    lifecycle: Life,
    midlet: Application,
    private readonly unconditional: boolean,
  ) {
    super("destroyApp", lifecycle, midlet);
  }

  protected get details(): boolean[] {
    return [this.unconditional];
  }

  protected invoke(): Outcome {
    return requireMethod(this.midlet, "destroyApp").destroyApp(this.unconditional);
  }

  protected finish(kernel: Kernel, failure: Failure | undefined): void {
    const refused = this.isRefusal(kernel, failure);
    if (refused && !this.unconditional) return;
    if (failure && !refused) kernel.trace.recordException(failure.error, this.name);
    this.lifecycle.moveTo("destroyed", "destroyApp", "phone");
  }
}

saveAs("Launch", Launch, { version: 1, fields: { lifecycle: "Lifecycle", phase: "'construct'|'start'|'done'" } });

saveAs("Construct", Construct, { version: 1, fields: { lifecycle: "Lifecycle" } });

saveAs("LifecycleCall", LifecycleCall, {
  version: 1,
  isAbstract: true,
  fields: { lifecycle: "Lifecycle", midlet: "MIDlet" },
});

saveAs("StartApp", StartApp, { version: 1 });

saveAs("PauseApp", PauseApp, { version: 1 });

saveAs("DestroyApp", DestroyApp, { version: 1, fields: { unconditional: "boolean" } });
