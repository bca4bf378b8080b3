/** Gets the text of a paste or of some files. One that cannot be had keeps its place, with the reason. */
import type { Source } from "../../solver/board-list.ts";
import { MAX_TEXT_BYTES } from "../../solver/catalogue.ts";

const OVER_LIMIT = `over the limit of ${MAX_TEXT_BYTES / 2 ** 20} MiB`;

/** Some systems give a phone's photos no type. */
export const isImage = ({ type, name }: File): boolean => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/** Unlike `File.text`, a reader honours a byte-order mark. */
function readFile(file: File): Promise<Source> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ file: file.name, text: String(reader.result) });
    reader.onerror = () => resolve({ file: file.name, text: "", failure: "the browser could not open it as a file" });
    reader.readAsText(file);
  });
}

/** The limit holds for the files together, since all their boards are kept at once. */
export async function sourcesOf(given: string | File[]): Promise<Source[]> {
  if (typeof given === "string")
    return [given.length > MAX_TEXT_BYTES ? { text: "", failure: `it is ${OVER_LIMIT}` } : { text: given }];
  let room = MAX_TEXT_BYTES;
  const read = (file: File): Source | Promise<Source> => {
    if (isImage(file)) return { file: file.name, text: "", failure: "it is a picture, not text" };
    if (file.size > room) {
      const failure = `${file.size > MAX_TEXT_BYTES ? "it is" : "it would take these files"} ${OVER_LIMIT}`;
      return { file: file.name, text: "", failure };
    }
    room -= file.size;
    return readFile(file);
  };
  return Promise.all(given.map(read));
}
