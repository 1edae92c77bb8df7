/** A gradient of white (positive) and black (negative) opacities, each at a percentage of the way along. */
type Shading = Record<number, number>;

const RAILS: Shading = { 0: -0.5, 1: 0.03, 3: 0.17, 6: 0.02, 9: -0.3, 91: -0.3, 94: 0.01, 97: 0.11, 99: 0, 100: -0.5 };
const MATTE: Shading = { 0: 0.06, 30: 0, 31: -0.01, 100: -0.22 };
const SATIN: Shading = { 0: 0.3, 22: 0.11, 60: 0, 61: -0.01, 100: -0.2 };
const GLOSS: Shading = { 0: 0.13, 41: 0.03, 42: -0.1, 100: -0.3 };
const METAL: Shading = { 0: 0.85, 45: 0.12, 55: -0.01, 100: -0.3 };
const DOME: Shading = { 0: 0.95, 45: 0.1, 55: -0.02, 100: -0.55 };

function stops(shading: Shading) {
  return Object.entries(shading).map(([at, light]) => (
    <stop key={at} offset={`${at}%`} stop-color={light < 0 ? "#000" : "#fff"} stop-opacity={Math.abs(light)} />
  ));
}

/** Light and shade to lay over a flat colour. They hold no colour themselves, so they suit every phone. */
export function Finishes() {
  return (
    <defs>
      <linearGradient id="finish-rails">{stops(RAILS)}</linearGradient>
      <linearGradient id="finish-matte" x2="0" y2="1">
        {stops(MATTE)}
      </linearGradient>
      <linearGradient id="finish-satin" x2="0" y2="1">
        {stops(SATIN)}
      </linearGradient>
      <linearGradient id="finish-gloss" x2="0.8" y2="1">
        {stops(GLOSS)}
      </linearGradient>
      <linearGradient id="finish-metal" x2="0.08" y2="1">
        {stops(METAL)}
      </linearGradient>
      <radialGradient id="finish-dome" cx="0.4" cy="0.3" r="0.75">
        {stops(DOME)}
      </radialGradient>
      <pattern id="finish-ribbed" width="8" height="5" patternUnits="userSpaceOnUse">
        <path d="M0 0h8v2.4H0z" opacity="0.8" />
        <path d="M0 2.4h8v.7H0z" fill="#fff" opacity="0.2" />
      </pattern>
    </defs>
  );
}

/** A shape in a colour, with one of the finishes over it. */
export function Finished({ path, color, finish }: { path: string; color: string; finish: string }) {
  return (
    <>
      <path d={path} fill={color} />
      <path d={path} fill={`url(#finish-${finish})`} class={`finish-${finish}`} />
    </>
  );
}
