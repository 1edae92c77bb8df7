import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RealTimePacer } from "../../emulator/web/phone/RealTimePacer.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function startTicking(period) {
  const game = {
    time: 0,
    ticks: 0,
    nextWake: period,
    advance(ms) {
      for (this.time += ms; this.nextWake <= this.time; this.nextWake += period) this.ticks++;
    },
  };
  const pacer = new RealTimePacer(game, () => {});
  pacer.step();
  return { game, pacer };
}

test("a game keeps its own pace", () => {
  const { game } = startTicking(25);
  vi.advanceTimersByTime(10_000);
  expect(game.ticks).toBe(400);
});

test("a long stall is dropped, not caught up", () => {
  const { game, pacer } = startTicking(25);
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 60_000);
  pacer.step();
  expect(game.ticks).toBe(1);
});

test("an idle phone sets no timer, yet input finds its clock up to date", () => {
  const { game, pacer } = startTicking(Infinity);
  expect(vi.getTimerCount()).toBe(0);
  vi.advanceTimersByTime(5000);
  let pressedAt = 0;
  pacer.step(() => {
    pressedAt = game.time;
  });
  expect(Math.abs(pressedAt - 5000)).toBeLessThanOrEqual(1);
});
