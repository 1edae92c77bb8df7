// Made by `npm run api`.

import "./Coordinates.ts";
import "./Criteria.ts";
import "./LocationProvider.ts";
