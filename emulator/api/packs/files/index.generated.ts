// Made by `npm run api`.

import "./FileConnection.ts";
import "./FileSystemRegistry.ts";
import "./exceptions.ts";
import "./streams.ts";
