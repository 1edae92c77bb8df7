import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LinkRequests } from "../../emulator/web/play/LinkRequests.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a withdrawn address cannot be swapped for another at once", () => {
  const links = new LinkRequests();
  for (const url of ["http://localhost/a", "", "http://localhost/b"]) links.ask(url);
  expect(links.pending.value).toBeUndefined();
  vi.advanceTimersByTime(1000);
  links.ask("http://localhost/c");
  expect(links.pending.value).toBe("http://localhost/c");
});

test("a game that was refused three times is not heard again, but the next game is", () => {
  const links = new LinkRequests();
  const isShown = () => {
    vi.advanceTimersByTime(1000);
    links.ask("http://localhost/");
    const shown = links.pending.value !== undefined;
    links.close(false);
    return shown;
  };
  expect(Array.from({ length: 5 }, isShown)).toEqual([true, true, true, false, false]);
  links.reset();
  expect(isShown()).toBe(true);
});
