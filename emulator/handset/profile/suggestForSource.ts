import { apisOf } from "../../api/midp/device/apis.ts";
import { usesM3g } from "../../suite/typescript/apiModules.ts";
import type { SuiteSource } from "../../suite/typescript/linkSuite.ts";
import type { Profile } from "./Profile.ts";
import { DEFAULT_DEVICE } from "./profiles.ts";
import type { Suggestion } from "./suggestHandset.ts";

/** The handset for a TypeScript suite: the default one, unless it draws in 3D. */
export function suggestForSource(source: SuiteSource, profiles: readonly Profile[]): Suggestion {
  const has3d = ({ shortlisted, platform }: Profile) => shortlisted && [...apisOf(platform)].includes("jsr184");
  const with3d = usesM3g(source) ? profiles.find(has3d) : undefined;
  if (with3d) return { profile: with3d, reasons: ["It uses 3D graphics (JSR 184)."] };
  const usual = profiles.find(({ id }) => id === DEFAULT_DEVICE) ?? profiles[0];
  return { profile: usual, reasons: ["Nothing in it asks for another model."] };
}
