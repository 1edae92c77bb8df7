import { plural } from "../../handset/plural.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import { DEFAULT_DEVICE } from "../../handset/profile/profiles.ts";
import { type Suggestion, suggestHandset } from "../../handset/profile/suggestHandset.ts";
import { parseDescriptor } from "../../suite/descriptor.ts";
import { type JarContents, readJar } from "../../suite/jar/readJar.ts";
import { compileJava, type JavaSources, variantOf } from "../../suite/java/compileJava.ts";
import { type Diagnostic, describeDiagnostic } from "../../suite/java/Diagnostic.ts";
import { packSuite } from "../../suite/java/packSuite.ts";
import type { ApiLimit } from "../../suite/java/Target.ts";
import type { JarFiles } from "../jarFiles.ts";
import { allProfiles, findProfile } from "../profiles.ts";
import { CompileFailure, type JavaSettings } from "./options.ts";
import { layoutOf, type ProjectFiles, readProject } from "./readProject.ts";

const ERRORS_SHOWN = 20;
/** A longer line is no help in a terminal. */
const MAX_QUOTE = 200;

export interface Build extends JarFiles {
  readonly jad: Buffer;
}

export interface ProjectSettings extends JavaSettings {
  /** What the JAR will be called. */
  readonly fileName?: string;
}

/** Java sources on disk, as they were when it was made. Handsets that get the same program share one build. */
export class JavaProject {
  private readonly files: ProjectFiles;
  private readonly builds = new Map<string, Build | readonly Diagnostic[]>();

  constructor(
    path: string,
    private readonly settings: ProjectSettings = {},
    layout = layoutOf(path),
  ) {
    this.files = readProject(path, layout, settings.encoding);
  }

  /** As its author wrote it, without the levels that a build works out. */
  get descriptor(): ReadonlyMap<string, string> {
    return parseDescriptor(Buffer.from(this.files.descriptor ?? ""));
  }

  /** The JAR with this handset's symbols, or else the errors. */
  tryBuild(device: Profile, apis: ApiLimit): Build | readonly Diagnostic[] {
    const { sources, ...parts } = this.files;
    const { defines, fileName } = this.settings;
    const options = { device, defines, apis };
    const key = `${apis === "device" ? device.id : apis} ${variantOf(sources, options)}`;
    const compile = () => {
      const { classes, diagnostics } = compileJava(sources, options);
      if (diagnostics.length > 0) return diagnostics;
      const packed = packSuite(classes, { ...parts, fileName });
      const [jar, jad] = [Buffer.from(packed.jar), Buffer.from(packed.jad)];
      let contents: JarContents | undefined;
      return {
        jar,
        jad,
        get contents() {
          contents ??= readJar(jar, packed.fileName, jad);
          return contents;
        },
      };
    };
    const build = this.builds.get(key) ?? compile();
    this.builds.set(key, build);
    return build;
  }

  buildFor(device: Profile, apis: ApiLimit = "device"): Build {
    const build = this.tryBuild(device, apis);
    if ("jar" in build) return build;
    throw new CompileFailure(describeErrors(build, this.files.sources));
  }

  /** The handset that suits the sources best. */
  suggest(): Suggestion {
    return suggestHandset(this.buildFor(findProfile(DEFAULT_DEVICE), "phones").contents, allProfiles());
  }

  /** Lets the sources use what any phone has. Their directives get the symbols of the handset that suits them. */
  buildForAny(): Build {
    const hasDirectives = Object.values(this.files.sources).some((text) => text.includes("//#"));
    return this.buildFor(hasDirectives ? this.suggest().profile : findProfile(DEFAULT_DEVICE), "phones");
  }
}

/** As `javac` prints them, each with its line of the source and a mark under the place. */
function describeErrors(diagnostics: readonly Diagnostic[], sources: JavaSources): string {
  const shown = diagnostics.slice(0, ERRORS_SHOWN).flatMap((diagnostic) => {
    const line = sources[diagnostic.file].split("\n")[diagnostic.line - 1];
    const mark = `${line.slice(0, diagnostic.column - 1).replace(/[^\t]/g, " ")}^`;
    return [describeDiagnostic(diagnostic), ...(line.length <= MAX_QUOTE ? [line, mark] : [])];
  });
  const count = `${plural(diagnostics.length, "error")}${diagnostics.length > ERRORS_SHOWN ? `, of which these are the first ${ERRORS_SHOWN}` : ""}`;
  return [...shown, ...(diagnostics.length > 1 ? [count] : [])].join("\n");
}
