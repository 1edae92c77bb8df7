import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { HEAP } from "../../midp/Heap.ts";
import { checkRange } from "../common/effects.ts";
import type { ActionTable } from "./ActionTable.ts";
import type { Bitmap } from "./engine/Bitmap.ts";
import { addFigure } from "./engine/figures.ts";
import { Model } from "./engine/Model.ts";
import type { Scene } from "./engine/Scene.ts";
import { type FileSource, fileOf } from "./files.ts";
import { Texture } from "./Texture.ts";

export class Figure {
  private model: Model | undefined;
  private moves: Int32Array = new Int32Array(0);
  private patterns = 0;
  private textures: readonly Texture[] = [];
  /** It stands in for the first of the textures. */
  private selected: Texture | null = null;

  constructor(source: FileSource) {
    this.model = new Model(fileOf(source));
    HEAP.current().allocateArray(this.model.unpackedBytes);
  }

  setPosture(table: ActionTable, action: number, frame: number): void {
    const { moves, pattern } = notNull(table, "the action table").motionWith(action).postureAt(action, frame);
    this.moves = moves;
    this.patterns = pattern ?? this.patterns;
  }

  getTexture(): Texture | null {
    return this.selected;
  }

  setTexture(given: Texture | readonly Texture[]): void {
    const isOne = notNull(given, "the texture") instanceof Texture;
    const textures = [given].flat().map((texture) => Texture.checked(texture, "a model"));
    if (textures.length === 0) throw new IllegalArgumentException("the array has no textures");
    this.textures = textures;
    this.selected = isOne ? textures[0] : null;
  }

  getNumTextures(): number {
    return this.textures.length;
  }

  selectTexture(index: number): void {
    this.selected = this.textures[checkRange(index, 0, this.textures.length - 1, "the texture's index")];
  }

  getNumPattern(): number {
    return this.model?.shape.patternCount ?? 0;
  }

  setPattern(patterns: number): void {
    this.patterns = patterns;
  }

  dispose(): void {
    this.model = undefined;
  }

  /** @internal In the order in which the model numbers them. */
  get shownTextures(): Texture[] {
    return this.textures.map((texture, index) => (index === 0 && this.selected) || texture);
  }

  /** @internal */
  addTo(scene: Scene, textures: readonly (Bitmap | undefined)[]): void {
    const { model, moves, patterns } = this;
    if (model) addFigure(scene, { shape: model.shape, moves, patterns, textures });
  }
}

/** What Motorola's class has too. */
export const FIGURE_MEMBERS = `new(byte[])
    new(String) throws IOException
    void setPosture(ActionTable, int, int)
    void setTexture(Texture)`;

declare({
  host: Figure,
  java: `class com.mascotcapsule.micro3d.v3.Figure @api(mascot-3d)
    ${FIGURE_MEMBERS}
    void setTexture(Texture[])
    Texture getTexture()
    int getNumTextures()
    void selectTexture(int)
    int getNumPattern()
    void setPattern(int)
    void dispose()`,
  saved: {
    version: 1,
    fields: {
      model: "MascotModel?",
      moves: "Int32Array",
      patterns: "int",
      textures: "List<com.mascotcapsule.micro3d.v3.Texture>",
      selected: "com.mascotcapsule.micro3d.v3.Texture|null",
    },
  },
});
