import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";

/** For each wish: its getter, its setter, and what it is at first. */
const WISHES = [
  ["getHorizontalAccuracy", "setHorizontalAccuracy", 0],
  ["getVerticalAccuracy", "setVerticalAccuracy", 0],
  ["getPreferredResponseTime", "setPreferredResponseTime", 0],
  ["getPreferredPowerConsumption", "setPreferredPowerConsumption", 0],
  ["isAllowedToCost", "setCostAllowed", true],
  ["isSpeedAndCourseRequired", "setSpeedAndCourseRequired", false],
  ["isAltitudeRequired", "setAltitudeRequired", false],
  ["isAddressInfoRequired", "setAddressInfoRequired", false],
] as const;

class Criteria {
  static readonly NO_REQUIREMENT = 0;
  static readonly POWER_USAGE_LOW = 1;
  static readonly POWER_USAGE_MEDIUM = 2;
  static readonly POWER_USAGE_HIGH = 3;

  readonly [internal] = Int32Array.from(WISHES, ([, , first]) => Number(first));
}

const accessors = WISHES.flatMap(([getter, setter, first], index) => {
  const type = typeof first === "boolean" ? "boolean" : "int";
  return [
    [`${type} ${getter}()`, (self: Criteria) => self[internal][index]],
    [
      `void ${setter}(${type})`,
      (self: Criteria, value: number | boolean) => void self[internal].set([Number(value)], index),
    ],
  ];
});

declare({
  host: Criteria,
  java: `class javax.microedition.location.Criteria @api(jsr179)
    new()`,
  natives: Object.fromEntries(accessors),
  saved: { version: 1, fields: { [internal]: "Int32Array" }, check: (self) => self[internal].length === WISHES.length },
});
