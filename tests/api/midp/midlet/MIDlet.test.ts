import { Handset } from "candybar";
import {
  Canvas,
  Display,
  MIDlet,
  MIDletStateChangeException,
  NullPointerException,
  RuntimeException,
  SecurityException,
  System,
  Thread,
} from "candybar/midp";
import { describe, expect, test } from "vitest";
import { IdleMidlet, launch } from "../../../support/phone.ts";

const say = (word) => System.out.print(`${word} `);

class Talker extends Canvas {
  paint() {
    say("paint");
  }
  showNotify() {
    say("show");
  }
  hideNotify() {
    say("hide");
  }
  keyPressed(code) {
    say(`key${code}`);
  }
}

/** Launches a MIDlet that prints each callback, and then runs the hook of that name. */
function launchTalker(hooks = {}, options = {}) {
  const handset = launch(
    class extends MIDlet {
      canvas = new Talker();
      starts = 0;
      startApp() {
        say("start");
        Display.getDisplay(this).setCurrent(this.canvas);
        return hooks.startApp?.call(this, ++this.starts);
      }
      pauseApp() {
        say("pause");
        return hooks.pauseApp?.call(this);
      }
      destroyApp(unconditional) {
        say(`destroy(${unconditional})`);
        return hooks.destroyApp?.call(this);
      }
    },
    options,
  );
  let heard = 0;
  /** What was printed since the last look, after `ms` more. */
  const next = (ms = 100) => {
    handset.advance(ms);
    const text = handset.stdout.slice(heard).trim();
    heard = handset.stdout.length;
    return text;
  };
  return { handset, next };
}

function* forever() {
  for (;;) yield* Thread.sleep(10);
}

const fail = () => {
  throw new RuntimeException("boom");
};

describe("a call while a constructor blocks, as a Java one can", () => {
  class Slow extends IdleMidlet {
    startApp() {
      say("start");
      Display.getDisplay(this).setCurrent(new Talker());
    }
  }

  function play(script, ms) {
    const handset = new Handset();
    handset.launch({
      attributes: new Map(),
      resources: new Map(),
      *createMIDlet() {
        new Slow();
        yield* Thread.sleep(3000);
        say("constructed");
      },
    });
    handset.play(script, ms);
    return handset;
  }

  test.each(["500:call 1500:hangup", "500:call 1500:hangup 2500:5"])("does not start it early: %s", (script) => {
    expect(play(script, 4000).stdout).toBe("constructed start show paint ");
  });

  test("does not make the phone say that it is paused", () => {
    expect(play("500:call 1500:hangup", 2500).screenHash).toBe(play("", 2500).screenHash);
  });

  test("puts off startApp until the call ends", () => {
    const handset = play("500:call", 4000);
    expect(handset.stdout).toBe("constructed ");
    handset.play("0:hangup", 100);
    expect(handset.stdout).toBe("constructed start show paint ");
  });
});

describe("the phone's doing", () => {
  test("a call brings hideNotify then pauseApp; its end startApp then showNotify", () => {
    const { handset, next } = launchTalker();
    expect([next(), handset.state]).toEqual(["start show paint", "active"]);
    handset.call();
    expect([next(), handset.state]).toEqual(["hide pause", "paused"]);
    handset.hangUp();
    expect([next(), handset.state]).toEqual(["start show paint", "active"]);
  });

  test("threads run on during a call, but keys and paints do not get through", () => {
    let ticks = 0;
    const { handset, next } = launchTalker({
      startApp() {
        const { canvas } = this;
        new Thread({
          *run() {
            for (; ; ticks++) {
              yield* Thread.sleep(10);
              canvas.repaint();
            }
          },
        }).start();
      },
    });
    handset.call();
    next(0);
    handset.press("5");
    expect([next(120), ticks]).toEqual(["", 20]);
  });

  test("a second call, or a hang-up with no call, changes nothing", () => {
    const { handset, next } = launchTalker();
    next();
    handset.play("0:hangup 10:call 20:call");
    expect(next()).toBe("hide pause");
  });

  test("the red key calls destroyApp(true), and destroyed is final", () => {
    const { handset, next } = launchTalker();
    next();
    handset.end();
    expect([next(), handset.state]).toEqual(["destroy(true)", "destroyed"]);
    handset.play("0:call 10:hangup 20:5 30:end");
    handset.midlet.resumeRequest();
    handset.midlet.notifyPaused();
    expect([next(), handset.state]).toEqual(["", "destroyed"]);
  });

  test("a MIDlet cannot refuse the red key", () => {
    const { handset } = launchTalker({
      destroyApp() {
        throw new MIDletStateChangeException();
      },
    });
    handset.end();
    expect([handset.state, handset.errors]).toEqual(["destroyed", []]);
  });

  test("a destroyApp that never returns is cut off", () => {
    const { handset } = launchTalker({ destroyApp: forever });
    handset.play("0:end", 1999);
    expect(handset.state).toBe("active");
    handset.advance(1);
    expect([handset.state, handset.nextWake]).toEqual(["destroyed", Infinity]);
  });

  test("a MIDlet that loops inside startApp is still painted, gets keys, pauses and ends", () => {
    const { handset, next } = launchTalker({ startApp: forever });
    handset.press("5");
    expect(next(2000)).toBe("start show paint key53");
    handset.play("0:call 100:hangup");
    expect(next(2000)).toBe("hide pause start show paint");
    handset.end();
    expect(next()).toBe("destroy(true)");
  });
});

