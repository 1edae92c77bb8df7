import { CertificateException } from "../../../api/midp/pki/CertificateException.ts";
import { constantsOf, type HostTable } from "../../host/HostTable.ts";

export const PKI: readonly HostTable[] = [
  {
    name: "javax/microedition/pki/Certificate",
    isInterface: true,
    api: "MIDP 2.0",
    members: [
      "String getSubject()",
      "String getIssuer()",
      "String getType()",
      "String getVersion()",
      "String getSigAlgName()",
      "long getNotBefore()",
      "long getNotAfter()",
      "String getSerialNumber()",
    ],
  },
  {
    name: "javax/microedition/pki/CertificateException",
    host: CertificateException,
    fields: constantsOf("byte", CertificateException),
    extends: "IOException",
    api: "MIDP 2.0",
    members: ["Certificate getCertificate()", "byte getReason()", "new(String, Certificate, byte)"],
    natives: { "new(Certificate, byte)": (Class, certificate, reason) => new Class(null, certificate, reason) },
  },
];
