import { plural } from "../../../handset/plural.ts";
import { point, scenario } from "../../checking/scenario.ts";

export const battery = scenario((launch) => {
  const phone = launch("motorola-e398");
  phone.advance(500);
  const pictures = [phone.screenHash];

  function survives(coins: number, ending: "battery" | "end"): boolean {
    for (let coin = 0; coin < coins; coin++) {
      phone.press("5");
      phone.advance(50);
      pictures.push(phone.screenHash);
    }
    phone.after(ending);
    phone.relaunch();
    phone.advance(500);
    return phone.screenHash === pictures.at(-1);
  }

  const keepsAtRedKey = survives(2, "end");
  const counts = point("Each key adds a coin", new Set(pictures).size === 3, {
    yes: "The pile grew with each press.",
    no: "Pressing 5 did not change the picture each time. The bank should still show its coins.",
  });
  if (!counts.passed) return [counts];

  const lost = [3, 1, 2].find((coins) => !survives(coins, "battery") || pictures.at(-1) === pictures.at(-2));
  return [
    counts,
    point("The coins survive the red key", keepsAtRedKey, {
      yes: "The relaunch showed the same pile.",
      no: "After the red key and a relaunch, the pile was different. Are the coins both saved and loaded?",
    }),
    point("The coins survive the battery", lost === undefined, {
      yes: "The battery went three times, and every coin came back.",
      no: `The battery went just after adding ${plural(lost ?? 0, "coin")}, and the relaunch showed a different pile. No callback warns you, so save as soon as the number changes.`,
    }),
  ];
});
