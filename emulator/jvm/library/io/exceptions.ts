import { IOException } from "../../../api/cldc/io/exceptions.ts";

export class UnsupportedEncodingException extends IOException {
  static readonly javaName: string = "java.io.UnsupportedEncodingException";
}
