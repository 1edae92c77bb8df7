import { PACKED_FACES } from "#faces";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { FaceName } from "../../raster/font/faceNames.ts";

const downloads = import.meta.glob<string>(["./*.generated.ts", "!**/large.*"], {
  base: "../../raster/font/faces",
  import: "default",
});

/** Downloads the faces of these phones' fonts, which must be there before they start. */
export async function loadFaces(profiles: readonly Profile[]): Promise<void> {
  const faces = new Set(profiles.flatMap(({ fonts }) => Object.values(fonts).map(({ face }) => face)));
  await Promise.all([...faces].map(loadFace));
}

export async function loadFace(face: FaceName): Promise<void> {
  PACKED_FACES[face] ??= await downloads[`./${face}.generated.ts`]();
}
