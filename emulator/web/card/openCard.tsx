import type { Signal } from "@preact/signals";
import { render } from "preact";
import { CardBrowser } from "./CardBrowser.ts";
import { CardDialog } from "./CardDialog.tsx";
import type { CardAnswer, CardRequest } from "./protocol.ts";

interface CardHost {
  readonly isAtCard: Signal<boolean>;
  useCard(request: CardRequest): Promise<CardAnswer>;
}

/** The game is paused meanwhile. */
export function openCard(host: CardHost): void {
  if (host.isAtCard.value) return;
  const browser = new CardBrowser((request) => host.useCard(request));
  const holder = document.body.appendChild(document.createElement("div"));
  const close = () => {
    render(null, holder);
    holder.remove();
    host.isAtCard.value = false;
  };
  host.isAtCard.value = true;
  render(<CardDialog browser={browser} onClose={close} />, holder);
  void browser.list();
}
