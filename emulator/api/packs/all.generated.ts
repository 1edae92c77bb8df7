// Made by `npm run api`.

import "./bluetooth/index.generated.ts";
import "./m3g/index.generated.ts";
import "./mascot/index.generated.ts";
import "./messaging/index.generated.ts";
import "./motorola/index.generated.ts";
import "./motorola3d/index.generated.ts";
import "./nokia/index.generated.ts";
import "./samsung/index.generated.ts";
import "./siemens/index.generated.ts";
