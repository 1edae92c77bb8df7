import { IconButton } from "./IconButton.tsx";
import type { Notices } from "./Notices.ts";

export function NoticeList({ notices }: { notices: Notices }) {
  return (
    <div class="notices">
      {notices.shown.value.map((notice) => (
        <div class="notice" role="alert" key={notice}>
          <div>
            <strong>{notice.title}</strong>
            <p>{notice.detail}</p>
            {notice.stack && (
              <details>
                <summary>Java stack</summary>
                <pre>{notice.stack}</pre>
              </details>
            )}
          </div>
          <IconButton icon="close" label="Dismiss" onClick={() => notices.dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
