import { rehearsalJar, TAKES } from "../phone/rehearsal/rehearsalJar.ts";
import { convertIcons, expectIcons } from "./convertIcons.ts";
import { describeJar } from "./describeJar.ts";
import { contentsOf, lineageOf } from "./kin.ts";

/** Warms up the code that reads and studies a JAR. Nothing is installed. */
export async function rehearseInstall(): Promise<void> {
  const files = rehearsalJar();
  const picture = contentsOf(files).resources.get("0.png");
  if (picture) expectIcons(picture);
  for (let take = 0; take < TAKES; take++) {
    await new Promise((resolve) => setTimeout(resolve));
    const contents = contentsOf(files);
    lineageOf(files, contents);
    await describeJar(contents, "rehearsal", convertIcons);
  }
}
