import { apisOf } from "../../api/midp/device/apis.ts";
import { levelsStatedBy } from "../../api/midp/midlet/installation.ts";
import { isProvided, PACKS } from "../../api/packs/index.ts";
import { keyCodesIn } from "../../suite/jar/classFacts.ts";
import { guessScreen } from "../../suite/jar/guessScreen.ts";
import type { Size } from "../../suite/jar/imageSize.ts";
import type { JarContents } from "../../suite/jar/readJar.ts";
import { studyJar } from "../../suite/jar/studyJar.ts";
import type { Profile } from "./Profile.ts";
import { DEFAULT_DEVICE } from "./profiles.ts";

export interface Suggestion {
  readonly profile: Profile;
  /** At least one sentence. */
  readonly reasons: string[];
}

/** Something that a JAR asks of a phone. */
interface Wish {
  readonly reason: string;
  /** How badly a phone fails it. */
  cost(profile: Profile): number;
}

/** A game that is cut off or deaf to its keys is unplayable. A limit that is passed matters only in strict mode. */
const COST = {
  level: 60,
  keys: 40,
  api: 20,
  limit: 8,
  oddKeypad: 5,
  optionalApi: 2,
  croppedScreen: 300,
  spareScreen: 60,
};
/** A 3D game is nothing without its engine, so that outweighs all else. */
const API_COSTS: Readonly<Record<string, number>> = {
  "MIDP 2.0": COST.level,
  "CLDC 1.1": COST.limit,
  ...{ jsr184: 1000, "mascot-3d": 1000, "motorola-3d": 1000 },
};
/** The commonest screen of the later phones: a game that says nothing of its size is likeliest to fit it. */
const ROOMY: Size = { width: 240, height: 320 };

/** The handset that suits a JAR best: the default one, unless something in the JAR speaks for another. */
export function suggestHandset(contents: JarContents, profiles: readonly Profile[]): Suggestion {
  const usual = profiles.find(({ id }) => id === DEFAULT_DEVICE) ?? profiles[0];
  const wishes = [
    screenWish(contents),
    keysWish(contents, profiles),
    ...platformWishes(contents),
    sizeWish(contents, usual),
  ].filter((wish) => !!wish);
  const [{ profile }] = profiles
    .map((profile) => ({
      profile,
      cost: wishes.reduce((sum, wish) => sum + wish.cost(profile), hasOddKeypad(profile) ? COST.oddKeypad : 0),
    }))
    .sort((a, b) => a.cost - b.cost || inOrderOfPreference(a.profile, b.profile));

  const isReason = (wish: Wish) =>
    profile === usual ? wish.cost(profile) === 0 : wish.cost(profile) < wish.cost(usual);
  const reasons = wishes.filter(isReason).map(({ reason }) => reason);
  return { profile, reasons: reasons.length > 0 ? reasons : ["Nothing in it asks for another model."] };
}

const hasOddKeypad = ({ keys }: Profile) => keys.codes["5"] !== "5".charCodeAt(0);

function inOrderOfPreference(a: Profile, b: Profile): number {
  return (
    Number(b.id === DEFAULT_DEVICE) - Number(a.id === DEFAULT_DEVICE) ||
    Number(!a.shortlisted) - Number(!b.shortlisted) ||
    misfit(ROOMY, a.screen) - misfit(ROOMY, b.screen) ||
    b.limits.heap - a.limits.heap
  );
}

function misfit(wanted: Size, offered: Size): number {
  const shared = Math.min(wanted.width, offered.width) * Math.min(wanted.height, offered.height);
  const shareLost = ({ width, height }: Size) => 1 - shared / (width * height);
  return COST.croppedScreen * shareLost(wanted) + COST.spareScreen * shareLost(offered);
}

function screenWish(contents: JarContents): Wish | undefined {
  const guess = guessScreen(contents);
  if (!guess) return undefined;
  const areasOf = ({ screen }: Profile) => [screen.canvas, screen.fullCanvas, ...(guess.isStated ? [screen] : [])];
  // A few spare rows are no reason to change phones.
  const isNear = ({ width, height }: Size) =>
    width === guess.width && height >= guess.height && height < guess.height * 1.2;
  return {
    reason: guess.reason,
    cost: (profile) => Math.min(...areasOf(profile).map((area) => (isNear(area) ? 0 : misfit(guess, area)))),
  };
}

function keysWish({ classes }: JarContents, profiles: readonly Profile[]): Wish | undefined {
  const codes = new Set(classes.all().flatMap(keyCodesIn));
  // From -1 to -4 the makers disagree, and one's directions are another's soft keys, so directions count last.
  const bySoftKeys = ({ keys: { codes: own } }: Profile) =>
    [own.soft1, own.soft2, own.fire].some((code = 0) => code < -4 && codes.has(code));
  const byDirections = ({ keys: { codes: own } }: Profile) =>
    [own.left, own.right].every((code = 0) => codes.has(code));
  const isKnown = [bySoftKeys, byDirections].find((test) => profiles.some(test));
  return isKnown && { reason: "It looks for this phone's key codes.", cost: (one) => (isKnown(one) ? 0 : COST.keys) };
}

function sizeWish({ size }: JarContents, usual: Profile): Wish | undefined {
  const cost = ({ limits }: Profile) => (size > (limits.jar ?? Infinity) ? COST.limit : 0);
  const reason = `At ${Math.ceil(size / 1024)} KB, it is too big for the ${usual.name}.`;
  return cost(usual) > 0 ? { reason, cost } : undefined;
}

function platformWishes(contents: JarContents): Wish[] {
  const { apis, floatingPoint } = studyJar(contents);
  const needing = (api: string, reason: string, cost: number): Wish => ({
    reason,
    cost: ({ platform }) => ([...apisOf(platform)].some((own) => own === api) ? 0 : cost),
  });
  const used = apis.flatMap(({ api, title, names, isProbed }) =>
    api && !isProbed ? [{ api, reason: `It uses ${names[0]}, from ${title}.` }] : [],
  );
  const stated = levelsStatedBy(contents.attributes).map((api) => ({ api, reason: `Its descriptor asks for ${api}.` }));
  const floats = floatingPoint ? [{ api: "CLDC 1.1", reason: "It uses floating point." }] : [];
  // The last reason given for an API is the one that is kept.
  const reasons = new Map<string, string>([...stated, ...used, ...floats].map(({ api, reason }) => [api, reason]));
  // A game that asks first runs without the API, but loses a feature. For a maker's own, it has another way to do the same.
  const optional = apis.flatMap(({ api, title, isProbed }) =>
    isProbed && api?.startsWith("jsr") && PACKS.some((pack) => pack.api === api && isProvided(pack))
      ? [needing(api, `It can use ${title}.`, COST.optionalApi)]
      : [],
  );
  return [...[...reasons].map(([api, reason]) => needing(api, reason, API_COSTS[api] ?? COST.api)), ...optional];
}
