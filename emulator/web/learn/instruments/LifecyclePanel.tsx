import type { PHONE_EVENTS } from "../../../handset/session/Input.ts";
import type { Inspector } from "../Inspector.ts";
import type { Status } from "../Status.ts";
import { describePush } from "../timeline/wording.ts";
import { Action } from "./Action.tsx";
import { describeMove } from "./describeMove.ts";
import { STATE_NAMES, StateDiagram } from "./StateDiagram.tsx";

export function LifecyclePanel({ inspector }: { inspector: Inspector }) {
  const failure = inspector.failure.value;
  const status = inspector.liveStatus.value;
  const isOff = !status || status.state === "destroyed";
  const cause = (type: (typeof PHONE_EVENTS)[number]) => ({ isOff, onPress: () => inspector.send({ type }) });
  return (
    <section class="lifecycle" aria-labelledby="lifecycle">
      <header>
        <h2 class="caption" id="lifecycle">
          Lifecycle
        </h2>
        <span class="by-phone">the phone calls</span>
        <span class="by-midlet">the MIDlet calls</span>
      </header>
      <StateDiagram state={status?.state} move={status?.move} pushedBy={status?.pushedBy} />
      <p role="status" class={failure || status?.move?.type === "refusal" ? "alarming" : undefined}>
        {status && (
          <>
            <strong>{STATE_NAMES[status.state]}.</strong> {latestNews(status)}
          </>
        )}
        {failure && (
          <>
            <strong>The MIDlet was stopped.</strong> {failure}
          </>
        )}
      </p>
      <div class="causes">
        {status?.isOnStandby ? (
          <Action
            hint="To the first port that is registered"
            onPress={() => inspector.send({ type: "message", text: "Hello" })}
          >
            Send message
          </Action>
        ) : (
          <Action {...cause(status?.inCall ? "hangup" : "call")} class={status?.inCall ? "urgent" : ""}>
            {status?.inCall ? "Hang up" : "Incoming call"}
          </Action>
        )}
        <Action {...cause("end")} hint="destroyApp(true), which the MIDlet cannot refuse">
          Red key
        </Action>
        <Action {...cause("quit")} hint="destroyApp(false), which the MIDlet may refuse">
          Ask to quit
        </Action>
        <Action {...cause("battery")} hint="The end, with no callback at all">
          Pull battery
        </Action>
        <Action
          class={isOff && (status || failure) ? "primary" : ""}
          hint="Starts again, with the same records"
          isOff={!inspector.program.value}
          onPress={() => inspector.relaunch()}
        >
          Relaunch
        </Action>
      </div>
    </section>
  );
}

function latestNews({ state, inCall, move, isOnStandby, pushedBy }: Status): string {
  if (inCall && state === "active" && move?.type !== "refusal") return "A call hides it, with no pauseApp() so far.";
  const news = move ? describeMove(move) : "";
  if (isOnStandby) return `${news} Push can start it again.`;
  return pushedBy && state !== "destroyed" ? `Started by ${describePush(pushedBy)}. ${news}` : news;
}
