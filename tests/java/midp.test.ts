import { describe, expect, test } from "vitest";
import { launchJava } from "../support/java.ts";
import { pixelAt } from "../support/phone.ts";

const linesOf = (handset) => handset.stdout.trim().split("\n");

function started(name) {
  const handset = launchJava(name);
  handset.advance(1000);
  return handset;
}

describe("threads and locks", () => {
  /** What the MIDlet prints after its first paint. */
  function play(script, ms = 1000) {
    const handset = started("midp-threads");
    handset.play(script, ms);
    return { handset, lines: linesOf(handset).slice(1), errors: handset.errors.map(({ message }) => message) };
  }

  test("a slow startApp finishes before the first paint", () => {
    const handset = started("midp-threads");
    expect([handset.errors, linesOf(handset)]).toEqual([[], ["first paint: ready"]]);
  });

  test.each([
    ["0:6", []],
    ["0:6 900:7", ["saw the field"]],
    ["0:6 300:7", ["saw the field", "saw the clock"]],
    ["0:6 300:7 800:8", ["saw the field", "saw the clock", "yielded"]],
  ])("a thread that spins on a field, on the clock and with yield keeps up with %s", (script, lines) => {
    expect(play(script)).toMatchObject({ lines, errors: [] });
  });

  test("serviceRepaints paints under a lock that paint takes, and a synchronized keyPressed gets its turn", () => {
    const { lines, errors } = play("0:1 500:0 1000:0", 1500);
    expect(errors).toEqual([]);
    expect(lines).toEqual([expect.stringMatching(/^paints \d+$/), expect.stringMatching(/^paints \d+$/)]);
    const [earlier, later] = lines.map((line) => Number(line.split(" ")[1]));
    expect(later - earlier).toBeGreaterThan(3);
  });

  test("serviceRepaints in a callback paints a hundred requests once, there and then", () => {
    expect(play("0:2")).toMatchObject({ lines: ["painted 1"], errors: [] });
  });

  test("a synchronized playerUpdate waits for the lock, and gets times as Longs", () => {
    const lines = ["unlocking", "started 0", "endOfMedia 250000", "closed null"];
    expect(play("0:3")).toMatchObject({ lines, errors: [] });
  });

  test("painting and the Timer outlive an exception", () => {
    const { lines, errors } = play("0:4 800:0");
    expect(errors.sort()).toEqual([expect.stringContaining("from a task"), expect.stringContaining("from paint")]);
    expect(lines).toEqual(["cancelled true", "paints 5"]);
  });

  test("a loop that only draws, or only asks to be painted, takes a phone's time", () => {
    const { handset, lines } = play("0:5", 5000);
    const bytecodes = lines[0].split(" ").map((ms) => ms * handset.profile.pace.bytecodesPerMs);
    for (const count of bytecodes) expect(Math.round(count / 1e6)).toBe(1);
  });

  test("a destroyApp that spins is cut short", () => {
    const handset = started("midp-threads");
    expect(handset.state).toBe("active");
    handset.end();
    handset.advance(10_000);
    expect(handset.state).toBe("destroyed");
  });
});

test("a game that loops inside startApp is painted, hears keys and can exit", () => {
  const handset = started("midp-start-loop");
  expect(pixelAt(handset.screenshot(), 5, 5)).toBe(0xff0000);
  handset.play("0:5", 500);
  expect(pixelAt(handset.screenshot(), 5, 5)).toBe(0x0000ff);
  handset.play("0:0", 500);
  expect([handset.state, handset.stdout, handset.errors]).toEqual(["destroyed", "", []]);
});

describe("Java subclasses", () => {
  test("a GameCanvas paints over what its superclass does, and a Sprite keeps fields of its own", () => {
    const handset = started("midp-subclasses");
    expect([handset.errors, linesOf(handset)]).toEqual([[], ["flushing takes time: true"]]);
    expect([2, 7, 22].map((x) => pixelAt(handset.screenshot(), x, 2))).toEqual([0x0000ff, 0xff0000, 0x00ff00]);
  });

  test("a Form listens to itself and to its CustomItem, which is measured, painted and traversed", () => {
    const handset = started("midp-subclasses");
    handset.play("0:1 300:right 600:fire 900:soft1", 1200);
    expect(handset.errors).toEqual([]);
    expect(linesOf(handset).slice(1)).toEqual(["appending at 0", "dial at 1", "Turn on item Dial", "Back on Options"]);
    expect(handset.lcd().pixels.filter((pixel) => (pixel & 0xffffff) === 0xff00ff)).toHaveLength(30 * 12);
  });
});

test("booleans, chars, longs, dates, arrays and null cross between Java and the phone", () => {
  const handset = started("midp-arguments");
  expect(handset.errors).toEqual([]);
  expect(linesOf(handset)).toEqual([
    "flags: 2 true false true false c!",
    "constants: 1 true",
    "chars: abcd",
    "widths: true",
    "no date: null",
    "date: 1160654400000",
    "no stores: true",
    "added: 7",
    "records: 3 1 -1 -5 scores",
    "no record: javax.microedition.rms.InvalidRecordIDException",
    "controls: true 100 null",
    "end: 250000",
    "network: no signal",
  ]);
});
