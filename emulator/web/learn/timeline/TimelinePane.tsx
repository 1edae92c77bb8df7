import { ScrollPane } from "../instruments/ScrollPane.tsx";
import "./TimelinePane.css";
import type { Loop, Row, TimelineView } from "./TimelineView.ts";

const seconds = (ms: number) => (ms / 1000).toFixed(2);

export function TimelinePane({ view }: { view: TimelineView | undefined }) {
  return (
    <ScrollPane class="timeline" label="Timeline of threads" follows={view}>
      {view?.rows.length ? <Table view={view} /> : <p>What each thread does appears here once a MIDlet runs.</p>}
    </ScrollPane>
  );
}

function Table({ view: { lanes, rows, now, isCut } }: { view: TimelineView }) {
  return (
    <table style={{ "--lanes": lanes.length }}>
      <thead>
        <tr>
          <th scope="col">Time, s</th>
          {lanes.map(({ name, hasEnded }, lane) => (
            <th scope="col" key={lane}>
              {name}
              {hasEnded && <small> ended</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {isCut && (
          <tr>
            <td colSpan={lanes.length + 1}>Rewind to see what came before.</td>
          </tr>
        )}
        {rows.map((row) => (
          <TableRow key={row.id} row={row} until={row === rows.at(-1) && row.kind === "stretch" ? now : undefined} />
        ))}
      </tbody>
    </table>
  );
}

function TableRow({ row, until }: { row: Row; until: number | undefined }) {
  return (
    <tr class={`timeline-${row.kind}`}>
      <th scope="row">
        {seconds(row.time)}
        {until !== undefined && until > row.time && <div>–{seconds(until)}</div>}
      </th>
      {row.cells.map((loops, lane) => (
        <td key={lane}>
          {loops.map((loop, at) => (
            <Steps key={at} loop={loop} />
          ))}
        </td>
      ))}
    </tr>
  );
}

/** A narrow lane breaks a call before its arguments, and not inside its name. */
function Label({ text }: { text: string }) {
  const [name, args] = text.split(/(?=\()/);
  return (
    <>
      {name}
      <wbr />
      {args}
    </>
  );
}

function Steps({ loop: { steps, count, isContinued } }: { loop: Loop }) {
  if (isContinued) return <div class="timeline-loop timeline-again">same loop × {count}</div>;
  return (
    <div class={count > 1 ? "timeline-loop" : undefined}>
      {steps.map(({ kind, label, detail, place }, at) => (
        <div key={at} class="timeline-step" data-kind={kind}>
          <Label text={label} /> {detail && <small>{detail}</small>}
          {place && <small class="timeline-place">{place}</small>}
        </div>
      ))}
      {count > 1 && <b>× {count}</b>}
    </div>
  );
}
