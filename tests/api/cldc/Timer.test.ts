import {
  IllegalArgumentException,
  IllegalStateException,
  Date as JavaDate,
  Monitor,
  RuntimeException,
  System,
  Thread,
  Timer,
  TimerTask,
} from "candybar/midp";
import { describe, expect, test } from "vitest";
import { IdleMidlet, launch, onPhone } from "../../support/phone.ts";

/** Runs `setUp(task, say)` on a phone, lets `ms` pass, and returns what was said, and when. */
function after(ms, setUp) {
  const handset = launch(IdleMidlet);
  handset.evaluate(() => {
    const start = System.currentTimeMillis();
    const say = (word) => System.out.print(`${word}${System.currentTimeMillis() - start} `);
    const task = (name, then) =>
      new (class extends TimerTask {
        run() {
          say(name);
          return then?.call(this);
        }
      })();
    setUp(task, say);
  });
  handset.advance(ms);
  return { said: handset.stdout.trim(), handset };
}

describe("Timer", () => {
  test("runs tasks in order of time, by delay or by date", () => {
    const { said } = after(100, (task) => {
      const timer = new Timer();
      timer.schedule(task("a"), 50);
      timer.schedule(task("b"), new JavaDate(System.currentTimeMillis() + 20), 40);
      timer.schedule(task("past"), new JavaDate(0));
    });
    expect(said).toBe("past0 b20 a50 b60 b100");
  });

  test.each([
    ["schedule", "t0 t25 t35 t45"],
    ["scheduleAtFixedRate", "t0 t25 t25 t30 t40"],
  ])("%s after a slow run gives %s", (method, expected) => {
    let runs = 0;
    const slowAtFirst = () => (runs++ === 0 ? Thread.sleep(25) : undefined);
    expect(after(49, (task) => new Timer()[method](task("t", slowAtFirst), 0, 10)).said).toBe(expected);
  });

  test("a task that throws is dropped, and its Timer lives", () => {
    const { said, handset } = after(30, (task) => {
      const timer = new Timer();
      timer.schedule(
        task("bad", () => {
          throw new RuntimeException();
        }),
        5,
        10,
      );
      timer.schedule(task("good"), 10, 10);
    });
    expect([said, handset.errors.length]).toEqual(["bad5 good10 good20 good30", 1]);
  });

  test("cancelling stops a task or a whole Timer, and leaves no thread behind", () => {
    const { said, handset } = after(100, (task, say) => {
      const [first, second] = [new Timer(), new Timer()];
      first.schedule(
        task("self", function () {
          say(this.cancel());
        }),
        10,
        10,
      );
      second.schedule(
        task("all", () => second.cancel()),
        15,
        10,
      );
      second.schedule(task("never"), 50);
    });
    expect([said, handset.evaluate(Thread.activeCount)]).toEqual(["self10 true10 all15", 1]);
  });

  test("a thousand Timers that are never cancelled cost no threads", () => {
    const { said, handset } = after(1000, (task) => {
      const next = () => new Timer().schedule(task("", next), 1);
      next();
    });
    expect([said.split(" ").length, handset.errors]).toEqual([1000, []]);
  });

  test("ends with the MIDlet", () => {
    const { handset } = after(10, (task) => new Timer().schedule(task("t"), 10, 10));
    handset.play("0:end", 100);
    expect(handset.stdout).toBe("t10 ");
  });

  test("checks its arguments", () => {
    after(0, (task) => {
      const [timer, used] = [new Timer(), task("t")];
      timer.schedule(used, 10);
      expect(() => timer.schedule(used, 10)).toThrow(IllegalStateException);
      expect(() => timer.schedule(task("t"), -1)).toThrow(IllegalArgumentException);
      expect(() => timer.schedule(task("t"), 0, 0)).toThrow(IllegalArgumentException);
      timer.cancel();
      expect(() => timer.schedule(task("t"), 10)).toThrow(IllegalStateException);
    });
  });
});

test("Monitor.notify wakes one waiter, notifyAll the rest, and a timeout needs neither", () => {
  const lock = {};
  const { said } = after(100, (_task, say) => {
    for (const [name, timeout] of [
      ["a", 0],
      ["b", 0],
      ["c", 0],
      ["timed", 5],
    ]) {
      new Thread({
        *run() {
          yield* Monitor.wait(lock, timeout);
          say(name);
        },
      }).start();
    }
    new Thread({
      *run() {
        yield* Thread.sleep(10);
        Monitor.notify(lock);
        yield* Thread.sleep(10);
        Monitor.notifyAll(lock);
      },
    }).start();
  });
  expect(said).toBe("timed5 a10 b20 c20");
  onPhone(() => expect(() => Monitor.wait(lock, -1)).toThrow(IllegalArgumentException));
});
