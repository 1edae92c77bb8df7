import { declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { IOException } from "../../cldc/io/exceptions.ts";

export class ConnectionNotFoundException extends IOException {
  static readonly javaName: string = "javax.microedition.io.ConnectionNotFoundException";
}

declareExceptions([ConnectionNotFoundException]);
