/** A place in Java code, and the call that led there. */
export interface Place {
  readonly method: { describePlace(pc: number): string };
  readonly pc: number | undefined;
  readonly below: Place | undefined;
}

/** The calls that the interpreter is in. JavaScript's own stack shows only that there are some. */
export const interpreted: { top: Place | undefined } = { top: undefined };

export const MAX_LINES = 32;

/** For each exception that was made within such calls, where they were: the innermost first. */
export const placesWhenMade = new WeakMap<object, Place[]>();

export function notePlaces(exception: object): void {
  const places: Place[] = [];
  for (let call = interpreted.top; call && places.length < MAX_LINES; call = call.below) {
    places.push({ method: call.method, pc: call.pc, below: undefined });
  }
  if (places.length > 0) placesWhenMade.set(exception, places);
}
