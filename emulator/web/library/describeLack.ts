import type { JarEntry } from "../storage/JarStore.ts";

export const lackOf = ({ lacking }: JarEntry) =>
  `It uses ${new Intl.ListFormat("en-GB").format(lacking)}, which Candybar lacks.`;
