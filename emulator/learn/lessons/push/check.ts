import { point, scenario } from "../../checking/scenario.ts";

export const push = scenario((launch) => {
  const phone = launch("motorola-e398");
  phone.advance(2000);
  const brew = phone.during(() => phone.play("0:command=Brew", 4000));
  const ends = brew.all("state").some(({ via }) => via === "notifyDestroyed");
  const due = phone.watch(2000);
  const rings = brew.all("push").length === 0 && due.all("push").some(({ cause }) => cause === "alarm");
  const saysReady = due.lines.some((line) => /ready/i.test(line));
  const staysEnded = phone.after("end", 12_000).all("push").length === 0;

  return [
    point("Brew ends the MIDlet", ends, {
      yes: "It called `notifyDestroyed`, and left the phone free.",
      no: "After Brew the MIDlet should be Destroyed. An alarm starts only a MIDlet that is not running.",
    }),
    point("An alarm starts it five seconds later", rings, {
      yes: "The phone kept the time, and constructed a new MIDlet.",
      no: "No alarm started it at that time. Give `PushRegistry.registerAlarm` the present time plus five seconds. An alarm for a date long past never rings.",
    }),
    point("It says that the tea is ready", saysReady, {
      yes: "The new MIDlet found the old one's note.",
      no: "It did not print that the tea is ready. The new MIDlet has new fields, so leave the note before the old one ends.",
    }),
    point("It stays ended after the red key", staysEnded, {
      yes: "Only Brew sets an alarm.",
      no: "It came back with no tea on the way. Set the alarm when Brew is chosen, and at no other time.",
    }),
  ];
});
