import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const MONOSPACE = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const SELECTION = "light-dark(#cfe0f7, #2f4468)";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "light-dark(#7b2cae, #d6a8ff)" },
  { tag: [tags.string, tags.regexp], color: "light-dark(#17662c, #9fdc9c)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--accent)" },
  { tag: [tags.typeName, tags.className], color: "light-dark(#08636e, #79d6dd)" },
  {
    tag: [tags.function(tags.propertyName), tags.function(tags.variableName), tags.definition(tags.propertyName)],
    color: "light-dark(#1a52b3, #96c0ff)",
  },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: MONOSPACE, lineHeight: "1.5" },
  // The rest of a wrapped line hangs to the right of most code.
  ".cm-line": { paddingLeft: "calc(6px + 8ch)", textIndent: "-8ch" },
  ".cm-cursor, .cm-dropCursor": { borderLeft: "2px solid var(--accent)" },
  ".cm-gutters": { border: "none", background: "var(--code)", color: "var(--quiet)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 6px 0 8px" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "#8881" },
  ".cm-selectionBackground": { background: `${SELECTION} !important` },
  "&.cm-focused .cm-matchingBracket": { background: "#8884" },
  ".cm-line.cm-fault": { background: "#e5484d22 !important", boxShadow: "inset 3px 0 var(--danger)" },
  ".cm-wrong": { textDecoration: "underline wavy var(--danger)", textDecorationSkipInk: "none" },
  ".cm-line.cm-stopped": { background: "#fcd34d55 !important", boxShadow: "inset 3px 0 var(--accent)" },
  "&.cm-breakable .cm-lineNumbers .cm-gutterElement": { cursor: "pointer" },
  "&.cm-breakable .cm-lineNumbers .cm-gutterElement:hover:not(.cm-breakpoint)": { background: "#e5484d22" },
  "&.cm-breakable .cm-content": { whiteSpace: "var(--java-lines)" },
  ".cm-breakpoint": { borderRadius: "0 9px 9px 0", background: "var(--danger)", color: "#fff" },
  ".cm-tooltip, .cm-panels": { border: "1px solid var(--line)", background: "var(--raised)", color: "inherit" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: MONOSPACE },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": { background: SELECTION, color: "inherit" },
  ".cm-completionDetail": { color: "var(--quiet)" },
  ".cm-button, .cm-textfield": { background: "var(--panel)", color: "inherit", fontSize: "12px" },
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
});

/** The page's own colours, so the editor follows it between light and dark. */
export const appearance = [theme, EditorView.lineWrapping, syntaxHighlighting(colours)];
