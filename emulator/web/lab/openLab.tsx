import { render } from "preact";
import type { Devices } from "../devices/Devices.ts";
import { attachKeyboard } from "../input/keyboard.ts";
import type { Notices } from "../shell/Notices.ts";
import { LabView } from "./LabView.tsx";
import { Porter } from "./Porter.ts";

export function openLab(devices: Devices, notices: Notices): Promise<void> {
  const porter = new Porter(devices, notices);
  render(<LabView porter={porter} />, document.body);

  attachKeyboard(porter.keys);
  // A browser may keep a page, Workers and all, for its Back button.
  addEventListener("pagehide", () => porter.stop());
  addEventListener("pageshow", ({ persisted }) => persisted && porter.restart());

  return porter.start(location.search);
}
