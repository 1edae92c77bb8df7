/** One method of nearly 64 KB, with a loop too long for a short jump, which sleeps here and there. */
export function generateSources() {
  const steps = Array.from({ length: 1980 }, (_, n) => {
    return `if ((x & ${1 << (n % 7)}) == 0) x = x * 31 + ${n}; else x ^= ${n % 400 === 0 ? "nap(x)" : "x >> 3"};`;
  });
  const source = `public class Main {
    static int nap(int x) throws Exception { Thread.sleep(1); return x >>> 5; }
    public static void main(String[] args) throws Exception {
      for (int turn = 0, x = 1; turn < 3; turn++) { ${steps.join("\n")} System.out.println(x); }
    }
  }`;
  return { "Main.java": source };
}
