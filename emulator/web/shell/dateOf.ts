/** `time` is in milliseconds since 1970. */
export const dateOf = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
