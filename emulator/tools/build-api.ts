// Writes the files that load every declaration, and the table of classes in docs/api.md. Run it with `npm run api`.

import { readFileSync, writeFileSync } from "node:fs";
import { apiIndexes, withClassTable } from "./apiListings.ts";

for (const [path, text] of apiIndexes()) writeFileSync(path, text);
writeFileSync("docs/api.md", await withClassTable(readFileSync("docs/api.md", "utf8")));
