import { declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { Exception } from "../../../jvm/lang/exceptions.ts";

export class MIDletStateChangeException extends Exception {
  static readonly javaName: string = "javax.microedition.midlet.MIDletStateChangeException";
}

declareExceptions([MIDletStateChangeException]);
