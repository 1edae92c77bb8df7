import type { Profile } from "../../handset/Profile.ts";
import { keyLegendOf } from "../input/keyMap.ts";

export function KeyLegend({ profile, extra = [] }: { profile: Profile; extra?: ReturnType<typeof keyLegendOf> }) {
  return (
    <section class="key-legend" aria-labelledby="key-legend">
      <h2 class="caption" id="key-legend">
        Keyboard
      </h2>
      <dl>
        {[...keyLegendOf(profile), ...extra].map(({ name, caps }) => (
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
