import { declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { RuntimeException } from "../../../jvm/lang/exceptions.ts";

export class EmptyStackException extends RuntimeException {
  static readonly javaName: string = "java.util.EmptyStackException";
}

export class NoSuchElementException extends RuntimeException {
  static readonly javaName: string = "java.util.NoSuchElementException";
}

declareExceptions([EmptyStackException, NoSuchElementException]);
