import "./theme.css";
import "./shell/shell.css";
import { Devices } from "./devices/Devices.ts";
import { openPlay } from "./play/openPlay.tsx";
import { Notices } from "./shell/Notices.ts";

const notices = new Notices();
void openPlay(new Devices(notices), notices);
