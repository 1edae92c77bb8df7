import { Kernel } from "./Kernel.ts";

/** How a service is kept in a save state. One that only holds what it can work out again needs none. */
export interface SavedService {
  readonly id: string;
  /** As the type of a field in a form. */
  readonly type: string;
}

const keys: Service<unknown>[] = [];

/** Every key whose file has been loaded. */
export const serviceKeys = (): readonly Service<unknown>[] => keys;

/** The key to something that each phone has one of. The subsystem owns the key, and the kernel the instance. */
export class Service<Instance, Owner extends Kernel = Kernel> {
  private readonly index: number = keys.push(this as Service<unknown, never> as Service<unknown>) - 1;

  /** With no `create`, the instance must be `set` before it is asked for. */
  constructor(
    readonly create: ((owner: Owner) => Instance) | undefined,
    readonly saved?: SavedService,
  ) {}

  /** Makes the instance when it is first asked for. */
  of(owner: Owner): Instance {
    return (owner.services[this.index] as Instance | undefined) ?? this.start(owner);
  }

  /** The instance of the phone whose code is running. */
  current(): Instance {
    return this.of(Kernel.current() as Owner);
  }

  peek(owner: Owner): Instance | undefined {
    return owner.services[this.index] as Instance | undefined;
  }

  set(owner: Owner, instance: Instance): Instance {
    owner.services[this.index] = instance;
    return instance;
  }

  /** The instance is made again when it is next asked for. */
  forget(owner: Owner): void {
    owner.services[this.index] = undefined;
  }

  private start(owner: Owner): Instance {
    const { create } = this;
    if (!create) throw new Error(`This phone has no ${this.saved?.id ?? "such service"}`);
    return this.set(
      owner,
      owner.enter(() => create(owner)),
    );
  }
}
