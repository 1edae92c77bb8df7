import { useLayoutEffect, useState } from "preact/hooks";
import type { StackEntry, VariableRow } from "../../../learn/debugger/Halt.ts";
import type { Inspector } from "../Inspector.ts";

/** A call's locals and fields. What is opened stays open from one stop to the next. */
export function VariableTree({ inspector, call }: { inspector: Inspector; call: StackEntry | undefined }) {
  const [opened, setOpened] = useState(["this"]);
  const [rows, setRows] = useState<readonly VariableRow[]>([]);
  useLayoutEffect(() => {
    let isWanted = true;
    if (call) void inspector.variables(call.handle, opened).then((found) => isWanted && setRows(found));
    else setRows([]);
    return () => {
      isWanted = false;
    };
  }, [call, opened]);
  if (!call) return null;

  const toggle = (path: string) =>
    setOpened(opened.includes(path) ? opened.filter((other) => other !== path) : [...opened, path]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it.
    <ul class="variables" aria-label="Variables" tabIndex={0}>
      {rows.map(({ name, value, path, depth, canOpen }, index) => (
        <li key={index} style={{ "--depth": depth }}>
          {canOpen ? (
            <button type="button" aria-expanded={opened.includes(path)} onClick={() => toggle(path)}>
              {name}
            </button>
          ) : (
            <span>{name}</span>
          )}{" "}
          <samp>{value}</samp>
        </li>
      ))}
    </ul>
  );
}
