import type { Language } from "../../Lesson.ts";
import java from "./Main.java?raw";
import typescript from "./start.ts?raw";

/** The playground's starting code. */
export const PLAYGROUND: Readonly<Record<Language, string>> = { java, typescript };
