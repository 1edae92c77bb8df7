// `candybar`: the headless phone, for a MIDlet's own tests.

export type { Input } from "../handset/Input.ts";
export type { TraceEvent } from "../kernel/TraceEvent.ts";
export type { Key } from "../midp/device/keys.ts";
export { MemoryStorage, type RecordStorage } from "../midp/rms/RecordStorage.ts";
export { Handset, type HandsetOptions } from "./Handset.ts";
export { type LoadOptions, loadSuite } from "./loadSuite.ts";
