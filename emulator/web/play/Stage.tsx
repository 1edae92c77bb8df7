import { signal, useComputed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { keepFocus } from "../shell/IconButton.tsx";
import { Lcd } from "../skin/Lcd.tsx";
import { type Layout, layOut } from "../skin/layout.ts";
import { movingPartOf } from "../skin/movingPart.ts";
import { PhoneSkin } from "../skin/PhoneSkin.tsx";
import { useEffects } from "../skin/useEffects.ts";
import { useRoom } from "../skin/useRoom.ts";
import type { Seat } from "./Seat.ts";

/** The phone, as large as the page allows. */
export function Stage({ seat, zoomed }: { seat: Seat; zoomed: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  const room = useRoom(element);
  const classes = useEffects(seat.effects, seat.settings);
  const glow = useComputed(() =>
    Object.entries(seat.effects.lights.value)
      .map(([side, color]) => `--${side}-light:${color}`)
      .join(";"),
  );
  const { flip, skin } = seat.profile;
  // No MIDlet hears of a slide, so the phone is not told.
  const isSlidShut = useMemo(() => signal(false), [skin]);
  const isClosed = flip ? seat.isClosed.value : isSlidShut.value;
  const toggle = () => {
    if (flip) seat.toggleFlip();
    else isSlidShut.value = !isClosed;
  };
  return (
    <div class={classes} style={glow} ref={element}>
      {room && <Arrangement seat={seat} layout={layOut(seat.profile, room, zoomed)} isClosed={isClosed} />}
      {(flip || (skin.shape === "slider" && movingPartOf(skin))) && (
        <button type="button" class="button flip" onClick={toggle} onMouseDown={keepFocus}>
          {isClosed ? "Open" : "Close"} {flip ? "flip" : "slide"}
        </button>
      )}
    </div>
  );
}

/** What an `Lcd` needs to be the screen of this phone. */
export function lcdOf(seat: Seat) {
  const size = seat.profile.screen;
  const isClickable = size.touch || !seat.game.value;
  return { size, frame: seat.frame, onTouch: isClickable ? seat.touch.bind(seat) : undefined };
}

function Arrangement({ seat, layout, isClosed }: { seat: Seat; layout: Layout; isClosed: boolean }) {
  const { profile, keys } = seat;
  const lcd = lcdOf(seat);
  const top = layout.type === "stacked" ? layout.keysTop : 0;
  return (
    <div class={`arrangement ${layout.type}`} style={{ "--body": profile.skin.body.face ?? profile.skin.body.color }}>
      <PhoneSkin profile={profile} keys={keys} scale={layout.skinScale} top={top} isClosed={isClosed}>
        {layout.type !== "stacked" && <Lcd label="Phone screen" {...lcd} scale={layout.lcdScale} />}
      </PhoneSkin>
      {layout.type !== "phone" && (
        <div class="zoom">
          <Lcd label="Enlarged screen" {...lcd} scale={layout.zoomScale} />
        </div>
      )}
    </div>
  );
}
