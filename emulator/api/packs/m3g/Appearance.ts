import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { MOST_LAYERS } from "../../../raster/mesh/layout.ts";
import { indexIn } from "./arguments.ts";
import type { CompositingMode } from "./CompositingMode.ts";
import type { Fog } from "./Fog.ts";
import type { Material } from "./Material.ts";
import { addFields, Object3D, type Object3DState, references } from "./Object3D.ts";
import type { PolygonMode } from "./PolygonMode.ts";
import type { Texture2D } from "./Texture2D.ts";

export interface AppearanceState extends Object3DState {
  layer: number;
  compositingMode: CompositingMode | null;
  polygonMode: PolygonMode | null;
  material: Material | null;
  fog: Fog | null;
  textures: (Texture2D | null)[];
}

const TOP_LAYER = 63;

export class Appearance extends Object3D {
  /** @internal */
  declare readonly [internal]: AppearanceState;

  constructor() {
    super();
    addFields<Appearance>(this, {
      layer: 0,
      compositingMode: null,
      polygonMode: null,
      material: null,
      fog: null,
      textures: new Array(MOST_LAYERS).fill(null),
    });
  }

  /** @internal */
  [references](): readonly (Object3D | null)[] {
    const { compositingMode, polygonMode, fog, material, textures } = this[internal];
    return [compositingMode, polygonMode, fog, material, ...textures];
  }

  setLayer(layer: number): void {
    if (Math.abs(layer) > TOP_LAYER) throw new IndexOutOfBoundsException(`there is no layer ${layer}`);
    this[internal].layer = layer | 0;
  }

  getLayer(): number {
    return this[internal].layer;
  }

  setFog(fog: Fog | null): void {
    this[internal].fog = fog ?? null;
  }

  getFog(): Fog | null {
    return this[internal].fog;
  }

  setPolygonMode(polygonMode: PolygonMode | null): void {
    this[internal].polygonMode = polygonMode ?? null;
  }

  getPolygonMode(): PolygonMode | null {
    return this[internal].polygonMode;
  }

  setCompositingMode(compositingMode: CompositingMode | null): void {
    this[internal].compositingMode = compositingMode ?? null;
  }

  getCompositingMode(): CompositingMode | null {
    return this[internal].compositingMode;
  }

  setMaterial(material: Material | null): void {
    this[internal].material = material ?? null;
  }

  getMaterial(): Material | null {
    return this[internal].material;
  }

  setTexture(index: number, texture: Texture2D | null): void {
    this[internal].textures[indexIn(index, MOST_LAYERS, "texture unit")] = texture ?? null;
  }

  getTexture(index: number): Texture2D | null {
    return this[internal].textures[indexIn(index, MOST_LAYERS, "texture unit")];
  }
}

declare({
  host: Appearance,
  java: `class javax.microedition.m3g.Appearance extends Object3D @api(jsr184)
    new()
    void setLayer(int)
    int getLayer()
    void setFog(Fog)
    Fog getFog()
    void setPolygonMode(PolygonMode)
    PolygonMode getPolygonMode()
    void setCompositingMode(CompositingMode)
    CompositingMode getCompositingMode()
    void setMaterial(Material)
    Material getMaterial()
    void setTexture(int, Texture2D)
    Texture2D getTexture(int)`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        layer: "int",
        compositingMode: "CompositingMode|null",
        polygonMode: "PolygonMode|null",
        material: "Material|null",
        fog: "Fog|null",
        textures: "List<Texture2D|null>",
      },
    },
    check: ({ [internal]: { textures } }) => textures.length === MOST_LAYERS,
  },
});
