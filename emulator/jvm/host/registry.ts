import type { HostClass } from "./HostClass.ts";

// The platform's classes are the same for every phone. They are registered once, when the library is imported.

const byName = new Map<string, HostClass>();
const bySimpleName = new Map<string, HostClass>();

export function register(type: HostClass): void {
  const simpleName = type.name.slice(type.package.length);
  byName.set(type.name, type);
  if (!bySimpleName.has(simpleName)) bySimpleName.set(simpleName, type);
}

export const hostClassNamed = (name: string): HostClass | undefined => byName.get(name);

export const hostClasses = (): Iterable<HostClass> => byName.values();

/** A name as a table writes it. A simple one means the class in the table's own package, or else the first registered. */
export function lookUp(name: string, from: HostClass): HostClass {
  const type = byName.get(name) ?? byName.get(from.package + name) ?? bySimpleName.get(name);
  if (!type) throw new Error(`The table of ${from.name} names ${name}, which has no table`);
  return type;
}
