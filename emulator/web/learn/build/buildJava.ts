import { fromBase64 } from "@exodus/bytes/base64.js";
import { BadInput } from "../../../kernel/BadInput.ts";
import { parseDescriptor } from "../../../suite/descriptor.ts";
import { compileJava } from "../../../suite/java/compileJava.ts";
import { packSuite } from "../../../suite/java/packSuite.ts";
import type { Target } from "../../../suite/java/Target.ts";
import type { JarSource } from "../../phone/protocol.ts";
import type { Fault } from "../editor/Fault.ts";
import { descriptorOf, type Files, isJava, only, resourcesOf } from "../editor/Files.ts";
import type { Build } from "./Build.ts";

/** Only the compiler's errors, which are quicker to have than a JAR. */
export function reviewJava(files: Files, device?: Target): readonly Fault[] {
  return compileJava(only(files, isJava), { device }).diagnostics;
}

/** `name` names the suite, unless a descriptor does. With no `device`, the code may use what any phone has. */
export function buildJava(files: Files, name: string, device?: Target): Build<JarSource> {
  const { classes, diagnostics } = compileJava(only(files, isJava), { device });
  if (diagnostics.length > 0) return { faults: diagnostics };
  const resources = new Map(resourcesOf(files).map(([path, data]) => [path, fromBase64(data)]));
  try {
    const packed = packSuite(classes, { resources, descriptor: descriptorOf(files), name });
    return { program: { ...packed, midlet: 0, attributes: [...parseDescriptor(packed.jad)] }, faults: [] };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { faults: [{ message: `It cannot be run: ${error.message}.` }] };
  }
}
