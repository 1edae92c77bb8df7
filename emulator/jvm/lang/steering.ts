import { Kernel } from "../../kernel/Kernel.ts";

// Some games steer by exceptions: they look for a record store in every frame, or run off the end of each enumeration.
// Reading the stack takes longer than all else that an exception needs, and only one that is never caught shows it.

/** Once handlers have caught so many of a class in a row with one message, the next such get no stack. */
const MOST_TRACED = 100;

interface Streak {
  readonly message: string | null;
  caught: number;
}

const streaksByPhone = new WeakMap<Kernel, Map<object, Streak>>();

export function isSteeredBy(Class: object, message: string | null): boolean {
  const kernel = Kernel.running();
  const streak = kernel && streaksByPhone.get(kernel)?.get(Class);
  return streak !== undefined && streak.caught >= MOST_TRACED && streak.message === message;
}

export function noteCaught(Class: object, message: string | null): void {
  const kernel = Kernel.current();
  const streaks = streaksByPhone.get(kernel) ?? new Map<object, Streak>();
  const streak = streaks.get(Class);
  if (streak?.message === message) streak.caught++;
  else streaksByPhone.set(kernel, streaks.set(Class, { message, caught: 1 }));
}

export function noteUncaught(Class: object): void {
  streaksByPhone.get(Kernel.current())?.delete(Class);
}
