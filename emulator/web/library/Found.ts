/** A file that the user gave, with the folders that lead to it from what they dropped or picked. */
export interface Picked {
  readonly path: string;
  readonly file: File;
}

/** A file that has not been read yet. It may be inside an archive. */
export interface Found {
  readonly path: string;
  readonly size: number;
  /** Throws an `Error` that names the file and the cause. */
  open(): Promise<Blob | Uint8Array>;
}

export const foundOf = ({ path, file }: Picked): Found => ({ path, size: file.size, open: async () => file });

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** Empty at the top. */
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export async function bytesIn(file: Blob | Uint8Array, path: string): Promise<Uint8Array> {
  if (file instanceof Uint8Array) return file;
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${nameOf(path)} could not be read; it may have been moved or changed`);
  }
}
