import { plural } from "../../../handset/plural.ts";
import { goesQuiet } from "../../checking/goesQuiet.ts";
import { point, scenario } from "../../checking/scenario.ts";
import type { Trial } from "../../checking/Trial.ts";

function threadsAlive({ whole }: Trial): number {
  const ended = new Set(whole.all("thread-end").map(({ id }) => id));
  return whole.all("thread-start").filter(({ id, lane }) => lane === "midlet" && !ended.has(id)).length;
}

/** Watches for two seconds. A GameCanvas makes frames without asking for repaints. */
function measure(phone: Trial) {
  let pictures = 0;
  const span = phone.during(() => {
    pictures = phone.film(2000).size;
  });
  const turns = Math.max(span.all("repaint").length, span.all("frame").length);
  return { isMoving: pictures >= 5, rate: Math.round(turns / 2), threads: threadsAlive(phone) };
}

export const startAgain = scenario((launch) => {
  const phone = launch("motorola-e398");
  phone.advance(500);
  const before = measure(phone);
  const moves = point("The ball moves", before.isMoving, {
    yes: "The game loop runs from the launch.",
    no: "The picture stands still. The game needs its loop: start the thread in `startApp`.",
  });
  if (!moves.passed) return [moves];

  phone.play("0:call 1500:hangup 3000:call 3020:hangup", 4500);
  const after = measure(phone);
  return [
    moves,
    point("Calls add no threads", after.threads <= before.threads, {
      yes: "Two calls left no extra thread behind.",
      no: `Your MIDlet had ${plural(before.threads, "thread")} at first, and ${after.threads} after two calls. Each hang-up runs \`startApp\` again.`,
    }),
    point("The ball keeps its speed", after.isMoving && Math.abs(after.rate - before.rate) <= before.rate / 4, {
      yes: `The loop still turns ${after.rate} times a second.`,
      no: after.isMoving
        ? `The loop turned ${before.rate} times a second before the calls, and ${after.rate} times after them.`
        : "The ball stood still after the calls. If `pauseApp` stops it, `startApp` must set it going again.",
    }),
    goesQuiet(phone, "End the loop in `pauseApp`, and start a new thread in `startApp`."),
  ];
});
