import type { Profile } from "../../handset/Profile.ts";
import { KEY_LEGEND } from "../input/keyMap.ts";

export function KeyLegend({ profile }: { profile: Profile }) {
  const rows = KEY_LEGEND.filter(({ key }) => key === "call" || key === "end" || key in profile.keys.codes);
  return (
    <section class="key-legend" aria-labelledby="key-legend">
      <h2 class="caption" id="key-legend">
        Keyboard
      </h2>
      <dl>
        {rows.map(({ name, caps }) => (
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
