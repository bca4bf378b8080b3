/**
 * Wasm compresses a twelfth better with its locals, memory offsets and branch depths each in a stream of their own.
 *
 * A byte's stream depends only on the bytes before it, so any bytes can be parted and joined again. Those that are
 * misread as instructions, such as a function's header, merely compress less well.
 */

/** What a byte is. Up to `BRANCH`, that is also its stream; the others stay with the opcodes. */
const OPCODE = 0;
const LOCAL = 1;
const OFFSET = 2;
const BRANCH = 3;
const ALIGNMENT = 4;
const OTHER_OPERAND = 5;

export const STREAMS = BRANCH + 1;

/** What follows each opcode. */
const OPERANDS = new Uint8Array(256)
  .fill(OTHER_OPERAND, 0x02, 0x05) // block, loop, if
  .fill(BRANCH, 0x0c, 0x0e) // br, br_if
  .fill(OTHER_OPERAND, 0x10, 0x11) // call
  .fill(LOCAL, 0x20, 0x23) // local.get, local.set, local.tee
  .fill(ALIGNMENT, 0x28, 0x3f) // loads and stores
  .fill(OTHER_OPERAND, 0x41, 0x43); // i32.const, i64.const

/** Tells `move` the stream of each of `size` bytes, and learns the byte from it. The code runs from `from` up to `to`. */
export function deal(size: number, from: number, to: number, move: (stream: number, at: number) => number): void {
  for (let at = 0, kind = OPCODE; at < size; at++) {
    const byte = move(kind < STREAMS ? kind : OPCODE, at);
    if (at < from || at >= to) kind = OPCODE;
    else if (kind === OPCODE) kind = OPERANDS[byte] ?? OPCODE;
    // An operand is a LEB128 number, which ends with a byte below 128.
    else if (byte < 128) kind = kind === ALIGNMENT ? OFFSET : OPCODE;
  }
}
