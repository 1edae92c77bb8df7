// What the reports that are written as HTML share.

const STYLE = `
:root { color-scheme: light dark; --line: light-dark(#d9dce3, #343843); --soft: light-dark(#565d6d, #a5abb9);
  --error: light-dark(#b3261e, #ff9c94); --warning: light-dark(#865600, #f5c262); --fine: light-dark(#1b6e37, #7fd99a) }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1280px; margin: 0 auto; padding: 24px min(24px, 3vw) }
h1, h2, p, figure { margin: 0 } h2 { font-size: 1.2em } h2 .soft { font-weight: normal } .finding p { margin-bottom: 8px } a { color: inherit } code { overflow-wrap: anywhere }
section { border-top: 1px solid var(--line); margin-top: 28px; padding-top: 16px }
img { image-rendering: pixelated; display: block; outline: 2px solid light-dark(#16181d, #565d6d) }
.sheet { display: flex; flex-wrap: wrap; align-items: end; gap: 16px 12px; margin-top: 16px }
.finding { display: flex; flex-wrap: wrap; gap: 16px; margin-top: 20px } .finding div { flex: 1 1 260px; overflow-wrap: anywhere }
figcaption, .soft { color: var(--soft); font-size: 13px }
table { border-collapse: collapse; width: 100%; margin-top: 12px } td, th { padding: 4px 12px 4px 0; text-align: left; vertical-align: top; overflow-wrap: anywhere; border-top: 1px solid var(--line) }
.error { color: var(--error) } .warning { color: var(--warning) } .fine { color: var(--fine) }`;

export const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Markup that is safe to put in a page. Only the `html` tag makes it, and that escapes every other value. */
export class Markup {
  constructor(readonly text: string) {}
}

export function html(strings: TemplateStringsArray, ...values: (string | number | Markup | Markup[])[]): Markup {
  const safe = (value: string | number | Markup) => (value instanceof Markup ? value.text : escaped(String(value)));
  return new Markup(String.raw({ raw: strings }, ...values.map((value) => [value].flat().map(safe).join(""))));
}

export const reportPage = (title: string, body: Markup): string =>
  html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
<main>
<h1>${title}</h1>
${body}
</main>
</html>
`.text;
