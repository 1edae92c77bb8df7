import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { takeFocusFromControls } from "../input/keyboard.ts";
import { Done, Question, Sheet, type SheetNews } from "../shell/Sheet.tsx";
import { causeOf } from "../storage/failures.ts";
import type { JarEntry } from "../storage/JarStore.ts";
import { lackOf } from "./describeLack.ts";
import { uninstall } from "./installFiles.ts";
import { JarPicker } from "./JarPicker.tsx";
import type { Library } from "./Library.ts";
import "./Shelf.css";

interface Props {
  library: Library;
  news: Signal<SheetNews>;
  onFiles(files: File[]): void;
  onClose(): void;
}

/** The installed games, to play or to remove. */
export function Shelf({ library, news, onFiles, onClose }: Props) {
  const expectJar = () => {
    library.expectsJar.value = true;
  };
  const done = useRef<HTMLButtonElement>(null);

  const play = ({ id }: JarEntry) => {
    // The dialog's own close event comes a frame later, by when the game would have been paused for it.
    onClose();
    takeFocusFromControls();
    scrollTo(0, 0);
    library.play(id);
  };
  const remove = async (game: JarEntry) => {
    try {
      await uninstall(library, game);
      news.value = { status: `Removed ${game.name}.`, problems: [] };
      done.current?.focus();
    } catch (error) {
      news.value = { status: "", problems: [`${game.name} could not be removed: ${causeOf(error)}.`] };
    }
  };

  const footer = (
    <>
      <JarPicker look="button" onOpen={expectJar} onFiles={onFiles} />
      <Done button={done} />
    </>
  );
  const hint = "They are in the phone's menu too, and stay in this browser.";
  return (
    <Sheet title="Your games" news={news.value} hint={hint} footer={footer} onClose={onClose}>
      <ul class="rows shelf">
        {library.installed.value.map((game) => (
          <Row key={game.id} game={game} onPlay={() => play(game)} onRemove={() => remove(game)} />
        ))}
      </ul>
    </Sheet>
  );
}

function Row({ game, onPlay, onRemove }: { game: JarEntry; onPlay(): void; onRemove(): void }) {
  const isAsking = useSignal(false);
  const toggle = () => {
    isAsking.value = !isAsking.value;
  };
  const { name, icon, vendor, midlets } = game;
  const lack = lackOf(game);
  return (
    <li>
      {icon ? <img src={`data:image/png;base64,${icon}`} alt="" /> : <span aria-hidden="true">{[...name][0]}</span>}
      <div>
        <strong>{name}</strong>
        <p>{midlets ? `${vendor} · ${midlets.length} MIDlets` : vendor}</p>
        {lack && <p class="lack">{lack}</p>}
      </div>
      <button type="button" class="button" aria-label={`Play ${name}`} onClick={onPlay}>
        Play
      </button>
      <button type="button" class="link" aria-label={`Remove ${name}`} aria-expanded={isAsking.value} onClick={toggle}>
        Remove
      </button>
      {isAsking.value && (
        <Question
          text={`Remove ${name}? Its saves stay in this browser, and are back if you install it again.`}
          answer="Yes, remove"
          onAnswer={onRemove}
          onCancel={toggle}
        />
      )}
    </li>
  );
}
