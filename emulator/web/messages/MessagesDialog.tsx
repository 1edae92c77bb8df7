import type { Input } from "../../handset/session/Input.ts";
import { Done, Sheet } from "../shell/Sheet.tsx";
import type { Messages } from "./Messages.ts";

/** Ten segments of plain text. */
const LONGEST_TEXT = 1530;

interface Props {
  messages: Messages;
  isPair: boolean;
  /** Missing once the game has ended. */
  send?: (input: Input) => void;
}

export function MessagesDialog({ messages, isPair, send }: Props) {
  const outbox = messages.outbox.value;
  const submit = (event: Event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const [text, port] = [String(fields.get("text")), String(fields.get("port")).trim() || undefined];
    messages.expect(text);
    send?.({ type: "message", text, port, isForOther: fields.get("to") === "second" || undefined });
  };
  return (
    <Sheet
      title="Messages"
      news={{ status: messages.delivery.value, problems: [] }}
      hint="No message ever reaches a real network."
      onClose={() => (messages.isOpen.value = false)}
      footer={<Done autofocus />}
    >
      {send && (
        <form class="connection-fields compose" onSubmit={submit}>
          <label>
            Text for the phone
            <input class="button" name="text" required maxLength={LONGEST_TEXT} autocomplete="off" />
          </label>
          {isPair && (
            <label>
              To
              <select class="button" name="to">
                <option value="first">First phone</option>
                <option value="second">Second phone</option>
              </select>
            </label>
          )}
          <label>
            Port
            <input class="button" name="port" maxLength={32} placeholder="The game's own" autocomplete="off" />
          </label>
          <button type="submit" class="button">
            Send
          </button>
        </form>
      )}
      <section class="outbox" aria-label="Outbox">
        <h3 class="caption">Outbox</h3>
        {outbox.length === 0 && <p>The game has sent nothing.</p>}
        <ul class="rows">
          {outbox.map(({ id, address, text, isTaken, isOfSecond }) => (
            <li key={id}>
              <p>
                {isOfSecond ? "From the second phone to" : "To"} <bdi>{address}</bdi> ·{" "}
                {isTaken ? "went to a phone here" : "went nowhere"}
              </p>
              <bdi class="message-text">{text}</bdi>
            </li>
          ))}
        </ul>
      </section>
    </Sheet>
  );
}
