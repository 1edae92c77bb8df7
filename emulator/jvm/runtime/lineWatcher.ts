import { Service } from "../../kernel/Service.ts";
import type { Value } from "../declarations/Declaration.ts";
import type { LoadedMethod } from "./loaded.ts";

/** A call that is under way. */
export interface Call {
  readonly method: LoadedMethod;
  readonly pc: number;
  /** By slot. */
  readonly locals: readonly Value[];
}

/** Told of each line before it runs. Being told takes no virtual time. */
export interface LineWatcher {
  reach(file: string, line: number): void;
}

/** A phone that is given one before its first method is linked has all its code interpreted. */
export const LINE_WATCHER = new Service<LineWatcher>(undefined);
