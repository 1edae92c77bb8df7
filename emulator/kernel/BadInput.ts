/** Something that a user supplied is wrong. The message is one line that names the cause, fit to show as it is. */
export class BadInput extends Error {
  name = "BadInput";
}
