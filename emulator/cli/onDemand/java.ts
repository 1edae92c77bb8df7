import * as javaProject from "../java/JavaProject.ts";

/** In the build, tools/lazyModules.ts has the compiler start only when this is called. */
export const javaProjectModule = () => javaProject;
