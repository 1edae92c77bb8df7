import { RuntimeException } from "../../../api/cldc/lang/exceptions.ts";

export class EmptyStackException extends RuntimeException {
  static readonly javaName: string = "java.util.EmptyStackException";
}

export class NoSuchElementException extends RuntimeException {
  static readonly javaName: string = "java.util.NoSuchElementException";
}
