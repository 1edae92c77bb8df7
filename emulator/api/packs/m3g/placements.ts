import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import type { Matrix } from "../../../raster/mesh/Look.ts";
import { product } from "../../../raster/mesh/matrices.ts";
import type { Node } from "./Node.ts";
import { VISIT_PIXELS } from "./Object3D.ts";
import { compositeOf } from "./Transformable.ts";

/** A node, with what it has from its ancestors. */
export interface Placed {
  readonly node: Node;
  readonly matrix: Matrix;
  readonly alpha: number;
}

/** The enabled nodes of a branch, depth first. `matrix` stands for the root's own transformation. */
export function placedUnder(root: Node, matrix: Matrix, flag: "isRendered" | "isPickable"): Placed[] {
  const placed: Placed[] = [];
  const waiting = root[internal][flag] ? [{ node: root, matrix, alpha: root[internal].alphaFactor }] : [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    placed.push(next);
    for (const node of next.node[internal].children.toReversed()) {
      if (!node[internal][flag]) continue;
      waiting.push({
        node,
        matrix: product(next.matrix, compositeOf(node)),
        alpha: next.alpha * node[internal].alphaFactor,
      });
    }
  }
  charge("blend", VISIT_PIXELS * placed.length);
  return placed;
}
