import { Exception, IllegalArgumentException, JavaError, RuntimeException, VirtualMachineError } from "./exceptions.ts";

// What only bytecode can throw. CLDC has no names for the linkage errors, so to a MIDlet they are just Errors.

export class ArrayStoreException extends RuntimeException {
  static readonly javaName: string = "java.lang.ArrayStoreException";
}

export class ClassCastException extends RuntimeException {
  static readonly javaName: string = "java.lang.ClassCastException";
}

export class IllegalMonitorStateException extends RuntimeException {
  static readonly javaName: string = "java.lang.IllegalMonitorStateException";
}

export class NegativeArraySizeException extends RuntimeException {
  static readonly javaName: string = "java.lang.NegativeArraySizeException";
}

export class UnsupportedOperationException extends RuntimeException {
  static readonly javaName: string = "java.lang.UnsupportedOperationException";
}

export class NumberFormatException extends IllegalArgumentException {
  static readonly javaName: string = "java.lang.NumberFormatException";
}

export class ClassNotFoundException extends Exception {
  static readonly javaName: string = "java.lang.ClassNotFoundException";
}

export class IllegalAccessException extends Exception {
  static readonly javaName: string = "java.lang.IllegalAccessException";
}

export class InstantiationException extends Exception {
  static readonly javaName: string = "java.lang.InstantiationException";
}

export class AbstractMethodError extends JavaError {
  static readonly javaName: string = "java.lang.AbstractMethodError";
}

export class ClassFormatError extends JavaError {
  static readonly javaName: string = "java.lang.ClassFormatError";
}

export class ExceptionInInitializerError extends JavaError {
  static readonly javaName: string = "java.lang.ExceptionInInitializerError";
}

export class IncompatibleClassChangeError extends JavaError {
  static readonly javaName: string = "java.lang.IncompatibleClassChangeError";
}

export class NoSuchFieldError extends JavaError {
  static readonly javaName: string = "java.lang.NoSuchFieldError";
}

export class NoSuchMethodError extends JavaError {
  static readonly javaName: string = "java.lang.NoSuchMethodError";
}

export class UnsatisfiedLinkError extends JavaError {
  static readonly javaName: string = "java.lang.UnsatisfiedLinkError";
}

export class VerifyError extends JavaError {
  static readonly javaName: string = "java.lang.VerifyError";
}

export class StackOverflowError extends VirtualMachineError {
  static readonly javaName: string = "java.lang.StackOverflowError";
}
