/** Each edit replaces text that must be there. */
function edit(code, ...edits) {
  return edits.reduce((text, [from, to]) => {
    const edited = text.replace(from, to);
    if (edited === text) throw new Error(`the code has no ${from}`);
    return edited;
  }, code);
}

export const start =
  (...edits) =>
  (lesson) =>
    edit(lesson.start, ...edits);
export const solution =
  (...edits) =>
  (lesson) =>
    edit(lesson.solution, ...edits);
