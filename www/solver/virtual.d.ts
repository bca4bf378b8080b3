declare module "virtual:wasm" {
  /** The wasm module, gzipped and in base64. */
  const packed: string;
  export default packed;
}
