import { Random } from "../../../api/cldc/util/Random.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { throwableTable } from "../lang/throwables.ts";
import { CALENDAR } from "./Calendar.ts";
import { EmptyStackException, NoSuchElementException } from "./exceptions.ts";
import { HASHTABLE, HashtableEnumerator } from "./Hashtable.ts";
import { TIME } from "./time.ts";
import { STACK, VECTOR, VectorEnumerator } from "./Vector.ts";

const ENUMERATING = ["boolean hasMoreElements()", "Object nextElement()"];
const ENUMERATOR = { implements: ["Enumeration"], members: ENUMERATING };

export const UTIL: readonly HostTable[] = [
  { name: "java/util/Enumeration", isInterface: true, members: ENUMERATING },
  { name: "java/util/VectorEnumerator", host: VectorEnumerator, ...ENUMERATOR },
  { name: "java/util/HashtableEnumerator", host: HashtableEnumerator, ...ENUMERATOR },
  VECTOR,
  STACK,
  HASHTABLE,
  {
    name: "java/util/Random",
    host: Random,
    members: [
      ...["new()", "new(long)", "void setSeed(long)", "int nextInt()", "int nextInt(int)"],
      ...["long nextLong()", "float nextFloat()", "double nextDouble()"],
    ],
    overridable: ["int next(int)"],
  },
  CALENDAR,
  ...TIME,
  throwableTable(EmptyStackException),
  throwableTable(NoSuchElementException),
];
