// The sandbox can import nothing, so a game in 3D gets a script with M3G in it, and the others do without.

import * as m3g from "../../api/packs/m3g/index.ts";
import * as elementary from "../../kernel/elementary.ts";
import { answerPage } from "../workers/answerPage.ts";
import type { PackedListener } from "./messages.ts";
import { PackedPhone } from "./PackedPhone.ts";

answerPage<PackedListener>((page) => new PackedPhone(page, { m3g, elementary }));
