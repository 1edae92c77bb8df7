import { workForPool } from "./Pool.ts";
import { openGame, type Setup } from "./port/openGame.ts";
import { tasksFor } from "./port/tasks.ts";

workForPool(async (setup: Setup) => tasksFor(await openGame(setup), setup.runOptions));
