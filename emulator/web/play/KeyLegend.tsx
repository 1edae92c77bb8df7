import { keyLegendOf } from "../input/keyMap.ts";
import type { Player } from "./Player.ts";

export function KeyLegend({ player }: { player: Player }) {
  return (
    <section class="key-legend" aria-labelledby="key-legend">
      <h2 class="caption" id="key-legend">
        Keyboard
      </h2>
      <dl>
        {[...keyLegendOf(player.profile), ...(player.states.value?.legend ?? [])].map(({ name, caps }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {caps.map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
