import { declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { RuntimeException } from "../../../jvm/lang/exceptions.ts";

export class ConnectionClosedException extends RuntimeException {
  static readonly javaName: string = "javax.microedition.io.file.ConnectionClosedException";
}

export class IllegalModeException extends RuntimeException {
  static readonly javaName: string = "javax.microedition.io.file.IllegalModeException";
}

declareExceptions([ConnectionClosedException, IllegalModeException], "jsr75");
