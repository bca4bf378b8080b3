/** Gets the text of a paste or of some files. One that cannot be had keeps its place, with the reason. */
import type { Source } from "../../solver/board-list.ts";
import { MAX_TEXT_BYTES } from "../../solver/catalogue.ts";
import { readText } from "../../ui/read-text.ts";

const OVER_LIMIT = `over the limit of ${MAX_TEXT_BYTES / 2 ** 20} MiB`;

/** Some systems give a phone's photos no type. */
export const isImage = ({ type, name }: File): boolean => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

const readFile = (file: File): Promise<Source> =>
  readText(file).then(
    (text) => ({ file: file.name, text }),
    ({ message }: Error) => ({ file: file.name, text: "", failure: message }),
  );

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
