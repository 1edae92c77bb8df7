/** A mistake in how a TypeScript MIDlet is written, as opposed to an exception that Java would throw. */
export class MidletMistake extends Error {
  name = "MidletMistake";
  isReported = false;
}

export function forgottenYield(call: string, advice = "", cause = "blocks"): MidletMistake {
  const remedy = `write yield* ${call}(…)${advice && `, and ${advice}`}`;
  return new MidletMistake(`${call}() ${cause}, so it does nothing unless you add yield*: ${remedy}`);
}
