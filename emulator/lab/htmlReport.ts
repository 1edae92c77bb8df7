import { toBase64 } from "@exodus/bytes/base64.js";
import { encodePng } from "../handset/pictures.ts";
import { plural } from "../handset/plural.ts";
import type { Surface } from "../raster/Surface.ts";
import { causesOf } from "./causes.ts";
import { FINDING_KINDS } from "./Finding.ts";
import { html, type Markup, reportPage } from "./markup.ts";
import type { DeviceReport, Entry, Report } from "./Report.ts";
import { countFindings, describeReach, messagesOf, placesOf, seconds, worstOf } from "./wording.ts";

const MESSAGES_IN_SIGHT = 3;

/** One page that needs nothing else: each cause, worst first, and then each phone's run. */
export function htmlReport({ name, keys, entries, devices, reach, notes }: Report): string {
  const nameOf = (id: string) => devices.find(({ profile }) => profile.id === id)?.profile.name ?? id;
  const body = html`<p>On ${plural(devices.length, "phone")}: ${countFindings(entries)}. ${reach ? describeReach(reach) : ""}</p>
${notes.map((sentence) => html`<p class="warning">${sentence}</p>`)}
${entries.map((entry) => entrySection(entry, nameOf))}
<section><h2>Every phone</h2>
<details class="soft"><summary>The keys</summary><code>${keys}</code></details>
<div class="sheet">${devices.map(contact)}</div></section>
${devices.map(deviceSection)}`;
  return reportPage(`${name}: porting report`, body);
}

function entrySection(entry: Entry, nameOf: (id: string) => string): Markup {
  const { code, severity, findings, devices, healthy, replay, isKnown } = entry;
  const [first] = findings;
  const shown = (picture: Surface, caption: string) =>
    html`<figure>${image(picture, caption)}<figcaption>${caption}</figcaption></figure>`;
  const messages = messagesOf(findings).map(
    ([message, ids]) => html`<p>${message} <span class="soft">${ids.map(nameOf).join(", ")}</span></p>`,
  );
  const folded = messages.slice(MESSAGES_IN_SIGHT);
  return html`<section><h2><span class="${severity}">${FINDING_KINDS[code].title}</span>, on ${plural(devices.length, "phone")}
<span class="soft">${severity} ${code}${isKnown ? ", in the baseline" : ""}</span></h2><div class="finding">
${first.picture ? shown(first.picture, `${nameOf(first.device)}, ${seconds(first.time)}`) : ""}
${first.picture && healthy ? shown(healthy.picture, `${healthy.profile.name}, without it`) : ""}
<div>${first.source ? html`<p><b>At</b> <code>${placesOf(first)}</code></p>` : ""}${messages.slice(0, MESSAGES_IN_SIGHT)}
${folded.length > 0 ? html`<details><summary>${folded.length} more</summary>${folded}</details>` : ""}
<p><b>Usual fix:</b> ${first.fix}</p>
<details class="soft"><summary>See it again</summary><code>${replay}</code></details></div></div></section>
`;
}

function image(picture: Surface, description: string): Markup {
  const scale = picture.width < 120 ? 2 : picture.height > 400 ? 0.5 : 1;
  const source = `data:image/png;base64,${toBase64(encodePng(picture))}`;
  return html`<img alt="${description}" width="${picture.width * scale}" height="${picture.height * scale}" src="${source}">`;
}

function verdict({ findings, endedAt }: DeviceReport): Markup {
  const grade = findings.length > 0 || endedAt !== undefined ? worstOf(findings) : "fine";
  const end = endedAt === undefined ? "" : `; ended at ${seconds(endedAt)}`;
  return html`<span class="${grade}">${countFindings(causesOf(findings))}${end}</span>`;
}

function contact(report: DeviceReport): Markup {
  const { profile, cover } = report;
  return html`<figure>${cover ? image(cover, `The screen of the ${profile.name}`) : ""}
<figcaption><a href="#${profile.id}">${profile.name}</a><br>${verdict(report)}</figcaption></figure>`;
}

function deviceSection(report: DeviceReport): Markup {
  const { profile, pictures } = report;
  const { screen, platform } = profile;
  const strip = pictures.map(
    ({ time, picture }) =>
      html`<figure>${image(picture, `At ${seconds(time)}`)}<figcaption>${seconds(time)}</figcaption></figure>`,
  );
  return html`<section id="${profile.id}"><h2>${profile.name}: ${verdict(report)}</h2>
<p class="soft">${screen.width}×${screen.height}, MIDP ${platform.midp}, CLDC ${platform.cldc}</p>
<div class="sheet">${strip}</div></section>
`;
}
