// What simd/inflate.ts and its caller agree on. Both TypeScript and AssemblyScript read this file.

export const FILLED = 0;
export const TOO_SHORT = 1;
export const CUT_OFF = 2;
export const BAD_BLOCK = 3;
export const BAD_LITERAL = 4;
export const BAD_DISTANCE = 5;

/** A table has 16 bits for each pattern of up to 15 bits. */
export const TABLE_BYTES = 2 << 15;
/** Two tables, and the code lengths that they are made from. */
export const WORKSPACE_BYTES = 2 * TABLE_BYTES + 1024;
/** How far past their ends the input may be read and the output written. The input must be followed by zeros. */
export const SLACK_BYTES = 1024;
