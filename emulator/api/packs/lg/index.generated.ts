// Made by `npm run api`.

import "./MediaPlayer.ts";
import "./effects.ts";
import "./phrasePlayer.ts";
