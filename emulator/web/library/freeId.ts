const LONGEST_ID = 48;

/** An id for a JAR. The ending keeps it apart from every game that the site has or will have. */
export function freeId(name: string, taken: readonly string[]): string {
  const stem = [...(name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"]).join("-")].slice(0, LONGEST_ID).join("");
  const ids = new Set(taken);
  for (let number = 1; ; number++) {
    const id = number === 1 ? `${stem}.jar` : `${stem}-${number}.jar`;
    if (!ids.has(id)) return id;
  }
}
