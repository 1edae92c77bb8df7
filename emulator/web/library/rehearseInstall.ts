import { rehearsalJar } from "../phone/rehearsal/rehearsalJar.ts";
import { convertIcons, expectIcons } from "./convertIcons.ts";
import { describeJar } from "./describeJar.ts";
import { contentsOf } from "./kin.ts";

const TAKES = 6;

/** Warms up the code that reads and studies a JAR. Nothing is installed. */
export async function rehearseInstall(): Promise<void> {
  const picture = contentsOf(rehearsalJar()).resources.get("0.png");
  if (picture) expectIcons(picture);
  for (let take = 0; take < TAKES; take++) {
    await new Promise((resolve) => setTimeout(resolve));
    await describeJar(contentsOf(rehearsalJar()), "rehearsal", convertIcons);
  }
}
