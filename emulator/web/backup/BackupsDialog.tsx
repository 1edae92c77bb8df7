import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CatalogEntry } from "../../handset/Catalog.ts";
import { dateOf } from "../shell/dateOf.ts";
import { Sheet } from "../shell/Sheet.tsx";
import type { Backups } from "./Backups.ts";
import { idOf } from "./Item.ts";
import { RestorePlan } from "./RestorePlan.tsx";
import { SavedGameList } from "./SavedGameList.tsx";
import { StorageUse } from "./StorageUse.tsx";
import { countOf } from "./wording.ts";
import "./backups.css";

interface Props {
  backups: Backups;
  running: ReadonlySignal<CatalogEntry | undefined>;
  onClose(): void;
}

export function BackupsDialog({ backups, running, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const leave = useRef<HTMLButtonElement>(null);
  const offer = backups.offer.value;
  const isBusy = backups.isBusy.value;
  const warning = running.value ? `${running.value.name} is running, and will be ended.` : "";
  /** The ids of the stored items to replace. */
  const chosen = useSignal<readonly string[]>([]);
  useLayoutEffect(() => {
    chosen.value = offer?.conflicts.filter((conflict) => conflict.isKnownOlderHere).map(({ next }) => idOf(next)) ?? [];
  }, [offer]);
  // The button that was pressed may be gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) leave.current?.focus();
  });

  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = "";
    if (file) void backups.open(file);
  };
  const sheet = { dialog, isBusy, onClose, news: backups.news.value };

  if (offer) {
    const changes = [...offer.additions, ...offer.conflicts.filter(({ next }) => chosen.value.includes(idOf(next)))];
    const footer = (
      <>
        <button type="button" key="cancel" class="button" ref={leave} onClick={() => isBusy || backups.cancel()}>
          Cancel
        </button>
        {changes.length > 0 && (
          <button type="button" key="restore" class="button primary" onClick={() => backups.restore(offer, changes)}>
            Restore {countOf(changes.length, "item")}
          </button>
        )}
      </>
    );
    const hint = `${offer.fileName}, made ${dateOf(offer.createdAt)}. ${changes.length > 0 ? warning : ""}`;
    return (
      <Sheet {...sheet} title="Restore from a file" hint={hint} footer={footer}>
        <RestorePlan plan={offer} chosen={chosen} />
      </Sheet>
    );
  }

  const footer = (
    <button type="button" class="button primary" ref={leave} onClick={() => isBusy || dialog.current?.close()}>
      {backups.needsReload.value ? "Done, and reload the page" : "Done"}
    </button>
  );
  const hint = "One file holds your games, saves, profiles, lessons and settings.";
  return (
    <Sheet {...sheet} title="Saves and backups" hint={hint} footer={footer}>
      <div class="backup-actions">
        <button type="button" class="button" onClick={() => backups.backUp()}>
          Back up everything
        </button>
        {/* No `accept`: phones grey out a file whose extension they do not know. */}
        <input type="file" hidden ref={picker} onChange={(event) => take(event.currentTarget)} />
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          Restore from a file…
        </button>
      </div>
      <StorageUse revision={backups.games.value} />
      <SavedGameList backups={backups} warning={warning} />
    </Sheet>
  );
}
