import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** What classic WebDriver and WebDriver BiDi have in common. */
export interface Driver {
  goto(url: string): Promise<void>;
  /** `expression` gives a string, or a promise of one. */
  evaluate(expression: string): Promise<string>;
  /** One source of input, with its actions, as both protocols write it. */
  perform(source: object): Promise<void>;
  /** A PNG, in base64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

export const WINDOW = { width: 1280, height: 800 };

/** The programs that make up one browser, with an empty home folder of their own. */
export class Programs {
  readonly home = mkdtempSync(join(tmpdir(), "candybar-engine-"));
  readonly #running: ChildProcess[] = [];

  constructor() {
    // For a run that is cut short.
    process.once("exit", () => void this.stop());
  }

  async start(command: string, args: string[], env: object = {}): Promise<ChildProcess> {
    const child = spawn(command, args, {
      env: { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8", ...env },
      // As the leader of a group, so that it can be stopped along with what it starts.
      detached: true,
    });
    await once(child, "spawn").catch(() => {
      throw new Error(`${command} is not installed. CONTRIBUTING.md lists what these tests need.`);
    });
    this.#running.push(child);
    child.stdout.resume();
    child.stderr.resume();
    return child;
  }

  async stop(): Promise<void> {
    const running = this.#running.splice(0).filter((child) => child.exitCode === null && child.signalCode === null);
    for (const { pid } of running) process.kill(-pid, "SIGKILL");
    await Promise.all(running.map((child) => once(child, "exit")));
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Waits for a program to print something, and gives the pattern's first group. */
export function announced(child: ChildProcess, pattern: RegExp): Promise<string> {
  let printed = "";
  return new Promise((resolve, reject) => {
    const read = (text: Buffer) => {
      printed += text;
      const found = pattern.exec(printed);
      if (found) resolve(found[1]);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("exit", () => reject(new Error(`${child.spawnfile} has stopped:\n${printed}`)));
  });
}
