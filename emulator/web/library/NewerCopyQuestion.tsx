import { render } from "preact";
import { Done, Sheet } from "../shell/Sheet.tsx";
import type { Kin } from "./kin.ts";
import type { Library } from "./Library.ts";

/** Closing the dialog answers no, which changes nothing that is there. */
export function askIfNewer(library: Library, fileName: string, original: Kin): Promise<boolean> {
  const holder = document.body.appendChild(document.createElement("div"));
  library.isAsking.value = true;
  return new Promise((resolve) => {
    const answer = (isNewer: boolean) => {
      render(null, holder);
      holder.remove();
      library.isAsking.value = false;
      resolve(isNewer);
    };
    render(<NewerCopyQuestion fileName={fileName} original={original} onAnswer={answer} />, holder);
  });
}

interface Props {
  fileName: string;
  original: Kin;
  onAnswer(isNewer: boolean): void;
}

function NewerCopyQuestion({ fileName, original: { name, installed }, onAnswer }: Props) {
  const footer = (
    <>
      <button type="button" class="button" onClick={() => onAnswer(true)}>
        Use it as the newer copy
      </button>
      <Done label={installed ? "Keep them apart" : "Add it as a new game"} autofocus />
    </>
  );
  return (
    <Sheet
      title={`Is this a newer copy of ${name}?`}
      news={{ status: "", problems: [] }}
      hint={`${fileName} looks like a game that you ${installed ? "have" : "had"}, but is not the same file.`}
      footer={footer}
      onClose={() => onAnswer(false)}
    >
      <ul class="rows">
        <li>
          <div>
            <strong>A newer copy</strong>
            <p>
              It goes on with the in-game saves of {name}.
              {installed && " The older copy stays in your list with its save states, until you remove it."}
            </p>
          </div>
        </li>
        <li>
          <div>
            <strong>Another game, or another edition</strong>
            <p>It gets saves of its own, and nothing of {name} changes.</p>
          </div>
        </li>
      </ul>
    </Sheet>
  );
}
