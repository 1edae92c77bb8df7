import type { Area } from "../../api/midp/device/Device.ts";
import { GAME_ACTIONS, type GameAction } from "../../api/midp/device/keys.ts";
import type { ProfileFields } from "./profileSchema.ts";

type Contradictions = Generator<[field: string, reason: string]>;

/** What is wrong with a profile in which each field, taken alone, is valid. */
export function* contradictionsIn(profile: ProfileFields): Contradictions {
  const { screen, switches, estimates } = profile;
  yield* inAreas("screen", screen, screen);
  for (const [index, change] of switches.entries()) {
    if (change.screen) yield* inAreas(`switches.${index}.screen`, change.screen, screen);
    else if (!change.call) yield [`switches.${index}`, 'a switch needs "call" or "screen"'];
  }
  if (screen.tint && screen.colors !== 2) yield ["screen.tint", "only a screen with 2 colours has a tint"];
  yield* inKeys(profile);
  yield* inSkin(profile);
  for (const [index, field] of estimates.entries()) {
    if (!hasField(profile, field)) yield [`estimates.${index}`, `this profile has no field "${field}"`];
  }
}

type Areas = Pick<ProfileFields["screen"], "canvas" | "fullCanvas" | "keypad">;

function* inAreas(path: string, areas: Areas, { width, height, touch }: ProfileFields["screen"]): Contradictions {
  for (const name of ["canvas", "fullCanvas", "keypad"] as const) {
    const area = areas[name];
    if (area && (area.x + area.width > width || area.y + area.height > height)) {
      yield [`${path}.${name}`, `does not fit on the ${width}×${height} LCD`];
    }
  }
  if (!areas.keypad) return;
  if (!touch) yield [`${path}.keypad`, "only a touch screen has a keypad on it; set screen.touch"];
  for (const name of ["canvas", "fullCanvas"] as const) {
    if (overlap(areas[name], areas.keypad)) yield [`${path}.keypad`, `overlaps ${name}`];
  }
}

function overlap(a: Area, b: Area): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function* inKeys({ keys, commands }: ProfileFields): Contradictions {
  const owners = new Map<number, string>();
  for (const [key, code] of Object.entries(keys.codes)) {
    if (code === 0) yield [`keys.codes.${key}`, "0 is not a key code"];
    if (owners.has(code)) yield [`keys.codes.${key}`, `"${owners.get(code)}" has the code ${code} too`];
    owners.set(code, key);
  }
  const actionsByCode = new Map<number, GameAction>();
  for (const action of Object.keys(GAME_ACTIONS) as GameAction[]) {
    const field = `keys.actions.${action}`;
    if (!keys.actions[action]?.length) yield [field, "every game action needs a key"];
    for (const key of keys.actions[action] ?? []) {
      const code = typeof key === "number" ? key : keys.codes[key];
      if (code === undefined) yield [field, `"${key}" is not in keys.codes`];
      else if (code === 0) yield [field, "0 is not a key code"];
      else if (actionsByCode.has(code))
        yield [field, `${JSON.stringify(key)} already gives ${actionsByCode.get(code)}`];
      else actionsByCode.set(code, action);
    }
  }
  if (!(commands.menuKey in keys.codes)) yield ["commands.menuKey", `"${commands.menuKey}" is not in keys.codes`];
}

function* inSkin({ screen, skin: { body, screen: place } }: ProfileFields): Contradictions {
  const [right, bottom] = [place.x + screen.width * place.scale, place.y + screen.height * place.scale];
  if (right > body.width || bottom > body.height) {
    yield ["skin.screen", `the LCD reaches to ${right}×${bottom}, beyond the ${body.width}×${body.height} skin.body`];
  }
}

/** The name of a system property has dots of its own, so the rest of a path may be one name. */
function hasField(value: unknown, path: string): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (Object.hasOwn(value, path)) return true;
  const [name, ...rest] = path.split(".");
  return Object.hasOwn(value, name) && hasField(Reflect.get(value, name), rest.join("."));
}
