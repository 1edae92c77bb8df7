import { declare, declareExceptions, exceptionDeclaration } from "../../../jvm/declarations/ApiClass.ts";
import { Exception } from "../../../jvm/lang/exceptions.ts";

export class IOException extends Exception {
  static readonly javaName: string = "java.io.IOException";
}

export class EOFException extends IOException {
  static readonly javaName: string = "java.io.EOFException";
}

export class InterruptedIOException extends IOException {
  static readonly javaName: string = "java.io.InterruptedIOException";
  bytesTransferred = 0;
}

export class UTFDataFormatException extends IOException {
  static readonly javaName: string = "java.io.UTFDataFormatException";
}

export class UnsupportedEncodingException extends IOException {
  static readonly javaName: string = "java.io.UnsupportedEncodingException";
}

declareExceptions([IOException, EOFException, UTFDataFormatException, UnsupportedEncodingException]);

declare({
  host: InterruptedIOException,
  java: `${exceptionDeclaration(InterruptedIOException).java}\nint bytesTransferred`,
  saved: { version: 1, fields: { bytesTransferred: "int" } },
});
