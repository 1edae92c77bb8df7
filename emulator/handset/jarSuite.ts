import { Phone } from "../api/midp/Phone.ts";
import { slashed } from "../jvm/classfile/descriptors.ts";
import { stringsOf } from "../suite/jar/classFacts.ts";
import { launchMidlet, newVm } from "../suite/jar/launchMidlet.ts";
import { locatorOf } from "../suite/jar/locator.ts";
import type { JarContents } from "../suite/jar/readJar.ts";
import { studyJar } from "../suite/jar/studyJar.ts";
import type { SavableSuite } from "./state/Snapshot.ts";
import { savingOf } from "./state/savingOf.ts";

/** Makes a suite of one of a JAR's MIDlets. Each phone that launches it gets a VM of its own. */
export function jarSuite(contents: JarContents, midletIndex = 0): SavableSuite {
  const { attributes, resources, size, classes, midlets } = contents;
  const className = slashed(midlets[midletIndex].className);
  return {
    attributes,
    resources,
    jarSize: size,
    needs: studyJar(contents),
    locator: locatorOf(classes, className),
    saving: savingOf(resources, classes, className),
    createMIDlet: (name = className) => launchMidlet(newVm(Phone.current(), classes), slashed(name)),
  };
}

/** The string constants of a JAR's classes: its `code`, for `needsCjk`. */
export const textOf = ({ classes }: JarContents): string[] => classes.all().flatMap(stringsOf);
