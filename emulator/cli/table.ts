/** Lines up columns with spaces. */
export function formatTable(rows: readonly (readonly string[])[], indent = ""): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const format = (row: readonly string[]) => row.map((cell, column) => cell.padEnd(widthOf(column))).join("  ");
  return rows.map((row) => `${indent}${format(row).trimEnd()}\n`).join("");
}

/** Keeps a MIDlet's text on one line. */
export const plain = (text: string) => text.replace(/[\t\r\n]/g, " ");

/** A MIDlet's text must not be able to work the terminal. Control characters are spelt out, in a way that JSON allows. */
export const inert = (text: string) =>
  text.replace(/(?![\t\n]|\r\n)\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
