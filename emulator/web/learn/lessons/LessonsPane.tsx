import { useEffect } from "preact/hooks";
import type { Classroom } from "../Classroom.ts";
import { findLesson } from "./findLesson.ts";
import { LessonList } from "./LessonList.tsx";
import { LessonPage } from "./LessonPage.tsx";
import "./lessons.css";

export function LessonsPane({ classroom: { lesson: wanted, inspector, work } }: { classroom: Classroom }) {
  const lesson = findLesson(wanted.value);
  useEffect(() => {
    document.title = `${lesson?.title.replaceAll("`", "") ?? "Lessons"} · Candybar`;
  }, [lesson]);
  if (lesson) return <LessonPage key={lesson.id} lesson={lesson} inspector={inspector} work={work} />;
  return (
    <LessonList work={work}>
      {wanted.value && (
        <p class="notice" role="alert">
          There is no lesson called "{wanted.value}". Choose one below.
        </p>
      )}
    </LessonList>
  );
}
