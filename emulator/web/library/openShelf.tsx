import { signal } from "@preact/signals";
import { render } from "preact";
import { takeFocusFromControls } from "../input/keyboard.ts";
import { STORAGE_FAILED } from "../shell/Notices.ts";
import type { SheetNews } from "../shell/Sheet.tsx";
import { lackOf } from "./describeLack.ts";
import { installFiles, type Outcome } from "./installFiles.ts";
import type { Library } from "./Library.ts";
import { askIfNewer } from "./NewerCopyQuestion.tsx";
import { Shelf } from "./Shelf.tsx";
import { gameOfState, sortFiles } from "./sortFiles.ts";

export { rehearseInstall } from "./rehearseInstall.ts";

const holder = document.createElement("div");
const news = signal<SheetNews>({ status: "", problems: [] });
/** One drop at a time, so that two cannot claim one id. */
let queue = Promise.resolve();

/** Shows the dialog of installed games. */
export function openShelf(library: Library): void {
  if (holder.isConnected) return;
  const close = () => {
    render(null, holder);
    holder.remove();
    library.isShelfOpen.value = false;
  };
  news.value = { status: "", problems: [] };
  library.isShelfOpen.value = true;
  document.body.append(holder);
  render(<Shelf library={library} news={news} onFiles={(files) => receive(library, files)} onClose={close} />, holder);
}

/** Opens each file as what it is. A single game plays at once, and several are shown in the dialog. */
export function receive(library: Library, files: readonly File[]): void {
  queue = queue.then(async () => {
    const { game, state, backup } = await sortFiles(files);
    if (game.length > 0) await install(library, game);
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

async function install(library: Library, files: readonly File[]): Promise<void> {
  if (files.filter(({ name }) => /\.jar$/i.test(name)).length > 1) openShelf(library);
  news.value = { status: "Installing…", problems: [] };
  const outcome = await installFiles(library, files, (fileName, original) => askIfNewer(library, fileName, original));
  const { added, refusals, storageFailures } = outcome;
  if (added.length > 1) openShelf(library);
  if (!holder.isConnected) return playAndTell(library, outcome);
  const status = `Installed ${added.length === 1 ? added[0].name : `${added.length} games`}.`;
  news.value = { status: added.length > 0 ? status : "", problems: [...refusals, ...storageFailures] };
}

async function openState(library: Library, file: File): Promise<void> {
  try {
    const id = await gameOfState(library, file);
    if (!library.loadState)
      throw new Error(`${file.name} is a save state. Drop it on the Play view to play on from it`);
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
