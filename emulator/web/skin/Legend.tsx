import type { HandsetKey } from "../input/HeldKeys.ts";

export const LETTERS: Partial<Record<HandsetKey, string>> = {
  2: "abc",
  3: "def",
  4: "ghi",
  5: "jkl",
  6: "mno",
  7: "pqrs",
  8: "tuv",
  9: "wxyz",
};

/** Line drawings in the place of the letters: voicemail, space, and plus with shift. */
const MARKS: Partial<Record<HandsetKey, string>> = {
  1: "M5 3.5a2.5 2.5 0 1 1 .1 0H13a2.5 2.5 0 1 0-.1 0",
  "*": "M3 0v3h11V0",
  0: "M2 1h6M5-2v6M13 4.5V1h-2l3.5-4L18 1h-2v3.5z",
};

const RECEIVER = "M-11 1q11-9 22 0l-1 4-6-1V1q-4-1.5-8 0v3l-6 1z";

/** What is printed on a key, around the origin. */
export function Legend({ name }: { name: HandsetKey }) {
  switch (name) {
    case "soft1":
    case "soft2":
      return <circle r="3.2" />;
    case "menu":
      return <path class="line bold" d="M-7-9H7M-7-5H7M-7-1H7" />;
    case "call":
      return <path d={RECEIVER} fill="#12813a" transform="translate(-6 0) rotate(-32)" />;
    case "end":
      return <path d={RECEIVER} fill="#c4231d" transform="translate(6 -1)" />;
    default:
      return <KeypadLegend name={name} />;
  }
}

function KeypadLegend({ name }: { name: HandsetKey }) {
  const x = name === "#" ? 0 : -9;
  return (
    <>
      {name === "*" ? (
        <path class="line bold" d="M-9-5V6M-14-2.3l10 5.6m0-5.6-10 5.6" />
      ) : (
        <text class="digit" x={x}>
          {name}
        </text>
      )}
      {LETTERS[name] && <text class="letters"> {LETTERS[name]}</text>}
      {MARKS[name] && <path class="line" d={MARKS[name]} />}
    </>
  );
}
