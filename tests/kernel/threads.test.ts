import { IllegalThreadStateException, InterruptedException, OutOfMemoryError, System, Thread } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { IdleMidlet, launch, onPhone } from "../support/phone.ts";

/** Launches a MIDlet whose startApp starts a thread for each body. */
function withThreads(...bodies) {
  return launch(
    class extends IdleMidlet {
      startApp() {
        for (const run of bodies) new Thread({ run }).start();
      }
    },
  );
}

function* ticker(name, period) {
  const start = System.currentTimeMillis();
  for (;;) {
    yield* Thread.sleep(period);
    System.out.print(`${name}${System.currentTimeMillis() - start} `);
  }
}

describe("threads on the virtual clock", () => {
  test("sleepers wake in order of time, exactly", () => {
    const handset = withThreads(
      () => ticker("a", 30),
      () => ticker("b", 50),
    );
    handset.advance(100);
    expect(handset.stdout).toBe("a30 b50 a60 a90 b100 ");
  });

  test("how time is split into advances changes nothing", () => {
    const run = (steps) => {
      const handset = withThreads(
        () => ticker("a", 7),
        function* () {
          for (let turn = 0; ; turn++) {
            if (turn % 500 === 0) System.out.print(`y${System.currentTimeMillis() % 1000} `);
            yield* Thread.yield();
          }
        },
      );
      for (const step of steps) handset.advance(step);
      return handset.stdout;
    };
    fc.assert(
      fc.property(fc.array(fc.nat(30), { maxLength: 8 }), (steps) => {
        expect(run(steps)).toBe(run([steps.reduce((sum, step) => sum + step, 0)]));
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("a loop that only yields lets the others run and time pass", () => {
    let stop = false;
    const handset = withThreads(
      function* () {
        while (!stop) yield* Thread.yield();
        System.out.print("stopped");
      },
      function* () {
        yield* Thread.sleep(40);
        stop = true;
      },
    );
    handset.advance(50);
    expect(handset.stdout).toBe("stopped");
  });

  test("a loop that watches the clock sees it move", () => {
    const handset = withThreads(() => {
      const until = System.currentTimeMillis() + 200;
      while (System.currentTimeMillis() < until);
      System.out.print("done");
    });
    handset.advance(300);
    expect(handset.stdout).toBe("done");
  });

  test("join waits for the end, and interrupt cuts a sleep short", () => {
    const handset = withThreads(function* () {
      const sleeper = new Thread({
        *run() {
          try {
            yield* Thread.sleep(10_000);
          } catch (error) {
            System.out.print(error instanceof InterruptedException);
          }
          yield* Thread.sleep(20);
        },
      });
      sleeper.start();
      yield* Thread.sleep(5);
      sleeper.interrupt();
      yield* sleeper.join();
      System.out.print(` alive=${sleeper.isAlive()}`);
    });
    handset.advance(24);
    expect(handset.stdout).toBe("true");
    handset.advance(1);
    expect(handset.stdout).toBe("true alive=false");
  });

  test("a subclass may use any field names, and is the current thread while it runs", () => {
    class Worker extends Thread {
      name = "mine";
      target = 7;
      run() {
        System.out.print(`${Thread.currentThread() === this} ${this.getName()} ${this.name}`);
      }
    }
    expect(withThreads(() => new Worker("worker").start()).stdout).toBe("true worker mine");
  });

  test("a thread starts once, and there is a limit to their number", () => {
    onPhone(() => {
      const thread = new Thread();
      thread.start();
      expect(() => thread.start()).toThrow(IllegalThreadStateException);
      const startThreads = (length) => () => Array.from({ length }, () => new Thread().start());
      expect(startThreads(1000)).not.toThrow();
      expect(startThreads(100)).toThrow(OutOfMemoryError);
    });
  });

  test("an exception ends its thread alone", () => {
    const handset = withThreads(
      function* () {
        yield* Thread.sleep(-1);
      },
      () => ticker("a", 10),
    );
    handset.advance(20);
    expect(handset.errors).toMatchObject([{ callback: "run", message: expect.stringContaining("IllegalArgument") }]);
    expect(handset.stdout).toBe("a10 a20 ");
  });
});

describe("a blocking call without yield* is reported by name", () => {
  test.each([
    ["dropped", () => void Thread.sleep(5)],
    [
      "dropped in an endless loop",
      () => {
        for (;;) Thread.sleep(5);
      },
    ],
    [
      "dropped before a proper one",
      function* () {
        Thread.sleep(5);
        yield* Thread.yield();
      },
    ],
    [
      "given to a plain yield",
      function* () {
        yield Thread.sleep(5);
      },
    ],
    [
      "inside a catch-all",
      () => {
        for (let turn = 0; turn < 2; turn++) {
          try {
            Thread.sleep(5);
          } catch {}
        }
      },
    ],
  ])("%s", (_name, body) => {
    expect(withThreads(body).errors).toMatchObject([{ message: expect.stringMatching(/Thread\.sleep.*add yield\*/) }]);
  });

  test("an async callback is refused", () => {
    expect(withThreads(async () => {}).errors[0].message).toMatch(/run is async.*generator/);
  });
});

test("the trace is bounded, and holds no frequent events unless someone listens", () => {
  const handset = withThreads(() => ticker("a", 1));
  handset.advance(10_000);
  expect(handset.trace.events).toHaveLength(2000);
  expect(new Set(handset.trace.events.map((event) => event.type))).toEqual(new Set(["stdout"]));

  const heard = [];
  const stop = handset.trace.listen((event) => heard.push(event.type), "activity");
  handset.advance(1);
  stop();
  handset.advance(1);
  expect(heard).toEqual(["wake", "stdout", "wait"]);
});
