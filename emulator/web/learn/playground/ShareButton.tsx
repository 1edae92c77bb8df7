import { useSignal } from "@preact/signals";
import { type Address, linkTo } from "../../shell/address.ts";
import { packFragment } from "./codeLink.ts";
import type { Playground } from "./Playground.ts";

const COPIED_MS = 2500;

/** Copies a link that carries the files and names the handset. */
export function ShareButton({ playground, address }: { playground: Playground; address: Address }) {
  const isCopied = useSignal(false);
  const uncopied = useSignal<string | undefined>(undefined);
  const share = async () => {
    const link = new URL(linkTo(address) + packFragment(playground.draft.files), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      isCopied.value = true;
      setTimeout(() => (isCopied.value = false), COPIED_MS);
    } catch {
      // A page served over plain HTTP, as in many a classroom, has no clipboard.
      uncopied.value = link;
    }
  };
  return (
    <>
      <button
        type="button"
        class="button quiet"
        title="Copy a link that carries this code"
        aria-live="polite"
        onClick={() => void playground.attempt("The link could not be made", share)}
      >
        {isCopied.value ? "Copied!" : "Copy link"}
      </button>
      {uncopied.value && (
        <label class="uncopied">
          Copy this link:
          <input
            readOnly
            value={uncopied.value}
            ref={selectAll}
            onKeyDown={(event) => event.stopPropagation()}
            onBlur={() => (uncopied.value = undefined)}
          />
        </label>
      )}
    </>
  );
}

function selectAll(field: HTMLInputElement | null): void {
  field?.focus();
  field?.select();
}
