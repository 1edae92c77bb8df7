import { type Cause, inOrder, withoutExplained } from "../../lab/causes.ts";
import { planRoute, type Route } from "../../lab/explore/explore.ts";
import { nameOf, type Outcome, type Trial } from "../../lab/explore/Scout.ts";
import { healthiest } from "../../lab/healthyAt.ts";
import type { Study } from "../../lab/Lab.ts";
import type { DeviceReport, Entry, Report } from "../../lab/Report.ts";
import type { RunOptions } from "../../lab/Run.ts";
import { Surface } from "../../raster/Surface.ts";
import type { Progress } from "../Pool.ts";
import type { Game } from "./openGame.ts";
import type { Playing, PortPool } from "./tasks.ts";

// How a port is shared among the cores. The report is the same however many there are.

/** The search takes one trial at a time, so spare cores make those that it will probably ask for. */
export async function findRoute(
  pool: PortPool,
  game: Game,
  options: RunOptions,
  onTrial: (count: number) => void,
): Promise<Route> {
  const outcomes = new Map<string, Promise<Outcome | undefined>>();
  const ask = (trial: Trial) => {
    const outcome = outcomes.get(nameOf(trial)) ?? pool.run("trial", trial);
    outcomes.set(nameOf(trial), outcome);
    return outcome;
  };
  const plan = planRoute(game.suiteFor, game.profiles, options);
  let step = plan.next();
  for (let count = 1; !step.done; count++) {
    const [wanted, ...likely] = step.value;
    const outcome = ask(wanted);
    // A guess that fails matters only if it comes to be wanted.
    for (const trial of likely) if (pool.hasRoom) ask(trial).catch(() => {});
    step = plan.next(await outcome);
    onTrial(count);
  }
  return step.value;
}

/** Each job plays its phones from the launch, so the work is split no further than there are cores for. */
export async function compare(
  pool: PortPool,
  { profiles }: Game,
  playing: Playing,
  onProgress: Progress,
): Promise<{ devices: DeviceReport[] } & Pick<Report, "reach" | "notes">> {
  const [groups, alone]: [Study[][], typeof profiles] =
    pool.size === 1
      ? [[["screens", "keys", "play"]], []]
      : [pool.size === 2 ? [["screens", "keys"]] : [["screens"], ["keys"]], profiles];
  const shares = groups.map(() => 0);
  const hear = (index: number) => (share: number) => {
    shares[index] = share;
    if (Math.min(...shares) < 1) onProgress(Math.min(...shares));
  };
  const [together, apart] = await Promise.all([
    Promise.all(groups.map((studies, index) => pool.run("allPhones", { ...playing, studies }, hear(index)))),
    Promise.all(alone.map(({ id }) => pool.run("onePhone", { ...playing, device: id }))),
  ]);
  onProgress(1);

  const [{ runs, reach, blindSpots }] = together;
  const findings = withoutExplained([...together.flatMap((part) => part.findings), ...apart.flat()]);
  const devices = runs.map(({ endedAt, cover, pictures }, index) => ({
    profile: profiles[index],
    findings: inOrder(findings.filter(({ device }) => device === profiles[index].id)).map((finding, id) => {
      return { ...finding, id, picture: finding.picture && revive(finding.picture) };
    }),
    endedAt,
    cover: cover && revive(cover),
    pictures: pictures.map(({ time, picture }) => ({ time, picture: revive(picture) })),
  }));
  return { devices, reach, notes: blindSpots };
}

/** The moment of a cause's first finding, on the healthiest phone. */
export async function showHealthy(
  pool: PortPool,
  { script }: Playing,
  devices: readonly DeviceReport[],
  cause: Cause,
): Promise<Entry["healthy"]> {
  const profile = healthiest(devices, cause)?.profile;
  const picture = profile && (await pool.run("picture", { script, device: profile.id, time: cause.findings[0].time }));
  return picture && { profile, picture: revive(picture) };
}

/** Only its fields cross from another process. */
const revive = ({ width, height, pixels }: Surface) => new Surface(width, height, pixels);
