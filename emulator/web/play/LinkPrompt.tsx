import { keepFocus } from "../shell/IconButton.tsx";
import type { LinkRequests } from "./LinkRequests.ts";
import "./LinkPrompt.css";

/** Never takes the focus, or a key meant for the game would answer it. */
export function LinkPrompt({ links }: { links: LinkRequests }) {
  const url = links.pending.value;
  if (!url) return null;
  const open = () => {
    window.open(url, "_blank", "noopener,noreferrer");
    links.close(true);
  };
  return (
    <div class="link-prompt" role="alert">
      <strong>The game asks to open a page on {new URL(url).host}</strong>
      <p>{url}</p>
      <button type="button" class="button" onMouseDown={keepFocus} onClick={open}>
        Open in a new tab
      </button>
      <button type="button" class="button" onMouseDown={keepFocus} onClick={() => links.close(false)}>
        Don't open
      </button>
    </div>
  );
}
