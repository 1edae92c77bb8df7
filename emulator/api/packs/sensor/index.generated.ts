// Made by `npm run api`.

import "./SensorManager.ts";
