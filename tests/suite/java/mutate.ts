const TOKEN =
  /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[\s\S]*?\*\/|[\p{L}\w$]+|[-+*/%&|^<>=!]+|\s+|[\s\S]/gu;

/** A word is swapped for one of its own kind, since that is likeliest to get past the parser. */
const KINDS = [
  "int long char byte short float double boolean void Object String",
  "public private protected static final abstract synchronized native volatile",
  "+ - * / % & | ^ << >> >>> && || < > == != <= >=",
  "= += -= *= /= <<= >>>= |=",
  "break continue return",
  "this super null true false 0 1L 0.5f 'c' \"\"",
  "if while switch synchronized",
  "class interface",
  "extends implements",
].map((words) => words.split(" "));

/** Returns the source with one slip in it, the same for the same seed. */
export function mutate(source, seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (choices) => choices[below(choices.length)];
  const tokens = source.match(TOKEN);
  const places = [...tokens.keys()].filter((index) => !/^(\s|\/[/*])/.test(tokens[index]));
  const words = places.filter(
    (index) => /^[\w"']/.test(tokens[index]) || KINDS.some((kind) => kind.includes(tokens[index])),
  );
  const changeToken = (at, change) => tokens.with(at, ` ${change(tokens[at], at)} `).join("");
  const changeLines = (change) => {
    const lines = source.split("\n");
    return change(lines, pick([...lines.keys()].filter((index) => /;$/.test(lines[index]))) ?? 0).join("\n");
  };
  const isName = (token) => /^[a-z]/i.test(token) && !KINDS.flat().includes(token);
  const alike = (token, at) => {
    const near = words.filter((index) => Math.abs(index - at) < 200).map((index) => tokens[index]);
    return pick(KINDS.find((kind) => kind.includes(token)) ?? (isName(token) ? near.filter(isName) : KINDS[5]));
  };
  return pick([
    () => changeToken(pick(words), alike),
    () => changeToken(pick(words), alike),
    () => changeToken(pick(words), alike),
    () => changeToken(pick(places), () => ""),
    () => changeToken(pick(places), (token) => `${tokens[pick(places)]} ${token}`),
    () => changeLines((lines, at) => lines.with(at, "")),
    () => changeLines((lines, at) => lines.with(at, `${pick(KINDS[1])} ${lines[at]}`)),
    () => changeLines((lines, at) => lines.toSpliced(Math.max(0, at + below(9) - 4), 0, lines[at])),
  ])();
}
