/** Whether a table or a chart offers its download buttons. */
export type Saving = "enabled" | "disabled" | "hidden";

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const fileName = (title: string, extension: string): string =>
  `${title.toLowerCase().replaceAll(/\W+/g, "-")}.${extension}`;
