import { SPACE } from "./space.ts";

/** A Worker that has been stopped in a loop keeps its locks for two seconds more. */
const PATIENCE_MS = 3000;
const ASK_EVERY_MS = 100;

export type Release = () => void;

/** Gives `undefined` if another tab keeps the lock for longer than `patienceMs`. A tab that dies lets go by itself. */
export function takeLock(locks: LockManager | undefined, name: string, patienceMs: number) {
  if (!locks) return Promise.resolve<Release>(() => {});
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patienceMs);
  return new Promise<Release | undefined>((resolve, reject) => {
    locks
      .request(
        `${SPACE}candybar ${name}`,
        { signal: waiting.signal },
        () => new Promise<void>((release) => resolve(release)),
      )
      .catch((error) => (waiting.signal.aborted ? resolve(undefined) : reject(error)));
  }).finally(() => clearTimeout(timer));
}

/** A lock that tabs hand to each other: whoever wants it asks, and its holder hears `onAsked`. */
export async function takeTurn(
  locks: LockManager | undefined,
  name: string,
  onAsked = () => {},
): Promise<Release | undefined> {
  if (!locks) return () => {};
  const channel = new BroadcastChannel(`${SPACE}candybar ${name}`);
  const ask = () => channel.postMessage(null);
  // Again and again, since a third tab may get it first.
  const asking = setInterval(ask, ASK_EVERY_MS);
  let release: Release | undefined;
  try {
    ask();
    release = await takeLock(locks, name, PATIENCE_MS);
  } finally {
    clearInterval(asking);
    if (!release) channel.close();
  }
  if (!release) return undefined;
  channel.onmessage = onAsked;
  return () => {
    channel.close();
    release();
  };
}
