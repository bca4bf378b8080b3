/** Unlike `Blob.text`, a reader honours a byte-order mark, which PowerShell's `>` writes. */
export function readText(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("the browser could not open it as a file"));
    reader.readAsText(blob);
  });
}
