// The 3D renderer, in AssemblyScript. drawMesh.ts describes each export, and layout.ts the memory that they work in.
//
// A triangle goes through vertices.ts, lighting.ts, clipping.ts and scan.ts, which queues its visible pixels. The queue
// goes through shade.ts, sample.ts and output.ts, a stage at a time, so that each loop has few decisions in it.

export { fillBits } from "./output";
export { draw, rangeOf } from "./triangles";
