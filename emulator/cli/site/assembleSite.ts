import { existsSync } from "node:fs";
import { join } from "node:path";
import { fitIcon } from "../../handset/gamesMenu.ts";
import { encodePng } from "../../handset/pictures.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { escaped } from "../../lab/markup.ts";
import type { Surface } from "../../raster/Surface.ts";
import type { Publication } from "../../suite/Publication.ts";
import { readBytes, readText } from "../files.ts";
import { PAGE_POLICY } from "../policies.ts";
import type { Entry } from "./openEntry.ts";
import { PARTS_FILE, partsFor } from "./parts.ts";
import { codeOfWorker, SERVICE_WORKER, type SiteFiles, stampRelease } from "./release.ts";

const ICON_SIZES = [192, 512];
const DARK = "#14161b";

/** The tags with which the built page loads its code and its styles. */
const CODE_TAGS = /<script [^>]*><\/script>|<link rel="(?:stylesheet|modulepreload)"[^>]*>/g;

export interface Masthead {
  readonly title: string;
  readonly description: string;
  readonly icon: Surface;
  /** What its saves are kept under. Without one, that is the folder from which it is served. */
  readonly id: string | undefined;
}

/** The files of a site that plays these games, taken from the full site that is `built`. */
export function assembleSite(built: string, entries: readonly Entry[], masthead: Masthead): SiteFiles {
  if (!existsSync(join(built, PARTS_FILE))) throw new BadInput("the site is not built: run npm run build");
  const tags = readText(join(built, "index.html")).match(CODE_TAGS) ?? [];
  const needs = new Set(entries.flatMap((entry) => entry.needs));
  const named = tags.flatMap((tag) => /assets\/[^"]+/.exec(tag) ?? []);
  const copied = [...partsFor(JSON.parse(readText(join(built, PARTS_FILE))), named, needs), "licenses.txt"];
  if (needs.has("sandbox")) copied.push("sandbox.html");

  const files: SiteFiles = new Map([
    ["index.html", pageOf(masthead, tags)],
    ["manifest.webmanifest", manifestOf(masthead)],
    ["suites/index.json", JSON.stringify(publicationOf(entries, masthead))],
  ]);
  for (const size of ICON_SIZES) files.set(`icons/${size}.png`, encodePng(fitIcon(masthead.icon, size)));
  for (const entry of entries) for (const [path, content] of entry.files) files.set(path, content);
  for (const path of copied) files.set(path, readBytes(join(built, path)));
  return new Map([...files, ...stampRelease(files, codeOfWorker(readText(join(built, SERVICE_WORKER))))]);
}

function publicationOf(entries: readonly Entry[], { description }: Masthead): Publication<Profile> {
  // TypeScript games share the menu's handset, which must then do for those in 3D.
  const sharing = entries.filter(({ game }) => !game.files);
  const first = sharing.find(({ needs }) => needs.includes("jsr184")) ?? sharing[0] ?? entries[0];
  const profiles = new Map([first, ...entries].map(({ profile }) => [profile.id, profile]));
  return { description, suites: entries.map(({ game }) => game), profiles: [...profiles.values()] };
}

const pageOf = ({ title, description, id = "" }: Masthead, tags: readonly string[]) => `<!doctype html>
<html lang="en" data-published="${escaped(id)}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <meta name="description" content="${escaped(description)}">
    <meta name="theme-color" content="#fdfcfa" media="(prefers-color-scheme: light)">
    <meta name="theme-color" content="${DARK}" media="(prefers-color-scheme: dark)">
    <title>${escaped(title)}</title>
    <link rel="icon" href="icons/192.png" type="image/png">
    <link rel="apple-touch-icon" href="icons/192.png">
    <link rel="manifest" href="manifest.webmanifest">
    ${tags.join("\n    ")}
  </head>
  <body>
    <noscript>${escaped(title)} needs JavaScript.</noscript>
  </body>
</html>
`;

function manifestOf({ title, description }: Masthead): string {
  const icons = ICON_SIZES.map((size) => ({ src: `icons/${size}.png`, sizes: `${size}x${size}`, type: "image/png" }));
  const look = { display: "standalone", background_color: DARK, theme_color: DARK, icons };
  return JSON.stringify(
    { name: title, short_name: title, description, start_url: "./", scope: "./", ...look },
    null,
    2,
  );
}
