import { useSignal } from "@preact/signals";
import { bytesOf } from "../../backup/wording.ts";
import { dateOf } from "../../shell/dateOf.ts";
import { Done, Question, Sheet } from "../../shell/Sheet.tsx";
import type { Listed } from "../../storage/JarStore.ts";
import { lackOf } from "../describeLack.ts";
import { Picture, useShown } from "./Picture.tsx";
import { SavesPicker } from "./SavesPicker.tsx";
import type { ShelfState } from "./ShelfState.ts";

interface Props {
  shelf: ShelfState;
  game: Listed;
  onClose(): void;
}

/** All that is known of one game, and the way to remove it. */
export function GameDetails({ shelf, game: { id, name, vendor }, onClose }: Props) {
  const shown = useShown(shelf, id);
  const isAsking = useSignal(false);
  const { entry } = shown ?? {};
  const { version, size, folder, addedAt } = entry?.details ?? {};
  const playedAt = new Map(shelf.library.marks.value.played).get(id);
  const facts = {
    Vendor: vendor,
    Version: version,
    File: entry?.fileName,
    From: folder,
    Size: size && bytesOf(size),
    MIDlets: entry?.midlets?.map((midlet) => midlet.name).join(", "),
    Added: addedAt && dateOf(addedAt),
    Played: playedAt && dateOf(playedAt),
    Missing: entry && lackOf(entry),
  };
  const toggle = () => {
    isAsking.value = !isAsking.value;
  };
  const remove = async () => {
    if (entry) await shelf.remove(entry);
    onClose();
  };
  const footer = (
    <>
      <button
        type="button"
        class="button"
        aria-label={`Remove ${name}`}
        aria-expanded={isAsking.value}
        onClick={toggle}
      >
        Remove
      </button>
      {shelf.library.lastSeen?.id === id && (
        <button type="button" class="button" onClick={() => shelf.chooseCover()}>
          Use its last screen as the cover
        </button>
      )}
      <Done label="Back" autofocus />
    </>
  );
  const news = { status: "", problems: shelf.news.value.problems };
  return (
    <Sheet
      title={name}
      look="game-details"
      news={news}
      hint={entry?.description ?? ""}
      footer={footer}
      onClose={onClose}
    >
      <Picture name={name} shown={shown} />
      <dl>
        {Object.entries(facts)
          .filter(([, value]) => value)
          .flatMap(([term, value]) => [<dt key={term}>{term}</dt>, <dd key={`${term}:`}>{value}</dd>])}
      </dl>
      {entry && <SavesPicker shelf={shelf} entry={entry} />}
      {isAsking.value && (
        <Question
          text={`Remove ${name}? Its saves stay in this browser, and are back if you install it again.`}
          answer="Yes, remove"
          onAnswer={remove}
          onCancel={toggle}
        />
      )}
    </Sheet>
  );
}
