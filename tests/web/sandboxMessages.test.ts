import { expect, test } from "vitest";
import { vetMessage } from "../../emulator/web/learn/sandbox/messages.ts";

const openCalls = () => new Map(Object.entries({ 1: "check", 2: "pause" }));
const point = { name: "It paints", passed: true, explanation: "" };

test("a call keeps only what its schema names", () => {
  const call = { t: "q", m: "saved", a: ["text"] };
  expect(vetMessage({ ...call, a: ["text", "another suite"], i: "9" }, openCalls())).toEqual(call);
});

test("an answer is taken once, in the shape of its own question", () => {
  const calls = openCalls();
  const answer = { t: "s", i: "1", r: [point] };
  expect(vetMessage(answer, calls)).toEqual(answer);
  expect(() => vetMessage(answer, calls)).toThrow("makes no sense");
});

test("what a call throws arrives as an Error, with no result", () => {
  const { e, r } = vetMessage({ t: "s", i: "1", e: { message: "boom" }, r: 1 }, openCalls());
  expect([e, r]).toEqual([new Error("boom"), undefined]);
});

test.each([
  null,
  { t: "q", m: "constructor", a: [] },
  { t: "q", m: "frame", a: [{ width: 2, height: 2, rgba: new ArrayBuffer(1) }] },
  { t: "s", i: "1", r: new Uint8Array(1) },
  { t: "s", i: "2", r: [point] },
  { t: "s", i: "3" },
  { t: "s", i: "1", e: "boom" },
])("%j is refused", (message) => {
  expect(() => vetMessage(message, openCalls())).toThrow("makes no sense");
});
