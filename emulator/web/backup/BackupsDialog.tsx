import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { dateOf } from "../shell/dateOf.ts";
import { FileButton } from "../shell/FileButton.tsx";
import { Done, Sheet } from "../shell/Sheet.tsx";
import type { Backups } from "./Backups.ts";
import { idOf } from "./Item.ts";
import { RestorePlan } from "./RestorePlan.tsx";
import { SavedGameList } from "./SavedGameList.tsx";
import { StorageUse } from "./StorageUse.tsx";
import { countOf } from "./wording.ts";
import "./backups.css";

interface Props {
  backups: Backups;
  running?: ReadonlySignal<CatalogEntry | undefined>;
  onClose(): void;
}

export function BackupsDialog({ backups, running, onClose }: Props) {
  const leave = useRef<HTMLButtonElement>(null);
  const offer = backups.offer.value;
  const isBusy = backups.isBusy.value;
  const warning = running?.value ? `${running.value.name} is running, and will be ended.` : "";
  /** The ids of the stored items to replace. */
  const chosen = useSignal<readonly string[]>([]);
  useLayoutEffect(() => {
    chosen.value = offer?.conflicts.filter((conflict) => conflict.isKnownOlderHere).map(({ next }) => idOf(next)) ?? [];
  }, [offer]);
  // The button that was pressed may be gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) leave.current?.focus();
  });

  const sheet = { isBusy, onClose, news: backups.news.value };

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

  const label = backups.needsReload.value ? "Done, and reload the page" : "Done";
  const footer = <Done label={label} button={leave} isBusy={isBusy} />;
  const hint = "One file holds your games, saves, profiles, lessons and settings.";
  return (
    <Sheet {...sheet} title="Saves and backups" hint={hint} footer={footer}>
      <div class="backup-actions">
        <button type="button" class="button" onClick={() => backups.backUp()}>
          Back up everything
        </button>
        {/* No `accept`: phones grey out a file whose extension they do not know. */}
        <FileButton onFile={(file) => backups.open(file)}>Restore from a file…</FileButton>
      </div>
      <StorageUse revision={backups.games.value} />
      <SavedGameList backups={backups} warning={warning} />
    </Sheet>
  );
}
