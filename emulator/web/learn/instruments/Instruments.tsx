import { useState } from "preact/hooks";
import { plural } from "../../../handset/plural.ts";
import type { Inspector } from "../Inspector.ts";
import type { OutputLine, StoreView } from "../Status.ts";
import { TimelinePane } from "../timeline/TimelinePane.tsx";
import { leaveKeysToPhone } from "./Action.tsx";
import { LifecyclePanel } from "./LifecyclePanel.tsx";
import { ScrollPane } from "./ScrollPane.tsx";
import "./instruments.css";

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
          <button
            type="button"
            class="caption"
            aria-pressed={!showsRecords}
            onMouseDown={leaveKeysToPhone}
            onClick={() => setShowsRecords(false)}
          >
            Output
          </button>
          <button
            type="button"
            class="caption"
            aria-pressed={showsRecords}
            onMouseDown={leaveKeysToPhone}
            onClick={() => setShowsRecords(true)}
          >
            Records ({records})
          </button>
        </div>
        {showsRecords ? <Records stores={stores} /> : <Output lines={output} />}
      </div>
    </div>
  );
}

function Output({ lines }: { lines: readonly OutputLine[] }) {
  return (
    <ScrollPane class="readout" label="Output" follows={lines}>
      {lines.length === 0 && <p>System.out, console.log and errors appear here.</p>}
      {lines.map(({ time, kind, text }, index) => (
        <div key={index} data-kind={kind}>
          <span>{(time / 1000).toFixed(2)}</span>
          <samp>{text}</samp>
        </div>
      ))}
    </ScrollPane>
  );
}

function Records({ stores }: { stores: readonly StoreView[] }) {
  return (
    <ScrollPane class="readout" label="Record stores">
      {stores.length === 0 && <p>The MIDlet has no record stores.</p>}
      {stores.map(({ name, count, records }) => [
        <p key={name}>
          <strong>{name}</strong> {plural(count, "record")}
          {count > records.length && `, of which these are the first ${records.length}`}
        </p>,
        records.map(({ id, size, bytes }) => (
          <div key={`${name} ${id}`}>
            <span>
              id {id}, {plural(size, "byte")}
            </span>
            <samp>
              {bytes.map(toHex).join(" ")}
              {size > bytes.length && " …"}
            </samp>
          </div>
        )),
      ])}
    </ScrollPane>
  );
}
