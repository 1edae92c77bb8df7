import { render } from "preact";
import type { Devices } from "../devices/Devices.ts";
import { attachKeyboard } from "../input/keyboard.ts";
import type { Library } from "../library/Library.ts";
import type { Notices } from "../shell/Notices.ts";
import { Classroom } from "./Classroom.ts";
import { LearnView } from "./LearnView.tsx";

export function openLearn(devices: Devices, library: Library, notices: Notices): Promise<void> {
  const classroom = new Classroom(devices, library, notices);
  const { inspector } = classroom;
  render(<LearnView classroom={classroom} />, document.body);

  library.play = (id) => classroom.chooseGame(id);
  attachKeyboard(inspector.keys, inspector.typing);
  inspector.speaker.unlockOnGesture();
  // A call, as in the Play view, would put a step that nobody asked for into the lesson.
  document.addEventListener("visibilitychange", () => inspector.setHidden(document.hidden));
  addEventListener("popstate", () => void classroom.follow(location.search, location.hash));
  addEventListener("beforeunload", (event) => classroom.work.failure.value && event.preventDefault());
  addEventListener("storage", () => classroom.work.refresh());

  return classroom.start(location.search, location.hash);
}
