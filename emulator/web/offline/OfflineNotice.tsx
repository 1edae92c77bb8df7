import { PUBLISHED_AS } from "../storage/space.ts";
import "./UpdateNotice.css";

/** Has nothing to press, so it never stands in the way of what lies under it. */
export function OfflineNotice() {
  return (
    <div class="update-notice passing">
      <p>{PUBLISHED_AS === undefined ? "Candybar" : document.title} is ready to use offline.</p>
    </div>
  );
}
