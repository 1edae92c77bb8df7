// `candybar`: the headless phone, for a MIDlet's own tests.

export type { Key } from "../api/midp/device/keys.ts";
export { MemoryStorage, type RecordStorage } from "../api/midp/rms/RecordStorage.ts";
export type { Input } from "../handset/session/Input.ts";
export type { TraceEvent } from "../kernel/TraceEvent.ts";
export { Handset, type HandsetOptions } from "./Handset.ts";
export { type LoadOptions, loadSuite } from "./loadSuite.ts";
