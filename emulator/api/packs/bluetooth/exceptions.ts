import { declare, declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { IOException } from "../../cldc/io/exceptions.ts";

export class BluetoothStateException extends IOException {
  static readonly javaName: string = "javax.bluetooth.BluetoothStateException";
}

export class ServiceRegistrationException extends IOException {
  static readonly javaName: string = "javax.bluetooth.ServiceRegistrationException";
}

export class BluetoothConnectionException extends IOException {
  static readonly javaName: string = "javax.bluetooth.BluetoothConnectionException";
  static readonly UNKNOWN_PSM = 1;
  static readonly SECURITY_BLOCK = 2;
  static readonly NO_RESOURCES = 3;
  static readonly FAILED_NOINFO = 4;
  static readonly TIMEOUT = 5;
  static readonly UNACCEPTABLE_PARAMS = 6;

  constructor(
    private readonly status: number,
    message: string | null = null,
  ) {
    if (status < 1 || status > 6) throw new IllegalArgumentException(`${status} is not a status`);
    super(message);
  }

  getStatus(): number {
    return this.status;
  }
}

declareExceptions([BluetoothStateException, ServiceRegistrationException], "jsr82");

declare({
  host: BluetoothConnectionException,
  java: `class javax.bluetooth.BluetoothConnectionException extends IOException @api(jsr82)
    new(int)
    new(int, String)
    int getStatus()`,
  saved: { version: 1, fields: { status: "1..6" } },
});
