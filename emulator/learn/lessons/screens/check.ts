import { point, scenario } from "../../checking/scenario.ts";

const SOFT_KEYS = ["soft1", "soft2"];

export const screens = scenario((launch) => {
  /** Presses these keys at the menu of a new phone. */
  function after(...keys: string[]) {
    const phone = launch("nokia-6230i");
    phone.advance(500);
    const menu = phone.screenHash;
    for (const key of keys) phone.play(`0:${key}`, 500);
    const hasEnded = phone.state === "destroyed";
    return { hasEnded, isAtMenu: !hasEnded && phone.screenHash === menu };
  }

  const { hasEnded, isAtMenu } = after("fire");
  const opens = point("Choosing a dish opens its recipe", !hasEnded && !isAtMenu, {
    yes: "The menu gave way to another screen.",
    no: `Choosing a dish ${hasEnded ? "ended the MIDlet" : "changed nothing"}. Every Command comes to the same \`commandAction\`, so look at which one it is.`,
  });
  if (!opens.passed) return [opens];

  const returns = SOFT_KEYS.some((key) => after("fire", key).isAtMenu);
  const exits = SOFT_KEYS.some((key) => after(key).hasEnded);
  return [
    opens,
    point("Back returns to the menu", returns, {
      yes: "The menu came back as it was.",
      no: "No soft key led from the recipe to the menu. The recipe needs a listener of its own, which calls `setCurrent`.",
    }),
    point("Exit ends it", exits, {
      yes: "A soft key at the menu ended the MIDlet.",
      no: "No soft key at the menu ended the MIDlet. Add a Command of the type `Command.EXIT`, and answer it with `notifyDestroyed`.",
    }),
  ];
});
