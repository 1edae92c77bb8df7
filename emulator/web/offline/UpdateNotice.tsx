import { keepFocus } from "../shell/IconButton.tsx";
import "./UpdateNotice.css";

/** Never takes the focus, or a key meant for the game would answer it. */
export function UpdateNotice({ onLater }: { onLater(): void }) {
  return (
    <div class="update-notice">
      <p>A new version is ready.</p>
      <button type="button" class="link" onMouseDown={keepFocus} onClick={() => location.reload()}>
        Reload
      </button>
      <button type="button" class="link" onMouseDown={keepFocus} onClick={onLater}>
        Later
      </button>
    </div>
  );
}
