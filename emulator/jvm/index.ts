// The Java VM, as the layers above use it. A host loads it only when it has a JAR to run.

import "./library/index.ts";

export { hostClassNamed } from "./host/registry.ts";
export { launchMidlet } from "./runtime/launch.ts";
export type { ClassSource } from "./runtime/Vm.ts";
