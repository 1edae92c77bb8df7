import { point, scenario } from "../../checking/scenario.ts";
import type { Span } from "../../checking/Trial.ts";

const WORDS = ["active", "paused", "destroyed"];

/** The point that each of these moments printed its own state, and no other. */
function says(word: string, when: string, callback: string, moments: Span[]) {
  const heard = moments.map(({ lines }) => WORDS.filter((each) => lines.join().toLowerCase().includes(each)));
  const wrong = heard.find((words) => words.join() !== word);
  const printed = wrong?.length ? wrong.map((each) => `\`${each}\``).join(" and ") : "no state";
  return point(`It prints \`${word}\` ${when}`, !wrong, {
    yes: `The phone called \`${callback}\`, and your diary noted it.`,
    no: `The phone called \`${callback}\`, and your MIDlet printed ${printed}. It should print just \`${word}\` there, every time, with \`note\` or \`System.out.println\`.`,
  });
}

export const threeStates = scenario((launch) => {
  const phone = launch("motorola-e398");
  phone.advance(500);
  const [call, hangUp] = [phone.after("call"), phone.after("hangup", 1300)];
  const [secondCall, secondHangUp] = [phone.after("call"), phone.after("hangup")];
  return [
    says("paused", "when a call comes in", "pauseApp", [call, secondCall]),
    says("active", "when the call ends", "startApp", [hangUp, secondHangUp]),
    says("destroyed", "at the red key", "destroyApp", [phone.after("end")]),
  ];
});
