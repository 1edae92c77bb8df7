import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { bytesOf, countOf } from "../backup/wording.ts";
import { Done, Question, Sheet } from "../shell/Sheet.tsx";
import type { CardBrowser } from "./CardBrowser.ts";
import type { CardRow } from "./protocol.ts";
import "./card.css";

interface Props {
  browser: CardBrowser;
}

export function CardDialog({ browser, onClose }: Props & { onClose(): void }) {
  const isDoubted = useSignal(false);
  const card = browser.card.value;
  const isBusy = browser.isBusy.value;
  return (
    <Sheet
      title="Memory card"
      news={browser.news.value}
      hint="A game must ask before it opens these files."
      isBusy={isBusy}
      onClose={onClose}
      footer={
        <>
          <button type="button" class="button" disabled={!card?.rows.length} onClick={() => (isDoubted.value = true)}>
            Empty the card
          </button>
          <Done isBusy={isBusy} />
        </>
      }
    >
      {card && (
        <section class="card-files" aria-label="Files">
          <Adding browser={browser} />
          <nav aria-label="Folder">
            {["Card", ...browser.folder.value].map((name, depth) => (
              <button
                type="button"
                class="link"
                key={depth}
                aria-current={depth === browser.folder.value.length}
                onClick={() => browser.open(browser.folder.value.slice(0, depth))}
              >
                {name}
              </button>
            ))}
          </nav>
          {browser.rows.length === 0 && <p>There is nothing here.</p>}
          <ul class="rows">
            {browser.rows.map((row) => (
              <Row key={row.path.join("/")} row={row} browser={browser} />
            ))}
          </ul>
          <p>
            {bytesOf(card.usedBytes)} of {bytesOf(card.totalBytes)} used. The address book and the calendar are the .vcf
            and .vcs files in a folder named PIM.
          </p>
          {isDoubted.value && (
            <Question
              text="Delete everything on the card, for good? That includes what games have saved there."
              answer="Yes, empty it"
              onAnswer={() => browser.delete([]).then(() => (isDoubted.value = false))}
              onCancel={() => (isDoubted.value = false)}
            />
          )}
        </section>
      )}
      <Grants browser={browser} />
    </Sheet>
  );
}

function Adding({ browser }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const name = useSignal("");
  const take = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    // Or picking the same file again would be no change.
    input.value = "";
    if (files.length > 0) void browser.add(files);
  };
  const makeFolder = (event: Event) => {
    event.preventDefault();
    void browser.makeFolder(name.value.trim());
    name.value = "";
  };
  return (
    <form onSubmit={makeFolder}>
      <input type="file" multiple hidden ref={picker} onChange={(event) => take(event.currentTarget)} />
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        Add files…
      </button>
      <input
        type="text"
        aria-label="Name of a new folder"
        placeholder="New folder"
        value={name.value}
        onInput={(event) => (name.value = event.currentTarget.value)}
      />
      <button type="submit" class="button" disabled={name.value.trim() === ""}>
        Make
      </button>
    </form>
  );
}

function Row({ row, browser }: Props & { row: CardRow }) {
  const isDoubted = useSignal(false);
  const name = row.path.at(-1);
  const verb = row.isFolder ? "Open" : "Download";
  return (
    <li>
      <div>
        <strong>{row.isFolder ? `${name}/` : name}</strong>
        <p>{row.isFolder ? countOf(browser.childrenOf(row.path).length, "item") : bytesOf(row.size)}</p>
      </div>
      <button
        type="button"
        class="button"
        aria-label={`${verb} ${name}`}
        onClick={() => (row.isFolder ? browser.open(row.path) : browser.save(row))}
      >
        {verb}
      </button>
      <button type="button" class="link" aria-label={`Delete ${name}`} onClick={() => (isDoubted.value = true)}>
        Delete
      </button>
      {isDoubted.value && (
        <Question
          text={`Delete ${name}${row.isFolder ? " and all that is in it" : ""}, for good?`}
          answer="Yes, delete"
          onAnswer={() => browser.delete(row.path)}
          onCancel={() => (isDoubted.value = false)}
        />
      )}
    </li>
  );
}

function Grants({ browser }: Props) {
  const grants = browser.card.value?.grants ?? [];
  if (grants.length === 0) return null;
  return (
    <section class="card-grants" aria-labelledby="card-grants-title">
      <h3 class="caption" id="card-grants-title">
        Always allowed
      </h3>
      <ul class="rows">
        {grants.map((game) => (
          <li key={game.key}>
            <div>
              <strong>{game.name}</strong>
              <p>It may {game.actions.join("; ")}.</p>
            </div>
            <button
              type="button"
              class="link"
              aria-label={`Withdraw from ${game.name}`}
              onClick={() => browser.revoke(game)}
            >
              Withdraw
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
