// Made by `npm run api`.

import "./Item.ts";
import "./List.ts";
import "./PIM.ts";
import "./RepeatRule.ts";
import "./exceptions.ts";
