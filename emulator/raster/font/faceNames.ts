/** The bitmap faces, from the smallest (8 px) to the largest (12 px). */
export const FACE_NAMES = ["tiny", "small", "medium", "large"] as const;

export type FaceName = (typeof FACE_NAMES)[number];
