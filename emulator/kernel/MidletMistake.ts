/** A mistake in how a TypeScript MIDlet is written, as opposed to an exception that Java would throw. */
export class MidletMistake extends Error {
  name = "MidletMistake";
  isReported = false;
}

export function forgottenYield(call: string): MidletMistake {
  return new MidletMistake(`${call}() blocks, so it does nothing unless you add yield*: write yield* ${call}(…)`);
}
