import { declare, exceptionDeclaration } from "../../../jvm/declarations/ApiClass.ts";
import { Exception, RuntimeException } from "../../../jvm/lang/exceptions.ts";

export class PIMException extends Exception {
  static readonly javaName: string = "javax.microedition.pim.PIMException";
  static readonly FEATURE_NOT_SUPPORTED = 0;
  static readonly GENERAL_ERROR = 1;
  static readonly LIST_CLOSED = 2;
  static readonly LIST_NOT_ACCESSIBLE = 3;
  static readonly MAX_CATEGORIES_EXCEEDED = 4;
  static readonly UNSUPPORTED_VERSION = 5;
  static readonly UPDATE_ERROR = 6;

  constructor(
    message: string | null = null,
    private readonly reason: number = PIMException.GENERAL_ERROR,
  ) {
    super(message);
  }

  getReason(): number {
    return this.reason;
  }
}

abstract class FieldException extends RuntimeException {
  constructor(
    message: string | null = null,
    private readonly field = -1,
  ) {
    super(message);
  }

  getField(): number {
    return this.field;
  }
}

export class FieldEmptyException extends FieldException {
  static readonly javaName: string = "javax.microedition.pim.FieldEmptyException";
}

export class FieldFullException extends FieldException {
  static readonly javaName: string = "javax.microedition.pim.FieldFullException";
}

export class UnsupportedFieldException extends FieldException {
  static readonly javaName: string = "javax.microedition.pim.UnsupportedFieldException";
}

declare({
  host: PIMException,
  java: `${exceptionDeclaration(PIMException, "jsr75").java}\nnew(String, int)\nint getReason()`,
  saved: { version: 1, fields: { reason: "int" } },
});

for (const host of [FieldEmptyException, FieldFullException, UnsupportedFieldException]) {
  declare({
    host,
    java: `${exceptionDeclaration(host, "jsr75").java}\nnew(String, int)\nint getField()`,
    saved: { version: 1, fields: { field: "int" } },
  });
}
