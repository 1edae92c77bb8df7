import { render } from "preact";
import type { Devices } from "../devices/Devices.ts";
import { attachKeyboard } from "../input/keyboard.ts";
import type { Library } from "../library/Library.ts";
import type { Notices } from "../shell/Notices.ts";
import { LabView } from "./LabView.tsx";
import { Porter } from "./Porter.ts";

export function openLab(devices: Devices, library: Library, notices: Notices): Promise<void> {
  const porter = new Porter(devices, library, notices);
  render(<LabView porter={porter} />, document.body);

  library.play = (id) => porter.chooseGame(id);
  attachKeyboard(porter.keys);
  // A browser may keep a page, Workers and all, for its Back button.
  addEventListener("pagehide", () => porter.stop());
  addEventListener("pageshow", ({ persisted }) => persisted && porter.restart());

  return porter.start(location.search);
}
