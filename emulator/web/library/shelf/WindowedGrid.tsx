import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const TILE = { width: 168, height: 244 };
/** Where fewer than three tiles fit side by side, or one does not fit upright, each item is a line. */
const LINE_HEIGHT = 84;
const SPARE_ROWS = 1;

interface Props<Item> {
  label: string;
  items: readonly Item[];
  /** When it changes, the list goes back to its start. */
  subject: unknown;
  children(item: Item, isActive: boolean): ComponentChildren;
}

/** A list of which only the part in sight exists. It is one stop for Tab, and the arrow keys move within it. */
export function WindowedGrid<Item extends { id: string }>({ label, items, subject, children }: Props<Item>) {
  const scroller = useRef<HTMLDivElement>(null);
  const view = useSignal({ top: 0, width: 0, height: 0 });
  const chosen = useSignal(0);
  const wantsFocus = useRef(false);

  const measure = () => {
    const { scrollTop = 0, clientWidth = 0, clientHeight = 0 } = scroller.current ?? {};
    view.value = { top: scrollTop, width: clientWidth, height: clientHeight };
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    chosen.value = 0;
    if (view.peek().top > 0) scroller.current?.scrollTo(0, 0);
  }, [subject]);
  useLayoutEffect(() => {
    if (!wantsFocus.current) return;
    wantsFocus.current = false;
    const button = scroller.current?.querySelector<HTMLElement>('[tabindex="0"]');
    button?.focus({ preventScroll: true });
    button?.closest("li")?.scrollIntoView({ block: "nearest" });
  });

  const { top, width, height } = view.value;
  const hasTiles = width >= 3 * TILE.width && innerHeight > 2 * TILE.height;
  const columns = hasTiles ? Math.floor(width / TILE.width) : 1;
  const rowHeight = hasTiles ? TILE.height : LINE_HEIGHT;
  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS) * columns;
  const end = Math.min(items.length, (Math.ceil((top + height) / rowHeight) + SPARE_ROWS) * columns);
  const active = Math.min(chosen.value, items.length - 1);
  // The active one stays when it is out of sight, or the focus would be lost.
  const places = new Set([active, ...Array.from({ length: end - first }, (_, at) => first + at)]);

  const move = (event: KeyboardEvent) => {
    const page = Math.max(1, Math.floor(height / rowHeight)) * columns;
    const steps: Record<string, number> = {
      ...{ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns },
      ...{ PageUp: -page, PageDown: page, Home: -items.length, End: items.length },
    };
    if (!(event.key in steps) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(items.length - 1, active + steps[event.key]));
    wantsFocus.current = next !== active;
    chosen.value = next;
  };

  return (
    <div class="windowed" ref={scroller} onScroll={measure}>
      <ul
        class={hasTiles ? "tiles" : "lines"}
        aria-label={label}
        style={{ height: `${Math.ceil(items.length / columns) * rowHeight}px` }}
        onKeyDown={move}
      >
        {[...places]
          .filter((at) => items[at] && width > 0)
          .sort((a, b) => a - b)
          .map((at) => (
            <li
              key={items[at].id}
              aria-posinset={at + 1}
              aria-setsize={items.length}
              style={{
                top: `${Math.floor(at / columns) * rowHeight}px`,
                left: `${(100 * (at % columns)) / columns}%`,
                width: `${100 / columns}%`,
                height: `${rowHeight}px`,
              }}
              onFocusIn={() => (chosen.value = at)}
            >
              {children(items[at], at === active)}
            </li>
          ))}
      </ul>
    </div>
  );
}
