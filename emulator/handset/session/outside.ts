import { fromBase64 } from "@exodus/bytes/base64.js";
import { IOException } from "../../api/cldc/io/exceptions.ts";
import type { Card } from "../../api/midp/card/Card.ts";
import { CARD, storesIn } from "../../api/midp/card/cards.ts";
import { splitPath } from "../../api/midp/card/names.ts";
import { NETWORK } from "../../api/midp/io/http/Network.ts";
import type { Phone } from "../../api/midp/Phone.ts";
import { RECORD_STORES } from "../../api/midp/rms/RecordStores.ts";
import { PERMISSIONS } from "../../api/midp/security/Permissions.ts";
import { BadInput } from "../../kernel/BadInput.ts";
import { type CardEdit, type OutsideInput, outside } from "./OutsideInput.ts";

/** @internal */
export function editCard(card: Card, edit: CardEdit): void {
  const path = splitPath(edit.path);
  try {
    const doomed = edit.type === "deleteFile" && card.find(path);
    if (doomed) card.remove(doomed);
    if (edit.type === "deleteFile") return;
    if (edit.data === undefined) card.ensure(path, true);
    else card.put(path, fromBase64(edit.data));
  } catch (error) {
    if (error instanceof IOException) throw new BadInput(`${edit.path || "/"}: ${error.message}`);
    throw error;
  }
}

function applyOutsideInput(phone: Phone, input: OutsideInput): void {
  if (input.type === "consent") PERMISSIONS.of(phone).adopt(input.consent);
  else if (input.type === "reply") {
    const { reply } = input;
    const isAwaited = NETWORK.of(phone).answer(input.id, { ...reply });
    if (isAwaited && "failure" in reply) phone.trace.record({ type: "network-failed", message: reply.failure });
  } else if (input.type === "swapCard") {
    RECORD_STORES.of(phone).replace(storesIn(input.text));
    CARD.forget(phone);
  } else editCard(CARD.of(phone), input);
}

outside.apply = applyOutsideInput;
