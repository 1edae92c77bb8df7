import type { Profile } from "../../handset/profile/Profile.ts";
import { Body } from "./Body.tsx";
import { Keys } from "./Keys.tsx";
import "./skin.css";

const NOTHING_HELD = { down: { value: new Set<never>() } };

/** A still picture of a handset, with its screen in the colours of its menus. The page must hold `Finishes`. */
export function Portrait({ profile }: { profile: Profile }) {
  const { skin, screen, look } = profile;
  const { x, y, scale } = skin.screen;
  const row = screen.height / 8;
  const band = (index: number, fill: string) => <rect y={index * row} width={screen.width} height={row} fill={fill} />;
  return (
    <svg class="portrait" viewBox={`0 0 ${skin.body.width} ${skin.body.height}`} aria-hidden="true">
      <Body skin={skin} lcd={screen} />
      <Keys profile={profile} keys={NOTHING_HELD} />
      <g transform={`translate(${x} ${y}) scale(${scale})`}>
        <rect width={screen.width} height={screen.height} fill={screen.tint?.paper ?? look.background} />
        {band(2, screen.tint?.ink ?? look.highlight)}
        {!screen.tint && band(0, look.title)}
        {!screen.tint && band(7, look.bar)}
      </g>
    </svg>
  );
}
