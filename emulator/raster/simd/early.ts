/**
 * Has a value worked out before the loop that uses it. V8 would otherwise move even a division to where it is first
 * needed. Address 0 is kept free for this, and never read.
 */
export function early<Value>(value: Value): Value {
  store<Value>(0, value);
  return value;
}
