// Made by `npm run api`.

import "./j3d.ts";
