// Random expressions and control flow over all the types, with sleeps sprinkled in. To try other programs than the
// committed ones: `JAVA_SEEDS=100-600 npm run java -- generated`.

const LITERALS = {
  int: ["0", "1", "-1", "7", "33", "65537", "0x7fffffff", "0x80000000"],
  long: ["0L", "-3L", "4294967296L", "9007199254740991L", "-9007199254740993L", "0x8000000000000000L"],
  float: ["0f", "-0f", "0.1f", "-2.5f", "3e38f", "16777216f"],
  double: ["0d", "-0d", "0.3", "-7.5", "1e300", "9.3e18"],
  byte: ["(byte) -128", "(byte) 5"],
  char: ["'a'", "(char) 65535"],
  short: ["(short) -300", "(short) 32767"],
};
const TYPES = Object.keys(LITERALS);
const forTypes = (write) => TYPES.map(write).join("\n");

class Program {
  names = 0;

  constructor(private state: number) {}

  below(limit) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick(choices) {
    const choice = choices[this.below(choices.length)];
    return typeof choice === "function" ? choice() : choice;
  }

  variable(type, depth) {
    const element = () => `${type}s[${this.expression("int", depth - 1)} % 9 & ${this.pick([3, 3, 3, 7])}]`;
    return this.pick([`${type}A`, `${type}B`, `${type}Static`, `self.${type}Field`, element]);
  }

  operator(type) {
    return this.pick(/float|double/.test(type) ? [..."+-*/%"] : [..."++--**/%&|^^", "<<", ">>", ">>>"]);
  }

  expression(type, depth) {
    if (depth <= 0) return this.pick([`${type}A`, `${type}B`, `${type}Static`, `(${this.pick(LITERALS[type])})`]);
    const inner = (of = type) => this.expression(of, depth - 1 - this.below(2));
    const binary = () => `(${type}) (${inner()} ${this.operator(type)} ${inner()})`;
    const text = this.pick([
      binary,
      binary,
      () => `(${type}) ${inner(this.pick(TYPES))}`,
      () => `(${type}) -${inner()}`,
      () => `${this.condition(depth - 1)} ? ${inner()} : ${inner()}`,
      () => `${this.variable(type, depth)} ${this.pick(["", this.operator(type)])}= ${inner()}`,
      () => `${this.variable(type, depth)}${this.pick(["++", "--", ""])}`,
      () => `nap(${inner()})`,
    ]);
    return `(${text})`;
  }

  condition(depth) {
    if (depth > 0 && this.below(3) === 0) {
      return `(!${this.condition(depth - 1)} ${this.pick(["&&", "||", "^"])} ${this.condition(depth - 1)})`;
    }
    const type = this.pick(TYPES);
    const comparison = this.pick(["<", "<=", ">", ">=", "==", "!="]);
    return `(${this.variable(type, depth)} ${comparison} ${this.expression(type, depth)})`;
  }

  block(depth, loops) {
    return `{ ${Array.from({ length: 1 + this.below(3) }, () => this.statement(depth, loops)).join("\n")} }`;
  }

  statement(depth, loops) {
    const type = this.pick(TYPES);
    const mix = () => `mix(${this.variable(type, 1)} = ${this.expression(type, 3)});`;
    const exits = ["return", ...loops.flatMap((loop) => [`break ${loop}`, `continue ${loop}`])];
    if (depth === 0) return this.pick([mix, mix, mix, mix, () => `if ${this.condition(1)} ${this.pick(exits)};`]);
    const name = `n${this.names++}`;
    const inner = (within = loops) => this.block(depth - 1, within);
    return this.pick([
      mix,
      () => `if ${this.condition(2)} ${inner()} else ${inner()}`,
      () => `${name}: for (int ${name} = 0; ${name} < 3; ${name}++) ${inner([...loops, name])}`,
      () => `switch (${this.expression("int", 2)} & 3) {
        case 0: ${inner()} case ${this.pick([1, 1000])}: ${inner()} break; case 2: default: ${mix()} }`,
      () => `try ${inner()} catch (ArithmeticException ${name}) ${inner()}`,
      () => `try ${inner()} finally ${inner()}`,
      () => `synchronized (self) ${inner()}`,
    ]);
  }

  source(name) {
    const step = (n) => `static void step${n}(${name} self, ${TYPES.map((type) => `${type} ${type}A`)}) {
      ${forTypes((type) => `${type} ${type}B = ${this.pick(LITERALS[type])};`)}
      ${this.block(3, [])}
      ${forTypes((type) => `mix(${type}A); mix(${type}B);`)}
    }`;
    const call = (n) => `try { step${n}(this, ${TYPES.map((type) => `${type}s[turn]`)}); }
      catch (ArithmeticException e) { mix(1); } catch (ArrayIndexOutOfBoundsException e) { mix(2); }`;
    return `class ${name} extends Base {
      ${step(0)} ${step(1)}
      void run() { for (int turn = 0; turn < 4; turn++) { ${call(0)} ${call(1)} } }
    }`;
  }
}

const BASE = `abstract class Base {
  static long hash;
  static int naps;
  static void mix(long value) { hash = (hash ^ hash >>> 29) * 1000003 + value; }
  static void mix(double value) { mix(Double.doubleToLongBits(value)); }
  static void nap() { try { if (++naps % 3 == 0) Thread.sleep(1); } catch (InterruptedException e) {} }
  ${forTypes(
    (type) => `static ${type} ${type}Static;
    static ${type}[] ${type}s;
    ${type} ${type}Field;
    static ${type} nap(${type} value) { nap(); return value; }`,
  )}
  abstract void run();
  void report(int seed) {
    hash = naps = 0;
    ${forTypes((type) => `${type}Static = 3; ${type}s = new ${type}[] {${[...LITERALS[type], ...LITERALS[type]].slice(-4)}};`)}
    run();
    System.out.println("seed " + seed + ": " + hash);
  }
}`;

export function generateSources() {
  const [first, last] = (process.env.JAVA_SEEDS ?? "1-10").split("-").map(Number);
  const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const reports = seeds.map((seed) => `new Seed${seed}().report(${seed});`).join("\n");
  return {
    ...Object.fromEntries(
      seeds.map((seed) => [`Seed${seed}.java`, new Program(Math.imul(seed, 0x9e3779b1)).source(`Seed${seed}`)]),
    ),
    "Base.java": BASE,
    "Main.java": `public class Main { public static void main(String[] args) { ${reports} } }`,
  };
}
