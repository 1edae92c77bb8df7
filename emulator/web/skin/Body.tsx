import type { Skin } from "../../handset/skin.ts";
import { Finished } from "./Finishes.tsx";
import { bodyOutline, outline, warp } from "./geometry.ts";
import type { Size } from "./layout.ts";

/** The share of the body's width that each side rail takes. */
const RAIL = 0.08;

/** Everything on a phone that does not move. */
export function Body({ skin: { body, screen, decorations }, lcd }: { skin: Skin; lcd: Size }) {
  const mirrored = decorations
    .filter(({ mirror }) => mirror)
    .map((shape) => ({ ...shape, x: body.width - shape.x - shape.width }));
  return (
    <>
      <Finished path={bodyOutline(body)} color={body.color} finish="rails" />
      <Finished path={bodyOutline(body, body.width * RAIL)} color={body.color} finish="matte" />
      {[...decorations, ...mirrored].map((shape) => (
        <Decoration key={shape} shape={shape} />
      ))}
      <rect
        class="screen-surround"
        x={screen.x - screen.margin}
        y={screen.y - screen.margin}
        width={lcd.width + 2 * screen.margin}
        height={lcd.height + 2 * screen.margin}
        rx={screen.margin / 2}
      />
    </>
  );
}

function Decoration({ shape }: { shape: Skin["decorations"][number] }) {
  const [x, y] = warp(shape, [shape.x + shape.width / 2, shape.y + shape.height / 2]);
  return (
    <>
      <Finished path={outline(shape)} color={shape.color} finish={shape.finish} />
      {shape.text && (
        <text class="engraving" x={x} y={y} font-size={shape.height * 0.72}>
          {shape.text}
        </text>
      )}
    </>
  );
}
