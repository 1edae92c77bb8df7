import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Classroom } from "../Classroom.ts";
import { DebugPanel } from "../debugger/DebugPanel.tsx";
import { DownloadButton, ResetButton, RunButton } from "../editor/DraftButtons.tsx";
import { DraftEditor } from "../editor/DraftEditor.tsx";
import { LANGUAGE_NAMES, languageOf } from "../editor/Files.ts";
import { KeptCode } from "../editor/KeptCode.tsx";
import { LanguageSwitch } from "../editor/LanguageSwitch.tsx";
import { FileBar } from "./FileBar.tsx";
import { PickButton } from "./PickButton.tsx";
import { NAME, Playground } from "./Playground.ts";
import { ShareButton } from "./ShareButton.tsx";
import { takeDrops } from "./takeDrops.ts";
import "./playground.css";

export function PlaygroundPane({ classroom }: { classroom: Classroom }) {
  const playground = useMemo(() => new Playground(classroom), []);
  const { draft, bench, chosen } = playground;
  const link = classroom.codeLink.value;
  useLayoutEffect(() => {
    void bench.start();
    return () => bench.close();
  }, []);
  useLayoutEffect(() => {
    if (!link) return;
    classroom.codeLink.value = undefined;
    void playground.openLink(link);
  }, [link]);

  const isJava = draft.language === "java";
  return (
    <div class="workbench" {...takeDrops((picked) => void playground.open(picked))}>
      <div class="code-actions">
        <RunButton onClick={() => void bench.run()} />
        <span class="apart" />
        <LanguageSwitch language={draft.language} onChoose={(language) => playground.switchTo(language)} />
      </div>
      <div class="code-actions project-actions">
        <PickButton
          title="Open sources or a ZIP archive. You can also drop a folder here."
          onPick={(picked) => playground.open(picked)}
        >
          Open…
        </PickButton>
        <ResetButton draft={draft} />
        <ShareButton playground={playground} address={classroom.address} />
        <DownloadButton name={NAME} files={draft.files} />
        {isJava && (
          <button type="button" class="button quiet" onClick={() => void playground.downloadJar()}>
            Download JAR
          </button>
        )}
      </div>
      <Offer playground={playground} />
      <KeptCode draft={draft} />
      <FileBar playground={playground} />
      <DraftEditor draft={draft} bench={bench} chosen={chosen} />
      {isJava && <DebugPanel debugging={bench.debugging} />}
    </div>
  );
}

function Offer({ playground }: { playground: Playground }) {
  const offer = playground.offer.value;
  if (!offer) return null;
  return (
    <div class="code-note offer" role="alert">
      <p>
        {offer.origin} would replace your {LANGUAGE_NAMES[languageOf(offer.files)]} code. Yours would be kept, and you
        could bring it back.
      </p>
      <button type="button" class="button primary" onClick={() => playground.accept(offer.files)}>
        Replace
      </button>
      <button type="button" class="button" onClick={() => (playground.offer.value = undefined)}>
        Keep mine
      </button>
    </div>
  );
}
