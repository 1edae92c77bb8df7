import { workForPool } from "./Pool.ts";
import { tryGame } from "./survey/tryGame.ts";

workForPool(async () => ({ tryGame }));
