import { declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { Exception } from "../../../jvm/lang/exceptions.ts";

export class RecordStoreException extends Exception {
  static readonly javaName: string = "javax.microedition.rms.RecordStoreException";
}

export class InvalidRecordIDException extends RecordStoreException {
  static readonly javaName: string = "javax.microedition.rms.InvalidRecordIDException";
}

export class RecordStoreFullException extends RecordStoreException {
  static readonly javaName: string = "javax.microedition.rms.RecordStoreFullException";
}

export class RecordStoreNotFoundException extends RecordStoreException {
  static readonly javaName: string = "javax.microedition.rms.RecordStoreNotFoundException";
}

export class RecordStoreNotOpenException extends RecordStoreException {
  static readonly javaName: string = "javax.microedition.rms.RecordStoreNotOpenException";
}

declareExceptions([
  InvalidRecordIDException,
  RecordStoreException,
  RecordStoreFullException,
  RecordStoreNotFoundException,
  RecordStoreNotOpenException,
]);
