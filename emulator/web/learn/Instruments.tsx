import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Inspector } from "./Inspector.ts";
import { LifecyclePanel } from "./LifecyclePanel.tsx";
import type { OutputLine, StoreView } from "./protocol.ts";
import { TimelinePane } from "./timeline/TimelinePane.tsx";
import "./instruments.css";

/** This near its end, the output follows new lines. Further up, someone is reading. */
const FOLLOW_PX = 24;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const toHex = (byte: number) => byte.toString(16).padStart(2, "0");

export function Instruments({ inspector }: { inspector: Inspector }) {
  const [showsRecords, setShowsRecords] = useState(false);
  const { timeline, output = [], stores = [] } = inspector.status.value ?? {};
  const records = stores.reduce((total, { count }) => total + count, 0);
  return (
    <div class="instruments">
      <LifecyclePanel inspector={inspector} />
      <TimelinePane view={timeline} />
      <div class="readouts">
        <div class="learn-tabs">
          <button type="button" class="caption" aria-pressed={!showsRecords} onClick={() => setShowsRecords(false)}>
            Output
          </button>
          <button type="button" class="caption" aria-pressed={showsRecords} onClick={() => setShowsRecords(true)}>
            Records ({records})
          </button>
        </div>
        {showsRecords ? <Records stores={stores} /> : <Output lines={output} />}
      </div>
    </div>
  );
}

function Output({ lines }: { lines: readonly OutputLine[] }) {
  const element = useRef<HTMLElement>(null);
  const box = element.current;
  // Measured before the new lines are in.
  const isFollowing = !box || box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOW_PX;
  useLayoutEffect(() => {
    if (isFollowing) element.current?.scrollTo({ top: element.current.scrollHeight });
  }, [lines]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="readout" aria-label="Output" tabIndex={0} ref={element}>
      {lines.length === 0 && <p>System.out and errors appear here.</p>}
      {lines.map(({ time, kind, text }, index) => (
        <div key={index} data-kind={kind}>
          <span>{(time / 1000).toFixed(2)}</span>
          <samp>{text}</samp>
        </div>
      ))}
    </section>
  );
}

function Records({ stores }: { stores: readonly StoreView[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="readout" aria-label="Record stores" tabIndex={0}>
      {stores.length === 0 && <p>The MIDlet has no record stores.</p>}
      {stores.map(({ name, count, records }) => [
        <p key={name}>
          <strong>{name}</strong> {counted(count, "record")}
          {count > records.length && `, of which these are the first ${records.length}`}
        </p>,
        records.map(({ id, size, bytes }) => (
          <div key={`${name} ${id}`}>
            <span>
              id {id}, {counted(size, "byte")}
            </span>
            <samp>
              {bytes.map(toHex).join(" ")}
              {size > bytes.length && " …"}
            </samp>
          </div>
        )),
      ])}
    </section>
  );
}
