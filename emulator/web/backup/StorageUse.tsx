import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { bytesOf } from "./wording.ts";

/** How much is stored, and whether the browser may clear it. It looks again whenever `revision` changes. */
export function StorageUse({ revision }: { revision: unknown }) {
  const found = useSignal<{ usage: number; isPersistent: boolean } | undefined>(undefined);
  const wasRefused = useSignal(false);
  const look = async () => {
    const [{ usage = 0 }, isPersistent] = await Promise.all([
      navigator.storage.estimate(),
      navigator.storage.persisted(),
    ]);
    found.value = { usage, isPersistent };
  };
  const ask = async () => {
    wasRefused.value = !(await navigator.storage.persist());
    await look();
  };
  // A page that is not served securely, or is denied storage, cannot know.
  useEffect(() => void look().catch(() => {}), [revision]);

  if (!found.value) return null;
  const { usage, isPersistent } = found.value;
  return (
    <div class="storage-use" aria-live="polite">
      <p>
        <strong>{bytesOf(usage)} stored</strong>, counting Candybar's offline copy.
      </p>
      {isPersistent ? (
        <p>
          <strong>Persistent:</strong> the browser keeps it until you clear this site's data.
        </p>
      ) : (
        <p>
          <strong>Not persistent:</strong> the browser may clear it when it needs room.{" "}
          <button type="button" class="link" onClick={ask}>
            Ask to keep it
          </button>
          {wasRefused.value && " The browser said no. Installing Candybar as an app may change that."}
        </p>
      )}
    </div>
  );
}
