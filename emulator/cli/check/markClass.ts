import { availableParallelism } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { BadInput } from "../../kernel/BadInput.ts";
import { didYouMean } from "../../kernel/didYouMean.ts";
import { LESSONS } from "../../learn/index.ts";
import { allProfiles } from "../profiles.ts";
import { findWork, type Work } from "./findWork.ts";
import { askIsolated } from "./isolate.ts";
import { failure, type Job, POINTS, type Points } from "./Mark.ts";
import marker from "./marker.ts?bare-script";
import { readAnswer } from "./readAnswer.ts";

/** Each child may take half a gigabyte. */
const MAX_CHILDREN = 4;
const IDS = LESSONS.map(({ id }) => id);

export interface Marking {
  /** Marks only this lesson, and takes a file that names no lesson to be for it. */
  readonly lesson?: string;
  readonly charset?: string;
  readonly seconds: number;
  onProgress(done: number, total: number): void;
}

export interface Result {
  readonly student: string;
  readonly lesson: string | null;
  readonly file: string;
  readonly result: "passed" | "failed" | "not marked";
  readonly points: Points;
}

/** Marks every file under a folder. The results are in order of student, then of lesson. */
export async function markClass(folder: string, marking: Marking): Promise<Result[]> {
  const works = chooseWork(folder, marking.lesson).sort(
    (a, b) =>
      a.student.localeCompare(b.student, "en", { numeric: true }) ||
      IDS.indexOf(a.lesson ?? "") - IDS.indexOf(b.lesson ?? "") ||
      a.file.localeCompare(b.file, "en"),
  );
  const results: Result[] = [];
  const queue = works.entries();
  let done = 0;
  const takeTurns = async () => {
    for (const [index, work] of queue) {
      results[index] = await markWork(folder, work, marking);
      marking.onProgress(++done, works.length);
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MAX_CHILDREN) }, takeTurns));
  return results;
}

function chooseWork(folder: string, typed: string | undefined): Work[] {
  if (typed === undefined) return findWork(folder, IDS);
  const id = typed.toLowerCase();
  if (!IDS.includes(id)) {
    throw new BadInput(`there is no lesson "${typed}"${didYouMean(id, IDS) || `; choose from ${IDS.join(", ")}`}`);
  }
  return findWork(folder, [id, ...IDS]).flatMap((work) => ((work.lesson ?? id) === id ? { ...work, lesson: id } : []));
}

async function markWork(folder: string, work: Work, { charset, seconds }: Marking): Promise<Result> {
  const { student, lesson, file, obstacle } = work;
  const about = { student, lesson: lesson ?? null, file };
  const unmarked = (reason: string): Result => ({
    ...about,
    result: "not marked",
    points: failure("It can be marked", reason),
  });
  if (obstacle) return unmarked(obstacle);
  if (!lesson) return unmarked("Its path names no lesson. Rename it, or use --lesson.");

  let answer: ReturnType<typeof readAnswer>;
  try {
    answer = readAnswer(join(folder, file), file, charset);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return unmarked(error.message);
  }
  const points = await runCheck({ lesson, ...answer, profiles: allProfiles() }, seconds);
  return { ...about, result: points.every(({ passed }) => passed) ? "passed" : "failed", points };
}

async function runCheck(job: Job, seconds: number): Promise<Points> {
  const outcome = await askIsolated(marker, JSON.stringify(job), seconds * 1000);
  if ("fault" in outcome && outcome.fault === "time") {
    return failure(
      "The check finishes",
      `It was stopped after ${seconds} s. Look for a loop that never ends, or raise --timeout.`,
    );
  }
  const points = v.safeParse(v.pipe(v.string(), v.parseJson(), POINTS), "answer" in outcome && outcome.answer);
  return points.success ? points.output : failure("The check finishes", "It crashed. It may have used up the memory.");
}
