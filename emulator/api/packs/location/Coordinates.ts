import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { atan2, cos, sin } from "../../../kernel/elementary.ts";
import { internal } from "../../../kernel/internal.ts";

const RADIANS = Math.PI / 180;
/** WGS 84. */
const EQUATOR_METRES = 6_378_137;
const FLATTENING = 1 / 298.257223563;

export class Coordinates {
  static readonly DD_MM_SS = 1;
  static readonly DD_MM = 2;

  readonly [internal] = {
    latitude: 0,
    longitude: 0,
    altitude: 0,
    horizontalAccuracy: Number.NaN,
    verticalAccuracy: Number.NaN,
  };

  constructor(latitude: number, longitude: number, altitude: number) {
    this.setLatitude(latitude);
    this.setLongitude(longitude);
    this.setAltitude(altitude);
  }

  getLatitude(): number {
    return this[internal].latitude;
  }

  getLongitude(): number {
    return this[internal].longitude;
  }

  getAltitude(): number {
    return this[internal].altitude;
  }

  setLatitude(degrees: number): void {
    if (!(Math.abs(degrees) <= 90)) throw new IllegalArgumentException(`${degrees} is not a latitude`);
    this[internal].latitude = degrees;
  }

  setLongitude(degrees: number): void {
    this[internal].longitude = checkLongitude(degrees);
  }

  setAltitude(metres: number): void {
    this[internal].altitude = metres;
  }

  azimuthTo(to: Coordinates): number {
    const { north, east, arc } = course(this, to);
    const { latitude } = this[internal];
    if (Math.abs(latitude) === 90) return latitude > 0 && to.getLatitude() < 90 ? 180 : 0;
    return arc === 0 ? 0 : Math.fround(atan2(east, north) / RADIANS + 360) % 360;
  }

  /** Lambert's formula, which corrects the arc on a sphere for the flattening. */
  distance(to: Coordinates): number {
    const { from, until, arc } = course(this, to);
    const squared = (value: number) => value * value;
    const [mean, half] = [(from + until) / 2, (until - from) / 2];
    const x = ((arc - sin(arc)) * squared(sin(mean) * cos(half))) / squared(cos(arc / 2));
    const y = ((arc + sin(arc)) * squared(cos(mean) * sin(half))) / squared(sin(arc / 2));
    return arc === 0 ? 0 : EQUATOR_METRES * (arc - (FLATTENING / 2) * (Math.min(x, Math.PI) + y));
  }
}

/** On the sphere of reduced latitudes. */
function course(start: Coordinates, end: Coordinates) {
  const [from, until] = [start, notNull(end, "the destination")].map(({ [internal]: { latitude } }) =>
    atan2((1 - FLATTENING) * sin(latitude * RADIANS), cos(latitude * RADIANS)),
  );
  const across = (end[internal].longitude - start[internal].longitude) * RADIANS;
  const east = cos(until) * sin(across);
  const north = cos(from) * sin(until) - sin(from) * cos(until) * cos(across);
  const arc = atan2(
    Math.sqrt(east * east + north * north),
    sin(from) * sin(until) + cos(from) * cos(until) * cos(across),
  );
  return { from, until, east, north, arc };
}

function checkLongitude(degrees: number): number {
  if (!(degrees >= -180 && degrees < 180)) throw new IllegalArgumentException(`${degrees} is not a longitude`);
  return degrees;
}

function format(degrees: number, style: number): string {
  if (style !== Coordinates.DD_MM_SS && style !== Coordinates.DD_MM)
    throw new IllegalArgumentException(`${style} is not a style`);
  const hasSeconds = style === Coordinates.DD_MM_SS;
  const [perLast, perDegree] = hasSeconds ? [1000, 3_600_000] : [100_000, 6_000_000];
  const ticks = Math.min(
    Math.round(Math.abs(checkLongitude(degrees)) * perDegree),
    180 * perDegree - (degrees > 0 ? 1 : 0),
  );
  const last = Math.floor(ticks / perLast);
  const sixtieths = (hasSeconds ? [Math.floor(last / 60), last] : [last]).map((count) =>
    `${count % 60}`.padStart(2, "0"),
  );
  const fraction = `.${`${perLast + (ticks % perLast)}`.slice(1)}`.replace(/\.?0*$/, "");
  return `${degrees < 0 ? "-" : ""}${[Math.floor(ticks / perDegree), ...sixtieths].join(":")}${fraction}`;
}

function parse(text: string): number {
  const match = /^(-?)(\d|[1-9]\d|1\d\d):([0-5]\d)(?:(\.\d{1,5})|:([0-5]\d(?:\.\d{1,3})?))?$/.exec(
    notNull(text, "the text"),
  );
  if (!match) throw new IllegalArgumentException(`"${text}" is not a coordinate`);
  const [, sign, degrees, minutes, fraction = 0, seconds = 0] = match;
  return checkLongitude((sign ? -1 : 1) * (+degrees + (+minutes + +fraction) / 60 + +seconds / 3600));
}

class QualifiedCoordinates extends Coordinates {
  constructor(latitude: number, longitude: number, altitude: number, horizontal: number, vertical: number) {
    super(latitude, longitude, altitude);
    this.setHorizontalAccuracy(horizontal);
    this.setVerticalAccuracy(vertical);
  }

  getHorizontalAccuracy(): number {
    return this[internal].horizontalAccuracy;
  }

  getVerticalAccuracy(): number {
    return this[internal].verticalAccuracy;
  }

  setHorizontalAccuracy(metres: number): void {
    this[internal].horizontalAccuracy = checkAccuracy(metres);
  }

  setVerticalAccuracy(metres: number): void {
    this[internal].verticalAccuracy = checkAccuracy(metres);
  }
}

function checkAccuracy(metres: number): number {
  if (metres < 0) throw new IllegalArgumentException("an accuracy cannot be negative");
  return metres;
}

declare({
  host: Coordinates,
  java: `class javax.microedition.location.Coordinates @api(jsr179)
    new(double, double, float)
    double getLatitude()
    double getLongitude()
    float getAltitude()
    void setLatitude(double)
    void setLongitude(double)
    void setAltitude(float)
    float azimuthTo(Coordinates)
    float distance(Coordinates)`,
  natives: { "static String convert(double, int)": format, "static double convert(String)": parse },
  saved: {
    version: 1,
    fields: {
      [internal]: {
        latitude: "finite",
        longitude: "finite",
        altitude: "number",
        horizontalAccuracy: "number",
        verticalAccuracy: "number",
      },
    },
  },
});

declare({
  host: QualifiedCoordinates,
  java: `class javax.microedition.location.QualifiedCoordinates extends Coordinates @api(jsr179)
    new(double, double, float, float, float)
    float getHorizontalAccuracy()
    float getVerticalAccuracy()
    void setHorizontalAccuracy(float)
    void setVerticalAccuracy(float)`,
});
