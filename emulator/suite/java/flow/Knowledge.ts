/**
 * What is certain at a point in the code, with a bit for each variable that was declared with no value. Where no run
 * can get to, everything is: so joining paths is an `&`.
 */
export interface Knowledge {
  readonly assigned: bigint;
  readonly unassigned: bigint;
}

export const NOWHERE: Knowledge = { assigned: -1n, unassigned: -1n };

export const join = (one: Knowledge, other: Knowledge): Knowledge =>
  one === other ? one : { assigned: one.assigned & other.assigned, unassigned: one.unassigned & other.unassigned };
