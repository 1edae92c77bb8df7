import { signal } from "@preact/signals";
import { render } from "preact";
import { takeFocusFromControls } from "../input/keyboard.ts";
import type { SheetNews } from "../shell/Sheet.tsx";
import { lackOf } from "./describeLack.ts";
import { installFiles, type Outcome } from "./installFiles.ts";
import type { Library } from "./Library.ts";
import { Shelf } from "./Shelf.tsx";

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
  render(<Shelf library={library} news={news} onClose={close} />, holder);
}

/** Installs files. A single game plays at once, and several are shown in the dialog. A backup is passed on. */
export function receive(library: Library, files: readonly File[]): void {
  if (files.length === 1 && /\.candybar$/i.test(files[0].name)) {
    if (library.restore) library.restore(files[0]);
    else library.notices.add(`${files[0].name} is a backup`, "Drop it on the Play view to restore it.");
    return;
  }
  queue = queue.then(async () => {
    if (files.filter(({ name }) => /\.jar$/i.test(name)).length > 1) openShelf(library);
    news.value = { status: "Installing…", problems: [] };
    const outcome = await installFiles(library, files);
    const { added, refusals, storageFailures } = outcome;
    if (added.length > 1) openShelf(library);
    if (!holder.isConnected) return playAndTell(library, outcome);
    const status = `Installed ${added.length === 1 ? added[0].name : `${added.length} games`}.`;
    news.value = { status: added.length > 0 ? status : "", problems: [...refusals, ...storageFailures] };
  });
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
  if (storageFailures.length > 0) notices.add("Storage failed", storageFailures.join("\n"));
  if (game?.lacking.length) notices.add(`${game.name} may not run to the end`, lackOf(game));
}
