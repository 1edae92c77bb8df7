import { point, scenario } from "../../checking/scenario.ts";

export const refusingToDie = scenario((launch) => {
  const runFor = (ms: number) => {
    const phone = launch("motorola-e398");
    phone.advance(ms);
    return phone;
  };

  const busy = runFor(2000);
  const refuses = busy.after("quit").all("refusal").length > 0 && busy.after("quit", 5000).all("refusal").length > 0;
  const agrees = runFor(11_000)
    .after("quit")
    .all("state")
    .some(({ to }) => to === "destroyed");
  const argues = runFor(2000).after("end").all("refusal").length > 0;
  const leaving = runFor(2000);
  const exits = leaving
    .during(() => leaving.play("0:soft1 500:soft2", 1000))
    .all("state")
    .some(({ via }) => via === "notifyDestroyed");

  return [
    point("It refuses a polite request while sending", refuses, {
      yes: "It threw a `MIDletStateChangeException`, and lived on.",
      no: "The phone called `destroyApp(false)` while the postcard was on its way, and heard no refusal. Throw a `MIDletStateChangeException` each time.",
    }),
    point("It agrees once the postcard is sent", agrees, {
      yes: "With nothing left to do, it let the phone end it.",
      no: "After 11 seconds, `destroyApp(false)` should be what ends it. Refuse only while `isSending` is true.",
    }),
    point("It does not argue with the red key", !argues, {
      yes: "It took `destroyApp(true)` as an order.",
      no: "It tried to refuse `destroyApp(true)`, and the phone ended it anyway. Look at `unconditional` before you throw.",
    }),
    point("Exit ends it", exits, {
      yes: "It told the phone with `notifyDestroyed`.",
      no: "Choosing Exit did not end the MIDlet. The phone only knows that it has finished if it calls `notifyDestroyed`.",
    }),
  ];
});
