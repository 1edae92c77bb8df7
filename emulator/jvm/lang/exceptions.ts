import { Throwable } from "./Throwable.ts";

export class Exception extends Throwable {
  static readonly javaName: string = "java.lang.Exception";
}

export class InterruptedException extends Exception {
  static readonly javaName: string = "java.lang.InterruptedException";
}

export class RuntimeException extends Exception {
  static readonly javaName: string = "java.lang.RuntimeException";
}

export class ArithmeticException extends RuntimeException {
  static readonly javaName: string = "java.lang.ArithmeticException";
}

export class IllegalArgumentException extends RuntimeException {
  static readonly javaName: string = "java.lang.IllegalArgumentException";
}

export class IllegalThreadStateException extends IllegalArgumentException {
  static readonly javaName: string = "java.lang.IllegalThreadStateException";
}

export class IllegalStateException extends RuntimeException {
  static readonly javaName: string = "java.lang.IllegalStateException";
}

export class IndexOutOfBoundsException extends RuntimeException {
  static readonly javaName: string = "java.lang.IndexOutOfBoundsException";
}

export class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
  static readonly javaName: string = "java.lang.ArrayIndexOutOfBoundsException";
}

export class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
  static readonly javaName: string = "java.lang.StringIndexOutOfBoundsException";
}

export class NullPointerException extends RuntimeException {
  static readonly javaName: string = "java.lang.NullPointerException";
}

export class SecurityException extends RuntimeException {
  static readonly javaName: string = "java.lang.SecurityException";
}

export class JavaError extends Throwable {
  static readonly javaName: string = "java.lang.Error";
}

export class VirtualMachineError extends JavaError {
  static readonly javaName: string = "java.lang.VirtualMachineError";
}

export class OutOfMemoryError extends VirtualMachineError {
  static readonly javaName: string = "java.lang.OutOfMemoryError";
}

export class NoClassDefFoundError extends JavaError {
  static readonly javaName: string = "java.lang.NoClassDefFoundError";
}
