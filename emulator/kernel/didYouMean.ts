const MAX_SUGGESTIONS = 3;

/** ` (did you mean run?)`, to follow a name that is not among the `known`. Empty if none of them is near it. */
export function didYouMean(name: string, known: readonly string[]): string {
  const typed = name.toLowerCase();
  const slips = known.map((candidate) => slipsFrom(candidate.toLowerCase(), typed));
  const fewest = Math.min(...slips, Math.max(1, typed.length / 3));
  const nearest = known.filter((_, index) => slips[index] <= fewest);
  return nearest.length > 0 && nearest.length <= MAX_SUGGESTIONS ? ` (did you mean ${nearest.join(" or ")}?)` : "";
}

/** How many characters were added, dropped, changed or swapped. A part of a name, such as `6300`, is half a slip. */
function slipsFrom(name: string, typed: string): number {
  if (name === typed) return 0;
  if (typed.length < 2 || typed.length > 2 * name.length) return Infinity;
  if (typed.length > 2 && name.includes(typed)) return 0.5;
  const rows = [Array.from({ length: typed.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= name.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= typed.length; j++) {
      const isSwap = i > 1 && name[i - 1] === typed[j - 2] && name[i - 2] === typed[j - 1];
      const changed = isSwap ? rows[i - 2][j - 2] + 1 : rows[i - 1][j - 1] + Number(name[i - 1] !== typed[j - 1]);
      rows[i][j] = Math.min(changed, rows[i - 1][j] + 1, rows[i][j - 1] + 1);
    }
  }
  return rows[name.length][typed.length];
}
