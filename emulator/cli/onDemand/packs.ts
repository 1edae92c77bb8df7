import "../../api/packs/all.generated.ts";
import type { Pack } from "../../api/packs/index.ts";
import * as m3g from "../../api/packs/m3g/index.ts";

// Many a run needs no pack, but `loadSuite` cannot await one. So in the build, tools/lazyModules.ts has each start only
// when it is asked for here.

export const m3gModule = () => m3g;

/** Outside the build, the import above has started them. */
export function startPacks(_packs: Iterable<Pack>): void {}
