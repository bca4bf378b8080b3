declare module "*?packed-script" {
  /** A module and its imports as the text of one classic script, for `unpack` to open. */
  const packed: string;
  export default packed;
}

declare module "virtual:wasm/*" {
  /** A part of the wasm module, `core` or `rest`, for `unpack` to open. */
  const packed: string;
  export default packed;
}
