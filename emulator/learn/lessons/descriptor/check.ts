import { point, scenario } from "../../checking/scenario.ts";

const DEFAULT = "5";

export const descriptor = scenario((launch, suite) => {
  /** What is wrong with the output, if the descriptor has this value for `Lives`. */
  function faultWith(value: string | undefined, expected: string): string | undefined {
    const attributes = new Map(suite.attributes);
    if (value === undefined) attributes.delete("Lives");
    else attributes.set("Lives", value);
    const phone = launch("nokia-6230i", attributes);
    phone.advance(500);
    const line = phone.whole.lines.findLast((each) => /^lives\b/i.test(each));
    if (line?.replace(/^lives[\s:]*/i, "") === expected) return undefined;
    const given = value === undefined ? "no `Lives` line" : `\`Lives: ${value}\``;
    const printed = line ? `\`${line}\`` : "no lives";
    return `With ${given} in the descriptor, it printed ${printed}. It should print \`Lives: ${expected}\`.`;
  }

  const judge = (name: string, yes: string, fault: string | undefined) => point(name, !fault, { yes, no: fault ?? "" });
  const reads = judge(
    "It reads the lives from the descriptor",
    "It followed the descriptor when that changed.",
    faultWith("3", "3") ?? faultWith("12", "12") ?? faultWith("0", "0"),
  );
  if (!reads.passed) return [reads];
  return [
    reads,
    judge("It copes with a missing line", "It fell back on 5.", faultWith(undefined, DEFAULT)),
    judge("It copes with a line that is no number", "It fell back on 5.", faultWith("many", DEFAULT)),
  ];
});
