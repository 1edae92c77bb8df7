import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { Certificate } from "../io/connections.ts";

/** No secure connection ever opens, so only a MIDlet can throw this. */
export class CertificateException extends IOException {
  static readonly javaName: string = "javax.microedition.pki.CertificateException";
  static readonly BAD_EXTENSIONS = 1;
  static readonly CERTIFICATE_CHAIN_TOO_LONG = 2;
  static readonly EXPIRED = 3;
  static readonly UNAUTHORIZED_INTERMEDIATE_CA = 4;
  static readonly MISSING_SIGNATURE = 5;
  static readonly NOT_YET_VALID = 6;
  static readonly SITENAME_MISMATCH = 7;
  static readonly UNRECOGNIZED_ISSUER = 8;
  static readonly UNSUPPORTED_SIGALG = 9;
  static readonly INAPPROPRIATE_KEY_USAGE = 10;
  static readonly BROKEN_CHAIN = 11;
  static readonly ROOT_CA_EXPIRED = 12;
  static readonly UNSUPPORTED_PUBLIC_KEY_TYPE = 13;
  static readonly VERIFICATION_FAILED = 14;

  /** @internal */
  readonly [internal]: { certificate: Certificate | null; reason: number };

  constructor(message: string | null, certificate: Certificate | null, reason: number) {
    super(message);
    this[internal] = { certificate, reason };
  }

  getCertificate(): Certificate | null {
    return this[internal].certificate;
  }

  getReason(): number {
    return this[internal].reason;
  }
}

declare({
  host: CertificateException,
  java: `class javax.microedition.pki.CertificateException extends IOException @api(MIDP 2.0)
    static final byte BAD_EXTENSIONS, CERTIFICATE_CHAIN_TOO_LONG, EXPIRED, UNAUTHORIZED_INTERMEDIATE_CA
    static final byte MISSING_SIGNATURE, NOT_YET_VALID, SITENAME_MISMATCH, UNRECOGNIZED_ISSUER
    static final byte UNSUPPORTED_SIGALG, INAPPROPRIATE_KEY_USAGE, BROKEN_CHAIN, ROOT_CA_EXPIRED
    static final byte UNSUPPORTED_PUBLIC_KEY_TYPE, VERIFICATION_FAILED
    new(String, Certificate, byte)
    Certificate getCertificate()
    byte getReason()`,
  natives: {
    "new(Certificate, byte)": (Class, certificate, reason) => new Class(null, certificate, reason),
  },
  saved: { version: 1, fields: { [internal]: { certificate: "Certificate|null", reason: "int" } } },
});
