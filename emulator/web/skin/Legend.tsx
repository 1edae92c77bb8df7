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

const ARROW_ANGLES = { up: 0, right: 90, down: 180, left: 270 };
const STAR = "M0-5.5v11M-5-2.8 5 2.8m0-5.6L-5 2.8";
const RECEIVER = "M-11 1q11-9 22 0l-1 4-6-1V1q-4-1.5-8 0v3l-6 1z";

/** What is printed on a key, around the origin. */
export function Legend({ name, softMark }: { name: HandsetKey; softMark?: "dash" | "dot" }) {
  switch (name) {
    case "soft1":
    case "soft2":
      return softMark === "dot" ? <circle r="3.2" /> : <rect x="-8" y="-1.75" width="16" height="3.5" rx="1.75" />;
    case "menu":
      return <path class="line bold" d="M-7-6H7M-7-2H7M-7 2H7" />;
    case "clear":
      return <path class="line bold" d="M4.5-3.8a5.6 5.9 0 1 0 0 7.6" />;
    case "back":
      return <path class="line bold" d="M-3-7l-4 4 4 4M-7-3H3a4 4 0 0 1 0 8h-6" />;
    case "fire":
      return <circle r="4" />;
    case "up":
    case "right":
    case "down":
    case "left":
      return <path class="line bold" d="M-6 3 0-3l6 6" transform={`rotate(${ARROW_ANGLES[name]})`} />;
    case "call":
      return <path d={RECEIVER} fill="#17a047" transform="rotate(-32)" />;
    case "end":
      return <path d={RECEIVER} fill="#dc2f27" transform="translate(0 -1)" />;
    default:
      return <KeypadLegend name={name} />;
  }
}

/** A key of a QWERTY keyboard, with the phone key that it doubles as over its letter. */
export function LetterLegend({ letter, name }: { letter: string; name?: HandsetKey }) {
  return (
    <>
      {name === "*" && <path class="line bold" d={STAR} transform="translate(0 -9)" />}
      {name && name !== "*" && (
        <text class="digit" y="-9">
          {name}
        </text>
      )}
      <text class="letter" y={name ? 16 : 6} opacity={name && 0.6}>
        {letter.toUpperCase()}
      </text>
    </>
  );
}

function KeypadLegend({ name }: { name: HandsetKey }) {
  const x = name === "#" ? 0 : -9;
  return (
    <>
      {name === "*" ? (
        <path class="line bold" d={STAR} transform="translate(-9 .5)" />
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
