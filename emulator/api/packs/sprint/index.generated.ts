// Made by `npm run api`.

import "./Player.ts";
import "./sounds.ts";
