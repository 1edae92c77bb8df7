// The rasteriser's inner loops, in AssemblyScript. routines.ts describes each. They trust their arguments, since an
// address outside one surface is inside another.

export { copy, copyAll, wash } from "./copies";
export { fill } from "./fills";
export { pressGlyphs } from "./glyphs";
export { inflate } from "./inflate";
export { line, triangle } from "./lines";
export { readIndexedRows, readTrueRows, unfilter } from "./png";
export { leastOpacity, reduceAlpha, reduceToTwo, repeatTopBits } from "./surfaces";
