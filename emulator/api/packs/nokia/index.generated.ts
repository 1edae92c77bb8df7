// Made by `npm run api`.

import "./DeviceControl.ts";
import "./DirectGraphics.ts";
import "./DirectUtils.ts";
import "./FullCanvas.ts";
import "./Sound.ts";
import "./TactileFeedback.ts";
