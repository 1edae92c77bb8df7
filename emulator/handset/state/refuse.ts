import { BadInput } from "../../kernel/BadInput.ts";

/** Turns a state down. The reason follows "the saved state cannot be restored:". */
export function refuse(reason: string): never {
  throw new BadInput(reason);
}
