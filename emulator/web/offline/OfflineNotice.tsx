import "./UpdateNotice.css";

/** Has nothing to press, so it never stands in the way of what lies under it. */
export function OfflineNotice() {
  return (
    <div class="update-notice passing">
      <p>Candybar is ready to use offline.</p>
    </div>
  );
}
