const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const STRING = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'|`[^`\\]*(?:\\[\s\S][^`\\]*)*`/;
const PRIVATE_FIELD = /(?<=[{;}\n][ \t]*)(#[\w$]+)(?=[ \t]*[=;])/;
const DECLARATION = /(?<![\w$.(])(?:const|let|var|class)\s+(?!extends\b)([a-z$][\w$]*)(?=\s*[=;,{]|\s+extends\b)/;
const TOKEN = new RegExp(
  [COMMENT, STRING, PRIVATE_FIELD, DECLARATION, /[{}]/].map((part) => part.source).join("|"),
  "gi",
);

/**
 * Lets the heap estimate see what JavaScript hides. Each `#private` field gains a getter named `"#private"`, and the
 * module's body returns its top-level variables. No line moves.
 */
export function revealState(code: string): string {
  const variables = new Set<string>();
  let depth = 0;
  const revealed = code.replace(TOKEN, (token, field?: string, variable?: string) => {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (variable && depth === 0) variables.add(variable);
    return field ? `get "${field}"() { return ${field} in this ? this.${field} : null; } ${field}` : token;
  });
  const getters = [...variables].map(
    (name) => `get ${name}() { return typeof ${name} === "undefined" ? null : ${name}; }`,
  );
  return `${revealed}\n;return { ${getters.join(", ")} };`;
}
