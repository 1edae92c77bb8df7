import { Exception } from "../../cldc/lang/exceptions.ts";

export class MIDletStateChangeException extends Exception {
  static readonly javaName: string = "javax.microedition.midlet.MIDletStateChangeException";
}
