import { type BirpcReturn, createBirpc } from "birpc";

/** As much of a Worker, or of its own scope, as a connection uses. */
export interface Port {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(message: unknown, options: StructuredSerializeOptions): void;
}

/** The other side's methods. Each gives a promise of its result. */
export type Connection<Remote extends object> = BirpcReturn<Remote, object>;

/** The other side's methods, for a caller that wants no result. */
export type Told<Remote> = {
  [Name in keyof Remote]: Remote[Name] extends (...args: infer Args) => unknown ? (...args: Args) => void : never;
};

const buffersOf = new WeakMap<object, Transferable[]>();

/** Has `buffers` moved instead of copied, if `value` is sent as an argument or a result. */
export function handOver<Value extends object>(value: Value, buffers: Transferable[]): Value {
  buffersOf.set(value, buffers);
  return value;
}

/** Offers the methods of `local` to the other side of a port. Every call that arrives is made through `serve`. */
export function connect<Remote extends object>(
  port: Port,
  local: object,
  serve = (call: () => unknown, _name: string) => call(),
): Connection<Remote> {
  return createBirpc<Remote, object>(local, {
    post(message: { a?: object[]; r: object }) {
      const transfer = (message.a ?? [message.r]).flatMap((value) => buffersOf.get(value) ?? []);
      port.postMessage(message, { transfer });
    },
    on(hear) {
      port.onmessage = ({ data }) => hear(data);
    },
    off() {
      port.onmessage = null;
    },
    resolver:
      (name, method) =>
      (...args: unknown[]) =>
        serve(() => method.apply(local, args), name),
    // Real time cannot tell a hang from a busy computer.
    timeout: -1,
  });
}

/** An object on which any method can be called, and goes to `send`. */
export function telling<Remote>(send: (name: keyof Remote, args: never) => void): Told<Remote> {
  const methodCalled =
    (name: keyof Remote) =>
    (...args: unknown[]) =>
      send(name, args as never);
  return new Proxy({} as Told<Remote>, { get: (_, name) => methodCalled(name as keyof Remote) });
}
