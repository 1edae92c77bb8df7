import { Kernel, type WorkCosts } from "./Kernel.ts";

type TurnListener = (micros: number) => boolean;

let shortenTurn: TurnListener | undefined;

/** For bytecode, whose threads run in turns of a fixed length. The listener answers whether the work is its own. */
export function onWork(listener: TurnListener): void {
  shortenTurn = listener;
}

/** Has the running thread give way as soon as it can, if its language lets it. */
export function endTurn(): void {
  shortenTurn?.(Infinity);
}

/**
 * Lets virtual time pass for the work of a library call. What a host or a listener does with a phone is free, so that
 * looking at a run never changes it.
 */
export function charge(kind: keyof WorkCosts, amount: number): void {
  const kernel = Kernel.running();
  if (!kernel?.runningThread || kernel.trace.isBeingHeard || !(amount > 0)) return;
  // A key that varies is slow to look up.
  const { costs } = kernel;
  const cost = kind === "pixel" ? costs.pixel : kind === "byte" ? costs.byte : costs[kind];
  spend(kernel, (cost * amount) / 1000);
}

/** `charge` for each amount from `start` to before `end`. One charge for their sum would round differently. */
export function chargeEach(kind: keyof WorkCosts, amounts: Int32Array, start: number, end: number): void {
  const kernel = Kernel.running();
  if (!kernel?.runningThread || kernel.trace.isBeingHeard) return;
  const cost = kernel.costs[kind];
  for (let at = start; at < end; at++) if (amounts[at] > 0) spend(kernel, (cost * amounts[at]) / 1000);
}

function spend(kernel: Kernel, micros: number): void {
  kernel.loopTurns += micros;
  if (shortenTurn?.(micros)) kernel.clock.spend(micros);
  else kernel.clock.owe(micros);
}
