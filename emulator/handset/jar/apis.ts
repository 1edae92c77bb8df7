/** A family of classes that only some phones have. */
export interface OptionalApi {
  /** As a profile's `apis` has it. */
  readonly id: string;
  /** Fits into a sentence. */
  readonly title: string;
  readonly packages: readonly string[];
}

const API_LIST: readonly OptionalApi[] = [
  { id: "jsr184", title: "3D graphics (JSR 184)", packages: ["javax/microedition/m3g/"] },
];

export const apiOf = (className: string) =>
  API_LIST.find(({ packages }) => packages.some((prefix) => className.startsWith(prefix)));
