/** The gradebook's limits, which the page must keep to before the solver sees a file. A test holds them to the crate's. */
export const MAX_FILES = 5000;
export const MAX_FILE_BYTES = 4 * 2 ** 20;
export const MAX_BYTES = 100 * 2 ** 20;

export const mebibytes = (bytes: number): string => `${bytes / 2 ** 20} MiB`;

export function checkCount(files: number): void {
  if (files > MAX_FILES)
    throw new Error(`there are more than ${MAX_FILES.toLocaleString("en")} files; mark them in parts`);
}

export function checkBytes(bytes: number, subject: string): void {
  if (bytes > MAX_BYTES) throw new Error(`${subject} over the limit of ${mebibytes(MAX_BYTES)}`);
}
