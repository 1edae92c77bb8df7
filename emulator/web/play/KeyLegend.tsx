import { keyLegendOf, type LegendRow } from "../controls/keyLegend.ts";
import { keepFocus } from "../shell/IconButton.tsx";
import type { Player } from "./Player.ts";
import "./KeyLegend.css";

export function KeyLegend({ player: { controls } }: { player: Player }) {
  const padLegend = controls.custom.value?.padLegend;
  return (
    <section class="key-legend" aria-labelledby="key-legend">
      <header>
        <h2 class="caption" id="key-legend">
          Keyboard
        </h2>
        <button type="button" class="link" onClick={() => controls.edit()} onMouseDown={keepFocus}>
          Keys and gamepad…
        </button>
      </header>
      <Rows rows={keyLegendOf(controls.keyboard, (control) => controls.isUsable(control))} />
      {padLegend && (
        <>
          <h2 class="caption">Gamepad</h2>
          <Rows rows={padLegend} />
        </>
      )}
    </section>
  );
}

function Rows({ rows }: { rows: LegendRow[] }) {
  return (
    <dl>
      {rows.map(([name, caps]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{caps.length > 0 ? caps.map((cap) => <kbd key={cap}>{cap}</kbd>) : "No key"}</dd>
        </div>
      ))}
    </dl>
  );
}
