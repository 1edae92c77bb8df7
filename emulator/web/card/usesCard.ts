import type { Suite } from "../../api/midp/Suite.ts";
import { requireSavable } from "../../handset/state/states.ts";

/** The makers have file classes of their own. */
export const usesCard = (suite: Suite) =>
  requireSavable(suite)
    .saving.packs()
    .some((api) => ["jsr75", "siemens", "motorola"].includes(api));
