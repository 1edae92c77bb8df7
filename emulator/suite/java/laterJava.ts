const FEATURES = {
  generics: ["type arguments are Java 5", "Leave out the <...>, and cast what you take from a Vector or a Hashtable"],
  enum: ["an enum is Java 5", "Write constants: static final int RED = 0, GREEN = 1;"],
  forEach: ["this for loop is Java 5", "Count instead: for (int i = 0; i < items.length; i++)"],
  annotation: ["an annotation is Java 5", "Delete it, or make it a comment"],
  varargs: ["a variable number of arguments is Java 5", "Take an array"],
  staticImport: ["a static import is Java 5", "Write the class's name before the member, as in Math.abs"],
  boxing: ["boxing is Java 5", "Wrap the value yourself, as in new Integer(n)"],
  unboxing: ["unboxing is Java 5", "Take the value out yourself, as in ((Integer) o).intValue()"],
  covariance: ["a narrower return type is Java 5", "Return the same type"],
  assert: ["assert is Java 1.4", "Write: if (!condition) throw new RuntimeException();"],
  stringSwitch: ["a switch on a String is Java 7", "Use if and equals"],
  multiCatch: ["catching several types at once is Java 7", "Write a catch for each"],
  resources: ["try with resources is Java 7", "Close them in a finally block"],
  numeral: ["a binary number, or one with underscores, is Java 7", "Write it in plain decimal or hexadecimal"],
  lambda: ["a lambda or a method reference is Java 8", "Write a class: new Runnable() { public void run() { ... } }"],
  var: ["var is Java 10", "Write the type"],
  switch: ["this form of switch is Java 14", "Write a label for each value, as in case 1: case 2:"],
  pattern: ["a variable after instanceof is Java 16", "Test first, and then cast"],
} as const;

export type LaterFeature = keyof typeof FEATURES;

/** Says that something came after these phones, and how it was written for them. */
export function laterJava(feature: LaterFeature): string {
  const [what, instead] = FEATURES[feature];
  return `${what}; phones had Java 1.3. ${instead}`;
}
