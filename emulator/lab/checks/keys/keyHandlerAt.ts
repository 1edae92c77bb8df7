import type { Source } from "../../../kernel/Source.ts";
import type { Bench } from "../../Bench.ts";
import type { Run } from "../../Run.ts";

/** The method that would have got a key at that time. */
export const keyHandlerAt = (bench: Bench, { profile }: Run, time: number): Source | undefined =>
  bench.replay(profile, bench.inputs, (run) =>
    run.advanceTo(time).sourceOfScreen("keyPressed(I)V", "keyReleased(I)V", "run()V"),
  );
