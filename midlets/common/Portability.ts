/** The habits that let a game run on any phone. A game can give each one up, to show what then breaks. */
export interface Portability {
  /** The size to lay out for, whatever the screen. With null, the Canvas is asked. */
  readonly fixedSize: { readonly width: number; readonly height: number } | null;
  /** The only codes that count as soft keys. With null, every maker's do, and MIDP 1.0 phones get Commands. */
  readonly fixedSoftKeys: { readonly left: number; readonly right: number } | null;
  readonly pausesWhenHidden: boolean;
}

export const PORTABLE: Portability = { fixedSize: null, fixedSoftKeys: null, pausesWhenHidden: true };
