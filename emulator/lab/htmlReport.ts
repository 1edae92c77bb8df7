import { toBase64 } from "@exodus/bytes/base64.js";
import { encodePng } from "../handset/pictures.ts";
import { plural } from "../handset/plural.ts";
import type { Profile } from "../handset/profile/Profile.ts";
import type { Surface } from "../raster/Surface.ts";
import type { Finding } from "./Finding.ts";
import { countFindings, placesOf, seconds, worstOf } from "./wording.ts";

export interface DeviceReport {
  readonly profile: Profile;
  readonly findings: readonly Finding[];
  /** When the MIDlet ended, if it did so unasked. */
  readonly endedAt: number | undefined;
  /** Stands for the phone on the contact sheet. */
  readonly cover: Surface;
  /** The same moments for every phone. */
  readonly pictures: readonly { readonly time: number; readonly picture: Surface }[];
}

const STYLE = `
:root { color-scheme: light dark; --line: light-dark(#d9dce3, #343843); --soft: light-dark(#565d6d, #a5abb9);
  --error: light-dark(#b3261e, #ff9c94); --warning: light-dark(#865600, #f5c262); --fine: light-dark(#1b6e37, #7fd99a) }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 1280px; margin: 0 auto; padding: 24px min(24px, 3vw) }
h1, h2, h3, p, figure { margin: 0 } h3 { font-size: 1em } a { color: inherit } code { overflow-wrap: anywhere }
section { border-top: 1px solid var(--line); margin-top: 28px; padding-top: 16px }
img { image-rendering: pixelated; display: block; outline: 2px solid light-dark(#16181d, #565d6d) }
.sheet { display: flex; flex-wrap: wrap; align-items: end; gap: 16px 12px; margin-top: 16px }
.finding { display: flex; flex-wrap: wrap; gap: 16px; margin-top: 20px } .finding div { flex: 1 1 260px; overflow-wrap: anywhere }
figcaption, .soft { color: var(--soft); font-size: 13px }
.error { color: var(--error) } .warning { color: var(--warning) } .fine { color: var(--fine) }`;

/** Markup that is safe to put in a page. Only the `html` tag makes it, and that escapes every other value. */
class Markup {
  constructor(readonly text: string) {}
}

function html(strings: TemplateStringsArray, ...values: (string | number | Markup | Markup[])[]): Markup {
  const safe = (value: string | number | Markup) =>
    value instanceof Markup ? value.text : String(value).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return new Markup(String.raw({ raw: strings }, ...values.map((value) => [value].flat().map(safe).join(""))));
}

/** One page that needs nothing else: a contact sheet, then each phone's run and findings. */
export function htmlReport(
  midletName: string,
  script: string,
  devices: readonly DeviceReport[],
  blindSpots: readonly string[],
): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${midletName}: porting report</title>
<style>${new Markup(STYLE)}</style>
<main>
<h1>${midletName}: porting report</h1>
<p>On ${plural(devices.length, "phone")}: ${countFindings(devices.flatMap((device) => device.findings))}.</p>
${blindSpots.map((sentence) => html`<p class="warning">${sentence}</p>`)}
<p class="soft">Keys: <code>${script}</code></p>
<div class="sheet">${devices.map(contact)}</div>
${devices.map(deviceSection)}
</main>
</html>
`.text;
}

function image(picture: Surface, description: string): Markup {
  const scale = picture.width < 120 ? 2 : picture.height > 400 ? 0.5 : 1;
  const source = `data:image/png;base64,${toBase64(encodePng(picture))}`;
  return html`<img alt="${description}" width="${picture.width * scale}" height="${picture.height * scale}" src="${source}">`;
}

function verdict({ findings, endedAt }: DeviceReport): Markup {
  const grade = findings.length > 0 || endedAt !== undefined ? worstOf(findings) : "fine";
  const end = endedAt === undefined ? "" : `; ended at ${seconds(endedAt)}`;
  return html`<span class="${grade}">${countFindings(findings)}${end}</span>`;
}

function contact(report: DeviceReport): Markup {
  const { profile, cover } = report;
  return html`<figure>${image(cover, `The screen of the ${profile.name}`)}
<figcaption><a href="#${profile.id}">${profile.name}</a><br>${verdict(report)}</figcaption></figure>`;
}

function deviceSection(report: DeviceReport): Markup {
  const { profile, findings, pictures } = report;
  const { screen, platform } = profile;
  const strip = pictures.map(
    ({ time, picture }) =>
      html`<figure>${image(picture, `At ${seconds(time)}`)}<figcaption>${seconds(time)}</figcaption></figure>`,
  );
  const details = findings.map(
    ({
      picture,
      severity,
      code,
      time,
      message,
      fix,
      ...where
    }) => html`<article class="finding">${picture ? image(picture, "The moment of the finding") : ""}
<div><h3><span class="${severity}">${severity}</span> ${code} <span class="soft">at ${seconds(time)}</span></h3>
<p>${message}</p>${where.source ? html`<p><code>${placesOf(where)}</code></p>` : ""}<p><b>Usual fix:</b> ${fix}</p></div></article>`,
  );
  return html`<section id="${profile.id}"><h2>${profile.name}: ${verdict(report)}</h2>
<p class="soft">${screen.width}×${screen.height}, MIDP ${platform.midp}, CLDC ${platform.cldc}</p>
<div class="sheet">${strip}</div>${details}</section>
`;
}
