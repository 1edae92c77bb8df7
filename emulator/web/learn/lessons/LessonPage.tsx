import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { LESSONS } from "../../../learn/index.ts";
import type { Language, Lesson } from "../../../learn/Lesson.ts";
import { PROFILES } from "../../profiles.ts";
import type { WorkStore } from "../../storage/WorkStore.ts";
import { DebugPanel } from "../debugger/DebugPanel.tsx";
import { Draft } from "../editor/Draft.ts";
import { DownloadButton, ResetButton, RunButton } from "../editor/DraftButtons.tsx";
import { DraftEditor } from "../editor/DraftEditor.tsx";
import { Editor } from "../editor/Editor.tsx";
import { EXTENSIONS, mainFileOf } from "../editor/Files.ts";
import { KeptCode } from "../editor/KeptCode.tsx";
import { LanguageSwitch } from "../editor/LanguageSwitch.tsx";
import { languageToOpen, rememberLanguage } from "../editor/languageChoice.ts";
import { Prose } from "../editor/Prose.tsx";
import { Workbench } from "../editor/Workbench.ts";
import type { Inspector } from "../Inspector.ts";
import { extrasOf, wordedFor } from "./adaptLesson.ts";
import { Heading, LessonLink } from "./navigation.tsx";
import { Predict } from "./Predict.tsx";
import { type Step, Steps } from "./Steps.tsx";
import { carriedFrom, startingCode } from "./startingCode.ts";
import { Task, type Verdict } from "./Task.tsx";

interface Props {
  lesson: Lesson;
  inspector: Inspector;
  work: WorkStore;
}

export function LessonPage({ lesson, inspector, work }: Props) {
  const { id } = lesson;
  const { answer, passed = false } = work.get(id);
  const chosenLanguage = useSignal(languageToOpen(work, id, lesson.continues));
  const language = chosenLanguage.value;
  const words = wordedFor(lesson, language);
  const solution = { [mainFileOf(language)]: lesson.code[language].solution };
  const extras = extrasOf(lesson);
  const verdict = useSignal<Verdict | undefined>(undefined);
  const showsSolution = useSignal(false);
  const draft = new Draft(work, id, language, startingCode(lesson, work, language), () => (verdict.value = undefined));
  const step = useSignal<Step>(!draft.isFresh || passed ? "Task" : "Read");
  const shown = showsSolution.value ? solution : draft.files;
  const latest = useRef(shown);
  latest.current = shown;
  // As for `candybar check`, so that the two agree whichever handset is on show.
  const target = () => PROFILES.find((profile) => profile.id === lesson.device);
  const bench = useMemo(() => new Workbench(inspector, () => latest.current, { name: id, extras, target }), []);
  useEffect(() => () => bench.close(), []);
  const run = () => void bench.run();

  const switchTo = (next: Language) => {
    rememberLanguage(work, id, next);
    bench.close();
    inspector.reset();
    bench.debugging.end();
    chosenLanguage.value = next;
    verdict.value = undefined;
  };
  const toggleSolution = () => {
    // The breakpoints were in the other code.
    bench.debugging.end();
    showsSolution.value = !showsSolution.value;
  };

  const check = async () => {
    if (verdict.value === "checking") return;
    const isOfSolution = showsSolution.value;
    step.value = "Task";
    verdict.value = "checking";
    const points = await bench.check(id);
    if (!isOfSolution && points?.every((point) => point.passed)) work.change(id, { passed: true });
    // A reset meanwhile has taken the checked code away.
    if (verdict.peek() === "checking") verdict.value = points ? { points, isOfSolution } : "stuck";
  };

  return (
    <div class="workbench lesson">
      <LessonHeader lesson={lesson} />
      <Steps step={step.value} onStep={(next) => (step.value = next)}>
        {step.value === "Read" && paragraphs(words.text, "p")}
        {step.value === "Predict" && (
          <Predict prediction={words.prediction} chosen={answer} onChoose={(answer) => work.change(id, { answer })} />
        )}
        {step.value === "Try" && <ol>{paragraphs(words.tryThis, "li")}</ol>}
        {step.value === "Task" && <Task lesson={words} verdict={verdict.value} isDone={passed} />}
      </Steps>
      <div class="code-actions">
        <RunButton onClick={run} />
        <button type="button" class="button apart" onClick={check}>
          Check
        </button>
        {!showsSolution.value && <ResetButton draft={draft} />}
        <button type="button" class="button quiet" aria-pressed={showsSolution.value} onClick={toggleSolution}>
          Solution
        </button>
        <DownloadButton name={id} loneName={id + EXTENSIONS[language]} files={{ ...shown, ...extras }} />
      </div>
      <div class="lesson-file">
        {mainFileOf(language)}
        <LanguageSwitch language={language} onChoose={switchTo} />
      </div>
      {showsSolution.value ? (
        <>
          <p class="code-note">This is one solution. Your own code is kept.</p>
          <Editor
            label="The solution"
            files={solution}
            debugging={bench.debugging}
            faults={bench.faultsIn(solution)}
            onRun={run}
          />
        </>
      ) : (
        <>
          <Carried lesson={lesson} work={work} draft={draft} />
          <KeptCode draft={draft} />
        </>
      )}
      <DraftEditor draft={draft} bench={bench} hidden={showsSolution.value} />
      {language === "java" && <DebugPanel debugging={bench.debugging} />}
    </div>
  );
}

function paragraphs(texts: readonly string[], Tag: "p" | "li") {
  return texts.map((text) => (
    <Tag key={text}>
      <Prose text={text} />
    </Tag>
  ));
}

function LessonHeader({ lesson }: { lesson: Lesson }) {
  const index = LESSONS.indexOf(lesson);
  const next = LESSONS[index + 1];
  return (
    <div class="lesson-header">
      <LessonLink class="button" label="All lessons">
        ☰
      </LessonLink>
      <Heading>
        {index + 1}. <Prose text={lesson.title} />
      </Heading>
      {next && (
        <LessonLink id={next.id} class="button" label={`On to lesson ${index + 2}`}>
          →
        </LessonLink>
      )}
    </div>
  );
}

function Carried({ lesson, work, draft }: { lesson: Lesson; work: WorkStore; draft: Draft }) {
  const { start } = lesson.code[draft.language];
  if (!carriedFrom(lesson, work) || !draft.isFresh || draft.start[mainFileOf(draft.language)] === start) return null;
  return (
    <p class="code-note">
      This is your own code from the last step.{" "}
      <button type="button" class="link" onClick={() => draft.replace(start)}>
        Use the lesson's
      </button>
    </p>
  );
}
