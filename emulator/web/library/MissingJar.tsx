import { AddButton } from "./AddButton.tsx";
import { jarFileOf } from "./jarFileOf.ts";
import type { Library } from "./Library.ts";
import "./MissingJar.css";

export const isJarId = (id: string | undefined) => jarFileOf(id) !== undefined;

/** A link carries a JAR's name and never the JAR, so whoever receives it is asked for the file. */
export function MissingJar({ id, library }: { id: string; library: Library }) {
  return (
    <section class="missing-jar" aria-labelledby="missing-jar">
      <h2 id="missing-jar">This link needs {jarFileOf(id)}</h2>
      <p>A link carries only the name of a JAR, and this browser does not have it. Add your copy, or drop it here.</p>
      <AddButton library={library} look="button primary" />
    </section>
  );
}
