import { baseNameOf } from "../editor/Files.ts";
import type { HaltView } from "../Status.ts";
import type { Debugging } from "./Debugging.ts";

/** Each thread's calls, from the innermost. Choosing one shows its line and its variables. */
export function Stacks({ threads, debugging }: { threads: HaltView["threads"]; debugging: Debugging }) {
  const chosen = debugging.call;
  return (
    <section class="stacks" aria-label="Threads">
      {threads.map(({ id, name, state, stack }) => (
        <div key={id}>
          <p>
            <strong>{name}</strong> {state === "running" ? "stopped here" : state}
          </p>
          {stack.map((call) => (
            <button
              type="button"
              key={call.handle}
              aria-pressed={call === chosen}
              onClick={() => debugging.choose(call)}
            >
              {call.source.method === "<init>" ? `new ${call.source.class.split(".").at(-1)}` : call.source.method}{" "}
              <small>
                {call.source.file ? `${baseNameOf(call.source.file)}:${call.source.line}` : call.source.class}
              </small>
            </button>
          ))}
        </div>
      ))}
    </section>
  );
}
