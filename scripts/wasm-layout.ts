/** Where things lie among a wasm module's bytes, for the steps of the build that change them in place. */

const HEADER_BYTES = 8;
const CODE_SECTION = 10;
const DATA_SECTION = 11;

type Span = [start: number, end: number];

/** Reads the numbers, and the runs of bytes that follow their length, from the start of a section's contents. */
function section(wasm: Uint8Array, id: number): { leb128(): number; sized(): Span } {
  let at = HEADER_BYTES;
  const leb128 = (): number => {
    const byte = wasm[at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * leb128();
  };
  const sized = (): Span => {
    const size = leb128();
    at += size;
    return [at - size, at];
  };
  while (wasm[at++] !== id) sized();
  leb128();
  return { leb128, sized };
}

/** Where each function's code starts and ends. */
export function bodies(wasm: Uint8Array): Span[] {
  const { leb128, sized } = section(wasm, CODE_SECTION);
  return Array.from({ length: leb128() }, sized);
}

/** Where all the code starts and ends. */
export function codeRange(wasm: Uint8Array): Span {
  const ends = bodies(wasm).flat();
  return [ends[0] ?? 0, ends.at(-1) ?? 0];
}

/** The first data segment, which holds Rust's constants, and its address in memory. */
export function constants(wasm: Uint8Array): { address: number; span: Span } {
  const { leb128, sized } = section(wasm, DATA_SECTION);
  const [_count, _mode, _constOpcode, address = 0, _endOpcode] = Array.from({ length: 5 }, leb128);
  return { address, span: sized() };
}
