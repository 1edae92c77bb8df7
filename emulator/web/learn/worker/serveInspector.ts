import { PACKED_FACES } from "#faces";
import type { Suite } from "../../../api/midp/Suite.ts";
import { checkLesson } from "../../../learn/checks.ts";
import { answerPage } from "../../workers/answerPage.ts";
import type { Program, RunListener, SandboxService } from "../protocol.ts";
import { filmRun } from "./filmRun.ts";
import { InspectedRun, type OpenDebugger } from "./InspectedRun.ts";

/** Long work can say that it lives far more often than the sandbox would let through. */
const ALIVE_EVERY_MS = 100;

/** Makes this Worker serve the page, with programs that `link` turns into suites. */
export function serveInspector(link: (program: Program) => Suite, openDebugger?: OpenDebugger): void {
  answerPage<RunListener>((page): SandboxService => {
    let suite: Suite;
    let run: InspectedRun;
    let aliveDue = 0;

    function stillAlive(): void {
      if (performance.now() < aliveDue) return;
      aliveDue = performance.now() + ALIVE_EVERY_MS;
      page.alive();
    }

    /** The page sees what a command has done before it hears that it is done. */
    function shown<Args extends unknown[]>(command: (...args: Args) => void) {
      return (...args: Args) => {
        command(...args);
        run.show();
      };
    }

    return {
      open(program, { faces, cjkGlyphs }) {
        Object.assign(PACKED_FACES, faces);
        suite = { ...link(program), cjkGlyphs };
      },
      check: (lesson, profiles) =>
        checkLesson(lesson, suite, (id) => {
          stillAlive();
          const profile = profiles.find((each) => each.id === id);
          if (!profile) throw new Error(`The check needs the handset "${id}", which is missing.`);
          return profile;
        }),
      film: (recording, ms) => filmRun(suite, recording, ms, stillAlive),
      launch(launch, speed) {
        run = new InspectedRun(suite, launch, speed, page, stillAlive, openDebugger);
      },
      send: shown((input) => run.send(input)),
      play: shown(() => run.play()),
      pause: shown(() => run.pause()),
      setSpeed: shown((speed) => run.setSpeed(speed)),
      step: shown((by) => run.step(by)),
      seek: shown((time) => run.seek(time)),
      finish: shown(() => run.finish()),
      relaunch: shown(() => run.relaunch()),
      keepSaves: shown(() => run.keepSaves()),
      record: () => run.record(),
      setBreakpoints: (breakpoints) => run.setBreakpoints(breakpoints),
      debug: shown((move) => run.debug(move)),
      variables: (handle, opened) => run.halt?.outline(handle, opened) ?? [],
    };
  });
}
