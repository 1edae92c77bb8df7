import { BadInput } from "../../kernel/BadInput.ts";
import { type Backup, openBackup } from "./backupFile.ts";
import { examine } from "./examine.ts";

/** Checks every item. Throws `BadInput`, with the file's name and the cause. */
export async function readBackup(file: File): Promise<Backup> {
  const backup = await openBackup(file);
  for (const item of backup.items) {
    const facts = examine(item);
    if (facts instanceof Error)
      throw new BadInput(`${file.name} holds something that cannot be used (${facts.message})`);
  }
  return backup;
}
