import { RuntimeException } from "../../cldc/lang/exceptions.ts";

export class FunLightException extends RuntimeException {
  static readonly javaName: string = "com.motorola.funlight.FunLightException";
}
