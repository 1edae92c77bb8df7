import * as exceptions from "../../../api/cldc/io/exceptions.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { throwableTable } from "../lang/throwables.ts";
import { UnsupportedEncodingException } from "./exceptions.ts";
import { PRINT_STREAM } from "./PrintStream.ts";
import { READERS } from "./Reader.ts";
import { STREAMS } from "./streams.ts";
import { WRITERS } from "./Writer.ts";

export const IO: readonly HostTable[] = [
  ...STREAMS,
  PRINT_STREAM,
  ...READERS,
  ...WRITERS,
  ...[...Object.values(exceptions), UnsupportedEncodingException].map((type) => ({
    ...throwableTable(type),
    ...(type === exceptions.InterruptedIOException && { fields: ["int bytesTransferred"] }),
  })),
];
