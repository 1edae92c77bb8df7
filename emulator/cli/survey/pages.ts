import { html, reportPage } from "../../lab/markup.ts";
import type { Outcome } from "./tryGame.ts";

/** `file` is from the surveyed folder, and `picture` from the report's. */
export interface Game extends Omit<Outcome, "png"> {
  readonly file: string;
  readonly picture?: string;
}

const COLUMNS = ["file", "starts", "reason", "name", "vendor", "version", "device", "lacking", "picture"] as const;

export const tallyOf = (games: readonly Game[]) =>
  `${games.filter(({ starts }) => starts).length} of ${games.length} start`;

export function surveyPage(title: string, games: readonly Game[]): string {
  const card = ({ file, name = file, picture, starts }: Game, index: number) =>
    html`<figure style="width: 132px"><a href="#game-${index}">${
      picture ? html`<img src="${picture}" alt="" loading="lazy" style="max-width: 132px; image-rendering: auto">` : ""
    }</a><figcaption class="${starts ? "" : "error"}" style="height: 3em; overflow: hidden">${name}</figcaption></figure>`;
  const row = ({ file, name = "", version = "", device = "", reason, lacking = [] }: Game, index: number) =>
    html`<tr id="game-${index}"><td>${name} <span class="soft">${version}<br>${file}</span><td>${device}<td>${
      reason === undefined ? html`<span class="fine">Starts</span>` : html`<span class="error">${reason}</span>`
    }${lacking.length > 0 ? html`<br><span class="soft">Not implemented: ${lacking.join(", ")}</span>` : ""}`;
  const rowsThat = (start: boolean) => games.flatMap((game, index) => (game.starts === start ? row(game, index) : []));
  return reportPage(
    title,
    html`<p>${tallyOf(games)}. A game starts if it draws a frame and no exception goes uncaught. No key was pressed.</p>
<div class="sheet">${games.flatMap((game, index) => (game.picture ? card(game, index) : []))}</div>
<section><table><tr><th>Game<th>Handset<th>Result${rowsThat(false)}${rowsThat(true)}</table></section>`,
  );
}

/** The mark at its start tells a spreadsheet that it is UTF-8. An apostrophe keeps a game's name from being a formula. */
export function surveyTable(games: readonly Game[]): string {
  const cell = (value: unknown = "") =>
    `"${[value]
      .flat()
      .join("; ")
      .replace(/^[=+\-@\t\r]/, "'$&")
      .replaceAll('"', '""')}"`;
  const rows = [COLUMNS, ...games.map((game) => COLUMNS.map((column) => cell(game[column])))];
  return `\ufeff${rows.map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}
