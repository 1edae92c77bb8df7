// Made by `npm run api`.

import "./FunLight.ts";
import "./FunLightException.ts";
import "./Lighting.ts";
import "./Region.ts";
import "./Vibrator.ts";
import "./files.ts";
