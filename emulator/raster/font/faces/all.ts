import type { FaceName } from "../faceNames.ts";
import large from "./large.generated.ts";
import medium from "./medium.generated.ts";
import small from "./small.generated.ts";
import tiny from "./tiny.generated.ts";

/** `#faces`, everywhere but in a browser. */
export const PACKED_FACES: Partial<Record<FaceName, string>> = { tiny, small, medium, large };
