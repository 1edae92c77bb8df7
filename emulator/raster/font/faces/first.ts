import type { FaceName } from "../faceNames.ts";
import large from "./large.generated.ts";

/** `#faces` in a browser: the default phone's face. The page adds the others before it starts a phone that has them. */
export const PACKED_FACES: Partial<Record<FaceName, string>> = { large };
