declare module "*?script" {
  /** A module and its imports, as the text of one classic script. */
  const source: string;
  export default source;
}

declare module "virtual:wasm/*" {
  /** A part of the wasm module, `core` or `rest`, gzipped and in base64. */
  const packed: string;
  export default packed;
}
