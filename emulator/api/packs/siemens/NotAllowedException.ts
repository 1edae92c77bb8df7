import { declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { Exception } from "../../../jvm/lang/exceptions.ts";

export class NotAllowedException extends Exception {
  static readonly javaName: string = "com.siemens.mp.NotAllowedException";
}

declareExceptions([NotAllowedException], "siemens");
