import type { PairListener } from "../pair/protocol.ts";
import { answerPage } from "../workers/answerPage.ts";
import { HostedPhone } from "./HostedPhone.ts";
import type { PhoneListener } from "./protocol.ts";

answerPage<PhoneListener & PairListener>((page) => new HostedPhone(page));
