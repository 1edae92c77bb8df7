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
  const micros = (kernel.costs[kind] * amount) / 1000;
  kernel.loopTurns += micros;
  if (shortenTurn?.(micros)) kernel.clock.spend(micros);
  else kernel.clock.owe(micros);
}
