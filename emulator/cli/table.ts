/** Lines up columns with spaces. */
export function formatTable(rows: readonly (readonly string[])[], indent = ""): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const format = (row: readonly string[]) => row.map((cell, column) => cell.padEnd(widthOf(column))).join("  ");
  return rows.map((row) => `${indent}${format(row).trimEnd()}\n`).join("");
}

/** A MIDlet's text must not be able to work the terminal. */
export const plain = (text: string) => text.replace(/\p{Cc}/gu, " ");
