// The first mission's lessons, for a player who hears the scans and never sees their marks.

import { type Lesson, lessonLines } from "./wording/coach.ts";

/** Each sentence that explains a picture, and the same fact without the picture. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^This is our quadrant: .*/, "A short-range scan covers only our own quadrant."],
  [/^B is a base\./, "There is a base here."],
  [/^The middle digit .* quadrant (\d,\d)\./, "There is a base in quadrant $1."],
  [/^Codes count .* at (\d,\d) means a fight\./, "A fight awaits in quadrant $1."],
];

export function spokenLesson(lesson: Lesson): string {
  const why = REWORDINGS.reduce((text, [seen, heard]) => text.replace(seen, heard), lesson.why);
  return lessonLines({ ...lesson, why })
    .join(" ")
    .replaceAll("`", '"');
}
