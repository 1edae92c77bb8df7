import { answerPage } from "../workers/answerPage.ts";
import { HostedPhone } from "./HostedPhone.ts";
import type { PhoneListener } from "./protocol.ts";

answerPage<PhoneListener>((page) => new HostedPhone(page));
