import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { MOST_LAYERS } from "../../../raster/mesh/layout.ts";
import { fillIn, indexIn, type Room } from "./arguments.ts";
import type { Node } from "./Node.ts";

/** What a ray met. */
export interface Hit {
  readonly node: Node | null;
  readonly submesh: number;
  readonly distance: number;
  readonly normal: readonly number[];
  /** s and t for each texture unit in turn. */
  readonly coordinates: readonly number[];
  /** The origin, and then the direction. */
  readonly ray: readonly number[];
}

export class RayIntersection {
  /** @internal */
  [internal]: Hit = {
    node: null,
    submesh: 0,
    distance: 0,
    normal: [0, 0, 1],
    coordinates: new Array(2 * MOST_LAYERS).fill(0),
    ray: [0, 0, 0, 0, 0, 1],
  };

  getIntersected(): Node | null {
    return this[internal].node;
  }

  getRay(ray: Room): void {
    fillIn(ray, this[internal].ray);
  }

  getDistance(): number {
    return this[internal].distance;
  }

  getSubmeshIndex(): number {
    return this[internal].submesh;
  }

  getTextureS(index: number): number {
    return this[internal].coordinates[2 * indexIn(index, MOST_LAYERS, "texture unit")];
  }

  getTextureT(index: number): number {
    return this[internal].coordinates[2 * indexIn(index, MOST_LAYERS, "texture unit") + 1];
  }

  getNormalX(): number {
    return this[internal].normal[0];
  }

  getNormalY(): number {
    return this[internal].normal[1];
  }

  getNormalZ(): number {
    return this[internal].normal[2];
  }
}

declare({
  host: RayIntersection,
  java: `class javax.microedition.m3g.RayIntersection @api(jsr184)
    new()
    Node getIntersected()
    void getRay(float[])
    float getDistance()
    int getSubmeshIndex()
    float getTextureS(int)
    float getTextureT(int)
    float getNormalX()
    float getNormalY()
    float getNormalZ()`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        node: "Node|null",
        submesh: "count",
        distance: "number",
        normal: "List<number>",
        coordinates: "List<number>",
        ray: "List<number>",
      },
    },
  },
});
