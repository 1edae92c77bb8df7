// Made by `npm run api`.

import "./DeviceControl.ts";
import "./phrasePlayers.ts";
