import type { Suite } from "../../api/midp/Suite.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { RunOptions } from "../../lab/Run.ts";
import { type Targets, targetsAmong } from "../../lab/targets.ts";
import { type Editions, editionsOf } from "../java/editions.ts";
import { openJava } from "../java/openJava.ts";
import type { JAVA_OPTIONS } from "../java/options.ts";
import { openSuite } from "../openSuite.ts";
import type { Options } from "../options.ts";

/** All that another process needs to play the same game in the same way. */
export interface Setup {
  readonly midlet: string;
  readonly options: Options<typeof JAVA_OPTIONS> & { readonly midlet?: string };
  readonly asked: readonly Profile[];
  readonly runOptions: RunOptions;
}

export interface Game extends Omit<Editions, "suites">, Omit<Targets, "targeted"> {
  /** The phones that can run it. */
  readonly profiles: readonly Profile[];
  suiteFor(profile: Profile): Suite;
}

export async function openGame({ midlet, options, asked }: Setup): Promise<Game> {
  const game = (await openJava(midlet, options)) ?? openSuite(midlet, options.midlet);
  const { targeted, ...targets } = targetsAmong(asked, "suite" in game ? game.suite.attributes : game.descriptor);
  const { suites, ...editions } =
    "suite" in game ? oneEdition(game, targeted) : editionsOf(game, targeted, options.midlet);
  const [first] = suites.values();
  return { ...targets, ...editions, profiles: [...suites.keys()], suiteFor: (profile) => suites.get(profile) ?? first };
}

function oneEdition({ suite, jar }: ReturnType<typeof openSuite>, profiles: readonly Profile[]): Editions {
  return { suites: new Map(profiles.map((profile) => [profile, suite])), jar, failures: [] };
}
