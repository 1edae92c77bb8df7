/** A finger on a touch screen, placed in Canvas pixels. */
export function fingerOn(handset) {
  const send = (type) => (x, y) => handset.send({ type, x: handset.canvas.x + x, y: handset.canvas.y + y });
  const [down, move, up] = ["pointerDown", "pointerMove", "pointerUp"].map(send);
  const tap = (x, y) => {
    down(x, y);
    up(x, y);
    handset.advance(100);
  };
  return { down, move, up, tap };
}
