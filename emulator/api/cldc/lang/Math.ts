import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { d2l, type Long, lneg } from "../../../jvm/runtime/longs.ts";
import * as elementary from "../../../kernel/elementary.ts";

const INT_LIMIT = 2 ** 31;

const { abs, min, max, sqrt, ceil, floor, E, PI } = Math;

// JavaScript agrees with Java on these, down to NaN and the sign of zero.
declare({
  host: { ...{ abs, min, max, sqrt, ceil, floor, E, PI }, ...elementary },
  java: `final class java.lang.Math @pure
    static int abs(int)
    static int min(int, int)
    static int max(int, int)
    static float abs(float)
    static float min(float, float)
    static float max(float, float)
    static double abs(double)
    static double min(double, double)
    static double max(double, double)
    static double sin(double)
    static double cos(double)
    static double tan(double)
    static double asin(double)
    static double acos(double)
    static double atan(double)
    static double sqrt(double)
    static double ceil(double)
    static double floor(double)
    static double atan2(double, double)
    static double exp(double) @api(Java SE)
    static double log(double) @api(Java SE)
    static double pow(double, double) @api(Java SE)`,
  natives: {
    "static long abs(long)": (a: Long) => (a < 0 ? lneg(a) : a),
    "static long min(long, long)": (a: Long, b: Long) => (a < b ? a : b),
    "static long max(long, long)": (a: Long, b: Long) => (a > b ? a : b),
    "static double toRadians(double)": (degrees) => (degrees / 180) * Math.PI,
    "static double toDegrees(double)": (radians) => (radians * 180) / Math.PI,
    "static int round(float) @api(Java SE)": (value) =>
      Math.max(-INT_LIMIT, Math.min(Math.round(value), INT_LIMIT - 1)),
    "static long round(double) @api(Java SE)": (value) => d2l(Math.round(value)),
  },
});
