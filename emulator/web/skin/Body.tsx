import type { Skin } from "../../handset/profile/skin.ts";
import { Finished } from "./Finishes.tsx";
import { inset, outline, warp } from "./geometry.ts";
import type { Size } from "./layout.ts";

/** Everything on a phone that does not move. */
export function Body({ skin: { body, screen, decorations }, lcd }: { skin: Skin; lcd: Size }) {
  const mirrored = decorations
    .filter(({ mirror }) => mirror)
    .map((shape) => ({ ...shape, x: body.width - shape.x - shape.width }));
  const shell = { ...body, x: 0, y: body.top, height: body.height - body.top, bend: 0 };
  return (
    <>
      <Finished path={outline(shell)} color={body.color} finish="rails" />
      <Finished
        path={outline(inset(shell, body.rail, Math.min(body.rail, 5)))}
        color={body.face ?? body.color}
        finish="matte"
      />
      {[...decorations, ...mirrored].map((shape) => (
        <Decoration key={shape} shape={shape} side={shape.x < body.width / 2 ? "left" : "right"} />
      ))}
      <rect
        class="screen-surround"
        x={screen.x - screen.margin}
        y={screen.y - screen.margin}
        width={lcd.width * screen.scale + 2 * screen.margin}
        height={lcd.height * screen.scale + 2 * screen.margin}
        rx={screen.margin / 2}
      />
    </>
  );
}

function Decoration({ shape, side }: { shape: Skin["decorations"][number]; side: string }) {
  const [x, y] = warp(shape, [shape.x + shape.width / 2, shape.y + shape.height / 2]);
  const isPrint = shape.finish === "print";
  return (
    <>
      {!isPrint && <Finished path={outline(shape)} color={shape.color} finish={shape.finish} />}
      {shape.light && <path class="light" d={outline(shape)} style={`color:var(--${side}-light,#0000)`} />}
      {shape.text && (
        <text class="engraving" x={x} y={y} font-size={shape.height * 0.72} fill={isPrint ? shape.color : "#000b"}>
          {shape.text}
        </text>
      )}
    </>
  );
}
