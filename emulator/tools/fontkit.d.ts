/** The little of fontkit that build-fonts.ts uses. The package has no types of its own. */
declare module "fontkit" {
  export function openSync(path: string): {
    unitsPerEm: number;
    hasGlyphForCodePoint(code: number): boolean;
    glyphForCodePoint(code: number): {
      advanceWidth: number;
      path: { commands: { command: string; args: number[] }[] };
    };
  };
}
