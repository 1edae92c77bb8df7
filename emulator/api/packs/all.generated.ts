// Made by `npm run api`.

import "./bluetooth/index.generated.ts";
import "./files/index.generated.ts";
import "./lg/index.generated.ts";
import "./location/index.generated.ts";
import "./m3g/index.generated.ts";
import "./mascot/index.generated.ts";
import "./media/index.generated.ts";
import "./messaging/index.generated.ts";
import "./motorola/index.generated.ts";
import "./motorola3d/index.generated.ts";
import "./nokia/index.generated.ts";
import "./pim/index.generated.ts";
import "./samsung/index.generated.ts";
import "./sensor/index.generated.ts";
import "./siemens/index.generated.ts";
import "./sprint/index.generated.ts";
import "./vodafone/index.generated.ts";
import "./xml/index.generated.ts";
