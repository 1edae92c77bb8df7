import { Exception } from "../lang/exceptions.ts";

export class IOException extends Exception {
  static readonly javaName: string = "java.io.IOException";
}
