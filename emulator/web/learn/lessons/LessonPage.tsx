import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { LESSONS } from "../../../learn/index.ts";
import type { Lesson } from "../../../learn/Lesson.ts";
import type { WorkStore } from "../../storage/WorkStore.ts";
import { Draft } from "../editor/Draft.ts";
import { DownloadButton, ResetButton, RunButton } from "../editor/DraftButtons.tsx";
import { DraftEditor } from "../editor/DraftEditor.tsx";
import { Editor } from "../editor/Editor.tsx";
import { KeptCode } from "../editor/KeptCode.tsx";
import { Prose } from "../editor/Prose.tsx";
import { Workbench } from "../editor/Workbench.ts";
import type { Inspector } from "../Inspector.ts";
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
  const { id, resources } = lesson;
  const { solution } = lesson.code.typescript;
  const { answer, code, passed = false } = work.get(id);
  const step = useSignal<Step>(code !== undefined || passed ? "Task" : "Read");
  const verdict = useSignal<Verdict | undefined>(undefined);
  const showsSolution = useSignal(false);
  const draft = new Draft(work, id, startingCode(lesson, work), () => (verdict.value = undefined));
  const shown = showsSolution.value ? solution : draft.text;
  const latest = useRef(shown);
  latest.current = shown;
  const bench = useMemo(() => new Workbench(inspector, id, () => latest.current, resources), []);
  useEffect(() => () => bench.close(), []);
  const run = () => void bench.run();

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
        {step.value === "Read" && paragraphs(lesson.text, "p")}
        {step.value === "Predict" && (
          <Predict prediction={lesson.prediction} chosen={answer} onChoose={(answer) => work.change(id, { answer })} />
        )}
        {step.value === "Try" && <ol>{paragraphs(lesson.tryThis, "li")}</ol>}
        {step.value === "Task" && <Task lesson={lesson} verdict={verdict.value} isDone={passed} />}
      </Steps>
      <div class="code-actions">
        <RunButton onClick={run} />
        <button type="button" class="button apart" onClick={check}>
          Check
        </button>
        {!showsSolution.value && <ResetButton draft={draft} />}
        <button
          type="button"
          class="button quiet"
          aria-pressed={showsSolution.value}
          onClick={() => (showsSolution.value = !showsSolution.value)}
        >
          Solution
        </button>
        <DownloadButton name={id} text={shown} resources={resources} />
      </div>
      {showsSolution.value ? (
        <>
          <p class="code-note">This is one solution. Your own code is kept.</p>
          <Editor label="The solution" text={solution} faults={bench.faultsIn(solution)} onRun={run} />
        </>
      ) : (
        <>
          <Carried lesson={lesson} work={work} draft={draft} />
          <KeptCode draft={draft} />
        </>
      )}
      <DraftEditor draft={draft} bench={bench} hidden={showsSolution.value} />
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
  if (!carriedFrom(lesson, work) || draft.text !== draft.start || draft.start === lesson.code.typescript.start)
    return null;
  return (
    <p class="code-note">
      This is your own code from the last step.{" "}
      <button type="button" class="link" onClick={() => draft.replace(lesson.code.typescript.start)}>
        Use the lesson's
      </button>
    </p>
  );
}
