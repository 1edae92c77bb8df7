// Made by `npm run api`.

import "./DeviceControl.ts";
import "./SmafPlayer.ts";
import "./phrasePlayers.ts";
