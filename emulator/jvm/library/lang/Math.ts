import type { HostTable } from "../../host/HostTable.ts";
import { d2l, type Long, lneg } from "../../runtime/longs.ts";

const INT_LIMIT = 2 ** 31;
const POWERS = ["static double exp(double)", "static double log(double)", "static double pow(double, double)"];

export const MATH: HostTable = {
  name: "java/lang/Math",
  host: Math,
  // JavaScript agrees with Java on all of these, down to NaN and the sign of zero.
  members: [
    ...["int", "float", "double"].flatMap((type) => [
      `static ${type} abs(${type})`,
      `static ${type} min(${type}, ${type})`,
      `static ${type} max(${type}, ${type})`,
    ]),
    ...["sin", "cos", "tan", "asin", "acos", "atan", "sqrt", "ceil", "floor"].map(
      (name) => `static double ${name}(double)`,
    ),
    "static double atan2(double, double)",
    ...POWERS,
  ],
  later: [...POWERS, "static int round(float)", "static long round(double)"],
  natives: {
    "static long abs(long)": (a: Long) => (a < 0 ? lneg(a) : a),
    "static long min(long, long)": (a: Long, b: Long) => (a < b ? a : b),
    "static long max(long, long)": (a: Long, b: Long) => (a > b ? a : b),
    "static double toRadians(double)": (degrees) => (degrees / 180) * Math.PI,
    "static double toDegrees(double)": (radians) => (radians * 180) / Math.PI,
    "static int round(float)": (value) => Math.max(-INT_LIMIT, Math.min(Math.round(value), INT_LIMIT - 1)),
    "static long round(double)": (value) => d2l(Math.round(value)),
  },
};
