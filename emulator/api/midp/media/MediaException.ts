import { Exception } from "../../cldc/lang/exceptions.ts";

export class MediaException extends Exception {
  static readonly javaName: string = "javax.microedition.media.MediaException";
}
