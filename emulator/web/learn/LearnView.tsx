import { Brand } from "../shell/Brand.tsx";
import { NoticeList } from "../shell/NoticeList.tsx";
import { type Classroom, MODE_NAMES, MODES } from "./Classroom.ts";
import { GamesPane } from "./games/GamesPane.tsx";
import { leaveKeysToPhone } from "./instruments/Action.tsx";
import { Instruments } from "./instruments/Instruments.tsx";
import { PhonePanel } from "./instruments/PhonePanel.tsx";
import { Transport } from "./instruments/Transport.tsx";
import { LessonsPane } from "./lessons/LessonsPane.tsx";
import { PlaygroundPane } from "./playground/PlaygroundPane.tsx";
import "./learn.css";

export function LearnView({ classroom }: { classroom: Classroom }) {
  const { inspector } = classroom;
  const mode = classroom.mode.value;
  const open = (name: (typeof MODE_NAMES)[number]) => {
    // The classroom writes its address over this copy, so that Back leads to the tab before.
    if (name !== mode) history.pushState(null, "", location.href);
    classroom.open(name);
  };
  return (
    <div class="app learn" data-mode={mode}>
      <Brand current="learn" address={classroom.address} />
      <nav class="learn-tabs learn-modes" aria-label="Ways to learn">
        {MODE_NAMES.map((name) => (
          <button
            type="button"
            key={name}
            aria-pressed={name === mode}
            onMouseDown={leaveKeysToPhone}
            onClick={() => open(name)}
          >
            {MODES[name]}
          </button>
        ))}
      </nav>
      {/* A column that scrolls, and is as tall as the window on a wide page. */}
      <aside class="learn-pane" aria-label={MODES[mode ?? "lessons"]}>
        {mode === "lessons" && <LessonsPane classroom={classroom} />}
        {mode === "playground" && <PlaygroundPane classroom={classroom} />}
        {mode === "inspect" && <GamesPane classroom={classroom} />}
      </aside>
      <main>
        <PhonePanel classroom={classroom} />
        <Transport classroom={classroom} />
        <Instruments inspector={inspector} />
        <NoticeList notices={classroom.notices} />
      </main>
    </div>
  );
}
