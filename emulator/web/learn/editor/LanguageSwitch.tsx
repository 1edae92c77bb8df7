import type { Language } from "../../../learn/Lesson.ts";
import { LANGUAGE_NAMES } from "./Files.ts";
import { LANGUAGES } from "./languageChoice.ts";

export function LanguageSwitch({ language, onChoose }: { language: Language; onChoose(language: Language): void }) {
  return (
    <fieldset class="languages" aria-label="Language" title="Your code in each language is kept">
      {LANGUAGES.map((each) => (
        <button
          type="button"
          key={each}
          aria-pressed={each === language}
          onClick={() => each === language || onChoose(each)}
        >
          {LANGUAGE_NAMES[each]}
        </button>
      ))}
    </fieldset>
  );
}
