// Made by `npm run api`.

import "./AudioClip.ts";
import "./LCDLight.ts";
import "./SMS.ts";
import "./Vibration.ts";
