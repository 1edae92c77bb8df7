import { declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { RuntimeException } from "../../../jvm/lang/exceptions.ts";

export class FunLightException extends RuntimeException {
  static readonly javaName: string = "com.motorola.funlight.FunLightException";
}

declareExceptions([FunLightException], "motorola");
