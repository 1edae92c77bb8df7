import { Handset, loadSuite } from "candybar";
import { Canvas, Display, Thread, Timer, TimerTask } from "candybar/midp";
import { expect, test } from "vitest";
import { Timeline } from "../../emulator/web/learn/timeline/Timeline.ts";
import { IdleMidlet } from "../support/phone.ts";

function follow(program) {
  const handset = new Handset();
  const timeline = new Timeline();
  handset.trace.listen((event) => timeline.read(event), "activity");
  handset.launch(program);
  return { handset, view: () => timeline.view(handset.time) };
}

/** A MIDlet whose every `startApp` starts a thread that runs `pass` for ever. */
function looping(pass, paint = () => {}) {
  class Screen extends Canvas {
    paint() {
      paint();
    }
  }
  return class extends IdleMidlet {
    canvas = new Screen();
    starts = 0;
    startApp() {
      const { canvas } = this;
      const index = this.starts++;
      Display.getDisplay(this).setCurrent(canvas);
      new Thread({
        *run() {
          for (let count = 0; ; count++) yield* pass(canvas, index, count);
        },
      }).start();
    }
  };
}

const spell = ({ steps }) => steps.map(({ label, detail }) => `${label} ${detail}`.trim()).join(", ");
const moments = ({ rows }) =>
  rows.filter(({ kind }) => kind === "moment").flatMap((row) => row.cells.flat().map(spell));
const busiest = ({ rows }, lane) => rows.at(-1).cells[lane].toSorted((a, b) => b.count - a.count)[0];

test("a loop folds into one row, and its repaints merge into one paint", () => {
  const { handset, view } = follow(
    looping(function* (canvas) {
      for (let i = 0; i < 3; i++) canvas.repaint();
      yield* Thread.sleep(100);
    }),
  );
  handset.advance(500);
  handset.press("5");
  handset.advance(10_000);
  expect(spell(busiest(view(), 2))).toBe("repaint 3 times, sleep 100 ms");
  expect(spell(busiest(view(), 1))).toBe("paint for 3 repaints");
  expect(busiest(view(), 2).count).toBe(100);
  expect(moments(view()).slice(-4)).toEqual(["press 5", "keyPressed(53)", "release 5", "keyReleased(53)"]);
});

test("threads that interleave fold each in its own lane", () => {
  const { handset, view } = follow(looping((_, index) => Thread.sleep(index ? 70 : 30)));
  handset.play("100:call 200:hangup", 21_200);
  expect(view().lanes).toHaveLength(4);
  expect([2, 3].map((lane) => spell(busiest(view(), lane)))).toEqual(["sleep 30 ms", "sleep 70 ms"]);
  expect(moments(view()).join(", ")).toMatch(/startApp, Active.*incoming call.*pauseApp, Paused.*hang up.*startApp/);
  expect(view().rows.length).toBeLessThan(20);
});

test("serviceRepaints blocks and paints on its caller's thread, with or without a sleep", () => {
  const { handset, view } = follow(
    looping(function* (canvas) {
      canvas.repaint();
      yield* canvas.serviceRepaints();
    }),
  );
  handset.advance(5000);
  expect(spell(busiest(view(), 2))).toMatch(/^repaint, serviceRepaints [\d–]+ ms, paint$/);
  expect(busiest(view(), 2).count).toBeGreaterThan(50);
});

test("an exception in every frame, and a thread for every frame, fold too", () => {
  function* pass(canvas) {
    new Thread({ run() {} }).start();
    canvas.repaint();
    yield* Thread.sleep(100);
  }
  const { handset, view } = follow(looping(pass, () => null.field));
  handset.advance(10_000);
  expect(view().rows.length).toBeLessThan(12);
  expect(view().rows.at(-1).cells[1].map(spell)).toContain("exception in paint");
});

test("a pulled battery ends the threads with no callback", () => {
  const { handset, view } = follow(looping(() => Thread.sleep(50)));
  handset.play("500:battery");
  expect(moments(view()).at(-1)).toBe("battery pulled, Destroyed");
  expect(view().lanes[2].hasEnded).toBe(true);
});

test("a thread that has ended keeps its lane and its name, and timers are told apart", () => {
  class Tick extends TimerTask {
    run() {}
  }
  const { handset, view } = follow(
    class extends IdleMidlet {
      startApp() {
        new Thread({ run: () => Thread.sleep(50) }).start();
        new Timer().schedule(new Tick(), 10, 100);
      }
    },
  );
  handset.play("500:call 600:hangup", 1000);
  expect(view().lanes.slice(2)).toEqual([
    { name: "Thread-0", hasEnded: true },
    { name: "Timer", hasEnded: false },
    { name: "Thread-1", hasEnded: true },
    { name: "Timer 2", hasEnded: false },
  ]);
  handset.play(Array.from({ length: 4 }, (_, at) => `${1100 + 200 * at}:call ${1200 + 200 * at}:hangup`).join(" "));
  expect(view().lanes[2].name).toMatch(/^\d threads$/);
});

test("a repaint during a call shows, as ignored", () => {
  const { handset, view } = follow(
    looping(function* (canvas) {
      canvas.repaint();
      yield* Thread.sleep(100);
    }),
  );
  handset.play("500:call", 3000);
  expect(spell(busiest(view(), 2))).toBe("repaint (ignored), sleep 100 ms");
});

test("Arkanoid keeps its shape from frame to frame, and stays small however long it is played", async () => {
  const { handset, view } = follow(await loadSuite("arkanoid"));
  handset.play("1000:fire 2000:fire", 4000);
  const shape = () => view().rows.map((row) => row.cells.map((loops) => loops.map(({ steps }) => steps.length)));
  const before = shape();
  for (let step = 0; step < 50; step++) {
    handset.advance(7);
    expect(shape()).toEqual(before);
  }
  for (let press = 0; press < 200; press++) handset.play("50:left+50");
  expect(view().isCut).toBe(true);
  expect(JSON.stringify(view()).length).toBeLessThan(40_000);
});
