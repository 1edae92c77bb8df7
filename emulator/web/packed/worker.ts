import * as elementary from "../../kernel/elementary.ts";
import { answerPage } from "../workers/answerPage.ts";
import type { PackedListener } from "./messages.ts";
import { PackedPhone } from "./PackedPhone.ts";

answerPage<PackedListener>((page) => new PackedPhone(page, { elementary }));
