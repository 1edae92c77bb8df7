// What `Graphics3D.getProperties` promises, beyond the renderer's own limits.

export const MAX_TEXTURE_SIZE = 1024;
export const MAX_SPRITE_CROP = 1024;
export const MOST_BONES_PER_VERTEX = 4;
export const MOST_VERTICES = 65535;
