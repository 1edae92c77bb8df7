import type { ComponentChildren } from "preact";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { HeldKeys } from "../input/HeldKeys.ts";
import { pointerHandlers } from "../input/pointers.ts";
import { Body } from "./Body.tsx";
import { Cover } from "./Cover.tsx";
import { Finishes } from "./Finishes.tsx";
import { Keys } from "./Keys.tsx";
import { movingPartOf } from "./movingPart.ts";
import "./skin.css";

interface Props {
  profile: Profile;
  keys: HeldKeys;
  scale: number;
  /** Leaves out the body above this line. */
  top: number;
  /** Folds a flip, or slides a slider shut. */
  isClosed: boolean;
  /** Centred on the screen. */
  children: ComponentChildren;
}

/** A handset drawn from its profile, with keys that press. */
export function PhoneSkin({ profile, keys, scale, top, isClosed, children }: Props) {
  const { skin, screen } = profile;
  const { width } = skin.body;
  const height = skin.body.height - top;
  const viewBox = `0 ${top} ${width} ${height}`;
  const px = (units: number) => `${units * scale}px`;
  const part = movingPartOf(skin);
  const motion = part && { "--edge": `${part.edge}px`, "--travel": `${skin.body.height - part.edge}px` };
  return (
    <div
      key={profile.id}
      class="skin"
      data-shape={part && skin.shape}
      data-closed={isClosed}
      style={{ width: px(width), height: px(height), ...motion }}
    >
      {/* Two drawings, so that a key press does not redraw the body and its shadow. */}
      <svg class="body" viewBox={viewBox} aria-hidden="true">
        <Finishes />
        <Body skin={skin} lcd={screen} />
      </svg>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset element */}
      <svg class="keys" viewBox={viewBox} role="group" aria-label={`${profile.name} keys`} {...pointerHandlers(keys)}>
        <Keys profile={profile} keys={keys} />
        {part && skin.shape === "flip" && <Cover skin={skin} lid={part} />}
      </svg>
      <div
        class="screen"
        style={{
          left: px(skin.screen.x),
          top: px(skin.screen.y - top),
          width: px(screen.width * skin.screen.scale),
          height: px(screen.height * skin.screen.scale),
          transformOrigin: `0 ${px(skin.body.top - skin.screen.y)}`,
        }}
      >
        {children}
      </div>
    </div>
  );
}
