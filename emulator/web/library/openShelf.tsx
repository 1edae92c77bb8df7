import { render } from "preact";
import { takeFocusFromControls } from "../input/keyboard.ts";
import { STORAGE_FAILED } from "../shell/Notices.ts";
import { lackOf } from "./describeLack.ts";
import { installFiles, type Outcome } from "./installFiles.ts";
import type { Library } from "./Library.ts";
import { askIfNewer } from "./NewerCopyQuestion.tsx";
import { isJad } from "./pairFiles.ts";
import { newsOf } from "./shelf/IntakePanel.tsx";
import { Shelf } from "./shelf/Shelf.tsx";
import { NO_NEWS, ShelfState } from "./shelf/ShelfState.ts";
import { gameOfState, sortFiles } from "./sortFiles.ts";

export { rehearseInstall } from "./rehearseInstall.ts";

const holder = document.createElement("div");
let state: ShelfState | undefined;
/** One drop at a time, so that two cannot claim one id. */
let queue = Promise.resolve();

const shelfOf = (library: Library) => (state ??= new ShelfState(library));

/** Shows the dialog of installed games. */
export function openShelf(library: Library): void {
  if (holder.isConnected) return;
  const shelf = shelfOf(library);
  const close = () => {
    render(null, holder);
    holder.remove();
    library.isShelfOpen.value = false;
    shelf.news.value = NO_NEWS;
  };
  void shelf.list();
  library.isShelfOpen.value = true;
  document.body.append(holder);
  render(<Shelf shelf={shelf} onFiles={(files) => receive(library, files)} onClose={close} />, holder);
}

/** Opens each file as what it is. A single game plays at once, and more are shown in the dialog. */
export function receive(library: Library, files: readonly File[], folders: readonly FileSystemEntry[] = []): void {
  // It shows what these must wait for.
  if (shelfOf(library).intake.progress.value) openShelf(library);
  queue = queue.then(async () => {
    const inFolders = files.filter((file) => file.webkitRelativePath);
    const { game, state, backup } = await sortFiles(files.filter((file) => !file.webkitRelativePath));
    const jars = game.filter(({ name }) => !isJad(name));
    if (folders.length + inFolders.length > 0 || jars.length > 1 || jars.some(({ name }) => /\.zip$/i.test(name)))
      await installMany(library, [...game, ...inFolders], folders);
    else if (game.length > 0) await installOne(library, game);
    const [first, ...others] = [...backup, ...state];
    if (backup.length > 0) library.restore(first);
    else if (first) await openState(library, first);
    if (others.length > 0)
      library.notices.add(
        "One backup or state opens at a time",
        `Not opened: ${others.map(({ name }) => name).join(", ")}.`,
      );
  });
}

async function installOne(library: Library, files: readonly File[]): Promise<void> {
  const shelf = shelfOf(library);
  const outcome = await installFiles(library, files, (fileName, original) => askIfNewer(library, fileName, original));
  const { added, refusals, storageFailures } = outcome;
  if (added.length > 1) openShelf(library);
  if (holder.isConnected) {
    await shelf.list();
    if (added.length > 0) shelf.showNewest();
    const status = `Installed ${added.length === 1 ? added[0].name : `${added.length} games`}.`;
    shelf.news.value = { status: added.length > 0 ? status : "", problems: [...refusals, ...storageFailures] };
  } else {
    await library.recall(added[0]?.id);
    playAndTell(library, outcome);
  }
}

async function installMany(library: Library, files: readonly File[], folders: readonly FileSystemEntry[]) {
  const shelf = shelfOf(library);
  openShelf(library);
  shelf.news.value = { status: "Installing…", problems: [] };
  const picked = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  const hadGames = library.isLarge.value || library.installed.value.length > 0;
  const report = await shelf.intake.run(picked, folders);
  await Promise.all([library.refresh(), shelf.list()]);
  if (hadGames && report.added > 0) shelf.showNewest();
  const news = newsOf(report);
  shelf.report.value = report;
  shelf.news.value = news;
  if (!holder.isConnected) library.notices.add(news.status, news.problems[0] ?? "Open the library for the details.");
}

async function openState(library: Library, file: File): Promise<void> {
  try {
    const id = await gameOfState(library, file);
    if (!library.loadState)
      throw new Error(`${file.name} is a save state. Drop it on the Play view to play on from it`);
    await library.recall(id);
    holder.querySelector("dialog")?.close();
    library.loadState(id, file);
  } catch (error) {
    library.notices.add("Not loaded", `${(error as Error).message}.`);
  }
}

function playAndTell({ notices, play }: Library, { added: [game], refusals, storageFailures }: Outcome): void {
  notices.clear();
  if (game) {
    takeFocusFromControls();
    play(game.id);
  }
  // On a narrow page the phone and the notices are above the button.
  scrollTo(0, 0);
  if (refusals.length > 0) notices.add("Not installed", refusals.join("\n"));
  if (storageFailures.length > 0) notices.add(STORAGE_FAILED, storageFailures.join("\n"));
  const lack = game && lackOf(game);
  if (lack) notices.add(`${game.name} may not run to the end`, lack);
}