describe("the MIDlet's doing", () => {
  test("notifyPaused calls no pauseApp, and resumeRequest brings startApp", () => {
    const { handset, next } = launchTalker();
    next();
    handset.midlet.notifyPaused();
    expect([next(), handset.state]).toEqual(["hide", "paused"]);
    handset.midlet.resumeRequest();
    expect([next(), handset.state]).toEqual(["start show paint", "active"]);
    handset.midlet.resumeRequest();
    expect(next()).toBe("");
  });

  test("a key resumes a MIDlet that paused itself", () => {
    const { handset, next } = launchTalker();
    handset.midlet.notifyPaused();
    next();
    handset.press("fire");
    expect(next()).toBe("start show paint");
  });

  test("resumeRequest waits for the end of a call", () => {
    const { handset } = launchTalker({
      pauseApp() {
        this.resumeRequest();
      },
    });
    handset.play("0:call", 5000);
    expect(handset.state).toBe("paused");
  });

  test("notifyDestroyed calls no destroyApp, and stops every thread", () => {
    const { handset, next } = launchTalker({
      *startApp() {
        new Thread({ run: forever }).start();
        yield* Thread.sleep(50);
        this.notifyDestroyed();
        say("returned");
        yield* Thread.sleep(1);
        say("still running");
      },
    });
    expect([next(), handset.state, handset.nextWake]).toEqual(["start show paint returned", "destroyed", Infinity]);
  });

  test("a destroyApp that calls notifyDestroyed is still the phone's doing", () => {
    const { handset } = launchTalker({
      destroyApp() {
        this.notifyDestroyed();
      },
    });
    handset.play("100:end", 200);
    expect(handset.trace.events.at(-1)).toMatchObject({ to: "destroyed", via: "destroyApp", by: "phone" });
  });

  test("a startApp that cannot start yet leaves it paused", () => {
    const { handset, next } = launchTalker({
      startApp(count) {
        if (count === 1) throw new MIDletStateChangeException("not yet");
      },
    });
    expect([next(), handset.state, handset.errors]).toEqual(["start", "paused", []]);
    handset.midlet.resumeRequest();
    expect([next(), handset.state]).toEqual(["start show paint", "active"]);
  });
});

describe("exceptions", () => {
  test("in startApp destroy the MIDlet, through destroyApp", () => {
    const { handset, next } = launchTalker({ startApp: fail });
    expect([next(), handset.state]).toEqual(["start destroy(true)", "destroyed"]);
    expect(handset.errors).toMatchObject([{ message: "java.lang.RuntimeException: boom", callback: "startApp" }]);
  });

  test("in pauseApp do the same", () => {
    const { handset, next } = launchTalker({ pauseApp: fail });
    next();
    handset.call();
    expect([next(), handset.state]).toEqual(["hide pause destroy(true)", "destroyed"]);
  });

  test("in the constructor end it before startApp", () => {
    const handset = launch(
      class extends IdleMidlet {
        field = fail();
      },
    );
    expect([handset.state, handset.errors[0].callback]).toEqual(["destroyed", "constructor"]);
  });
});

test("getAppProperty gives null for an absent key", () => {
  const { midlet } = launch(IdleMidlet, { attributes: { Level: "3" } });
  expect(["Level", "level", "toString"].map((key) => midlet.getAppProperty(key))).toEqual(["3", null, null]);
  expect(() => midlet.getAppProperty(null)).toThrow(NullPointerException);
});

test("only the phone constructs a MIDlet", () => {
  expect(() => launch(IdleMidlet).evaluate(() => new IdleMidlet())).toThrow(SecurityException);
});
