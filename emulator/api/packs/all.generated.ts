// Made by `npm run api`.

import "./motorola/index.generated.ts";
import "./nokia/index.generated.ts";
import "./samsung/index.generated.ts";
import "./siemens/index.generated.ts";
