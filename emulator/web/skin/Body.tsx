import type { Skin } from "../../handset/profile/skin.ts";
import { Finished } from "./Finishes.tsx";
import { inset, outline, warp } from "./geometry.ts";
import type { Size } from "./layout.ts";
import { type Decoration, layersOf } from "./movingPart.ts";

/** All of a phone but its keys. The half with the screen is a group of its own, so that the two can move apart. */
export function Body({ skin, lcd }: { skin: Skin; lcd: Size }) {
  const { body, screen } = skin;
  const [behind, moving, before] = layersOf(skin).map((shapes) => {
    const mirrored = shapes
      .filter(({ mirror }) => mirror)
      .map((shape) => ({ ...shape, x: body.width - shape.x - shape.width }));
    return [...shapes, ...mirrored].map((shape) => (
      <Shape key={shape} shape={shape} side={shape.x < body.width / 2 ? "left" : "right"} />
    ));
  });
  const shell = { ...body, x: 0, y: body.top, height: body.height - body.top, bend: 0 };
  return (
    <>
      <g class="lower">
        <Finished path={outline(shell)} color={body.color} finish="rails" />
        <Finished
          path={outline(inset(shell, body.rail, Math.min(body.rail, 5)))}
          color={body.face ?? body.color}
          finish="matte"
        />
        {behind}
      </g>
      <g class="upper">
        {moving}
        <rect
          class="screen-surround"
          x={screen.x - screen.margin}
          y={screen.y - screen.margin}
          width={lcd.width * screen.scale + 2 * screen.margin}
          height={lcd.height * screen.scale + 2 * screen.margin}
          rx={screen.margin / 2}
        />
      </g>
      <g class="lower">{before}</g>
    </>
  );
}

function Shape({ shape, side }: { shape: Decoration; side: string }) {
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
