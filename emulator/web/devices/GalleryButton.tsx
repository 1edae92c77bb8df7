import { useSignal } from "@preact/signals";
import { keepFocus } from "../shell/IconButton.tsx";
import type { Gallery, GalleryProps } from "./Gallery.tsx";

/** Downloads the gallery of all handsets, and opens it. */
export function GalleryButton(props: Omit<GalleryProps, "onClose">) {
  const gallery = useSignal<typeof Gallery | undefined>(undefined);
  const Dialog = gallery.value;
  const open = async () => {
    try {
      gallery.value = (await import("./Gallery.tsx")).Gallery;
      props.devices.isEditing.value = true;
    } catch {
      props.devices.notices.add("The handsets could not be downloaded", "Reload the page to try again.");
    }
  };
  const close = () => {
    gallery.value = undefined;
    props.devices.isEditing.value = false;
  };
  return (
    <>
      <button type="button" class="more" aria-label="All handsets" onClick={open} onMouseDown={keepFocus}>
        All…
      </button>
      {Dialog && <Dialog {...props} onClose={close} />}
    </>
  );
}
