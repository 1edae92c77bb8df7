import type { Skin } from "../../handset/profile/skin.ts";
import { Finished } from "./Finishes.tsx";
import { inset, outline } from "./geometry.ts";
import type { MovingPart } from "./movingPart.ts";

/** How much of the hinge stays in sight. */
const HINGE = 16;
const WINDOW = { width: 104, height: 78, radius: 5 };

/** The outside of a flip's lid, as it lies on the keys. A skin does not describe it, so it takes the lid's colour. */
export function Cover({ skin: { body }, lid: { shell, edge } }: { skin: Skin; lid: MovingPart }) {
  const y = edge + HINGE;
  const cover = { ...body, x: 0, y, height: body.height - y, bend: 0 };
  const middle = body.width / 2;
  const window = { ...shell, ...WINDOW, x: middle - WINDOW.width / 2, y: y + 96, arch: 0, bulge: 0, taper: 0 };
  const panel = { ...inset(window, -20, -34), y: y + 36, height: WINDOW.height + 86, radius: 22 };
  return (
    <g class="cover">
      <Finished path={outline(cover)} color={shell.color} finish="rails" />
      <Finished path={outline(inset(cover, 8, 5))} color={shell.color} finish="satin" />
      <Finished path={outline(panel)} color="#15171c" finish="gloss" />
      <circle cx={middle} cy={y + 66} r="9" fill="#101a33" stroke="#9ba0a8" stroke-width="4" />
      <Finished path={outline(window)} color="#3d5a78" finish="gloss" />
    </g>
  );
}
