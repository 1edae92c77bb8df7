import { declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { Exception } from "../../../jvm/lang/exceptions.ts";

export class MediaException extends Exception {
  static readonly javaName: string = "javax.microedition.media.MediaException";
}

declareExceptions([MediaException]);
