import { apisOf } from "../../api/midp/device/apis.ts";
import type { Device } from "../../api/midp/device/Device.ts";
import { isProvided, PACKS, packOf } from "../../api/packs/index.ts";
import { JAVA_SE } from "../../jvm/declarations/Declaration.ts";
import { refuse } from "./Diagnostic.ts";
import type { Span } from "./SourceFile.ts";

/** The handset to compile for. A profile will do. */
export type Target = Pick<Device, "platform" | "screen"> & { readonly id: string; readonly name: string };

/** Which APIs the sources may use: those of one handset, of any handset, or all that Candybar declares. */
export type ApiLimit = "device" | "phones" | "none";

/** Knows what the sources may use, and words the error for what they may not. */
export class Allowance {
  private readonly apis: ReadonlySet<string> | undefined;

  constructor(
    private readonly limit: ApiLimit,
    private readonly device: Target | undefined,
  ) {
    this.apis = limit === "device" && device ? apisOf(device.platform) : undefined;
  }

  has(api: string | undefined): boolean {
    if (api === undefined || this.limit === "none") return true;
    return this.apis?.has(api) ?? api !== JAVA_SE;
  }

  require(api: string | undefined, what: string, at: Span): void {
    if (this.has(api)) return;
    if (api === JAVA_SE) refuse(at, `${what} belongs to Java SE, and ${this.describeLack()}`);
    const title = PACKS.find((pack) => pack.api === api)?.title ?? api;
    refuse(at, `${what} needs ${title}, which the ${this.device?.name} lacks`);
  }

  /** Refuses a name that was not found, if it lies in a family that Candybar knows only by name. */
  refuseUnprovided(className: string, what: string, at: Span): void {
    const pack = packOf(className);
    if (!pack || isProvided(pack)) return;
    const lack = this.apis && !this.apis.has(pack.api ?? "") ? `, and the ${this.device?.name} lacks` : "";
    refuse(at, `${what} belongs to ${pack.title}, which Candybar does not provide${lack}`);
  }

  private describeLack(): string {
    return this.apis ? `the ${this.device?.name} lacks it` : "no phone has it";
  }
}
