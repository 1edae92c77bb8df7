import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Waiting } from "../phone/protocol.ts";

const MOST_BOXES_NAMED = 3;
const LONGEST_COUNTDOWN_S = 3600;

/** Stands over a phone whose MIDlet has ended, and says what would start one again. Its children are the ways on. */
export function StandbySign({
  game,
  waiting,
  children,
}: {
  game: string;
  waiting: Waiting;
  children: ComponentChildren;
}) {
  const { alarm, boxes } = waiting;
  const isArmed = alarm !== undefined || boxes.length > 0;
  return (
    <section class="connection-sign standby" aria-label="Standby">
      <strong role="status">
        {game} has ended{isArmed && ", and the phone is waiting"}
      </strong>
      {alarm !== undefined && (
        <p>
          An alarm starts it <Countdown until={alarm} />.
        </p>
      )}
      {boxes.length > 0 && <p>A message to {boxes.slice(0, MOST_BOXES_NAMED).join(" or ")} starts it.</p>}
      {children}
    </section>
  );
}

function Countdown({ until }: { until: number }) {
  const now = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => (now.value = Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((until - now.value) / 1000));
  if (seconds < 120) return <>in {seconds} s</>;
  if (seconds < LONGEST_COUNTDOWN_S) return <>in {Math.round(seconds / 60)} minutes</>;
  const date = new Date(until);
  return <>{Number.isNaN(date.getTime()) ? "in the far future" : `on ${date.toLocaleString()}`}</>;
}
