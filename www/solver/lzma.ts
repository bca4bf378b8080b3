/**
 * Decodes LZMA as the LZMA SDK's specification describes it, for the one setting that `scripts/pack.ts` uses: lc = 3,
 * lp = 0 and pb = 0. The libraries are each 8 kB larger or far slower, and every visitor would pay for that.
 */

/** A model holds the chance of a zero, out of 2,048, in each of its contexts. */
type Model = Uint16Array;

const model = (contexts: number): Model => new Uint16Array(contexts).fill(1024);

/** A state recalls the kinds of the last few packets. In those below `AFTER_MATCH`, the last was a literal. */
const STATES = 12;
const AFTER_MATCH = 7;
const SHORTEST_MATCH = 2;
/** From this slot on, only the last four bits of a distance are modelled. */
const FAR_SLOT = 14;

class RangeDecoder {
  private range = 0xffffffff;
  private code: number;
  private at = 5;

  constructor(private readonly input: Uint8Array) {
    this.code = input.subarray(1, this.at).reduce((code, byte) => code * 256 + byte, 0);
  }

  bit(chances: Model, context: number): number {
    const chance = chances[context] ?? 0;
    const bit = this.split((this.range >>> 11) * chance);
    chances[context] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** Bits that are as likely to be 0 as 1. */
  plain(count: number): number {
    let value = 0;
    for (let left = count; left > 0; left--) {
      this.range -= this.range % 2;
      value = value * 2 + this.split(this.range / 2);
    }
    return value;
  }

  /** A number, highest bit first, with the bits so far as each one's context. */
  tree(chances: Model, offset: number, count: number): number {
    let node = 1;
    while (node >> count === 0) node = node * 2 + this.bit(chances, offset + node);
    return node - (1 << count);
  }

  /** The same, lowest bit first. */
  reversed(chances: Model, offset: number, count: number): number {
    const bits = this.tree(chances, offset, count);
    let value = 0;
    for (let place = 0; place < count; place++) value = value * 2 + ((bits >> place) & 1);
    return value;
  }

  /** A byte after a match, whose bits have those of `expected` as context for as long as they agree. */
  matched(chances: Model, offset: number, expected: number): number {
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const agrees = node === (256 + expected) >> (place + 1);
      node = node * 2 + this.bit(chances, offset + node + (agrees ? 256 << ((expected >> place) & 1) : 0));
    }
    return node - 256;
  }

  /** Keeps the part of the range, below `bound` or from it on, that holds the code. */
  private split(bound: number): number {
    const bit = this.code < bound ? 0 : 1;
    this.range = bit ? this.range - bound : bound;
    this.code -= bit * bound;
    if (this.range < 1 << 24) {
      this.range *= 256;
      this.code = this.code * 256 + (this.input[this.at++] ?? 0);
    }
    return bit;
  }
}

function lengthReader(decoder: RangeDecoder): () => number {
  const [choice, short, long] = [model(2), model(16), model(256)];
  return () => {
    if (!decoder.bit(choice, 0)) return SHORTEST_MATCH + decoder.tree(short, 0, 3);
    return SHORTEST_MATCH + (decoder.bit(choice, 1) ? 16 + decoder.tree(long, 0, 8) : 8 + decoder.tree(short, 8, 3));
  };
}

/** A slot gives a distance's highest two bits and its count of bits. */
function distanceReader(decoder: RangeDecoder): (length: number) => number {
  const [slots, near, far] = [model(4 * 64), model(128), model(16)];
  return (length) => {
    const slot = decoder.tree(slots, Math.min(length - SHORTEST_MATCH, 3) * 64, 6);
    if (slot < 4) return 1 + slot;
    const count = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << count;
    if (slot < FAR_SLOT) return 1 + base + decoder.reversed(near, base - slot, count);
    return 1 + base + decoder.plain(count - 4) * 16 + decoder.reversed(far, 0, 4);
  };
}

/** The first `size` bytes of a raw stream. It is trusted: a damaged one gives wrong bytes, not an error. */
export function decodeLzma(stream: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const decoder = new RangeDecoder(stream);
  const [newLength, repeatLength] = [lengthReader(decoder), lengthReader(decoder)];
  const newDistance = distanceReader(decoder);
  const [literals, choices] = [model(8 * 768), model(6 * STATES)];
  const output = new Uint8Array(size);
  /** The last four distances, newest first. */
  const recent = [1, 1, 1, 1];
  const promote = (age: number, distance: number): void => {
    for (let older = age; older > 0; older--) recent[older] = recent[older - 1] ?? 0;
    recent[0] = distance;
  };
  let state = 0;
  /** In order: a match? at a recent distance? longer than a byte? older than the first? the second? the third? */
  const ask = (question: number): number => decoder.bit(choices, question * STATES + state);
  const repeated = (at: number): number => output[at - (recent[0] ?? 0)] ?? 0;

  for (let at = 0; at < size; ) {
    const afterMatch = state >= AFTER_MATCH;
    if (!ask(0)) {
      const offset = ((output[at - 1] ?? 0) >> 5) * 768;
      output[at] = afterMatch ? decoder.matched(literals, offset, repeated(at)) : decoder.tree(literals, offset, 8);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length: number;
    if (ask(1)) {
      const age = ask(3) && (ask(4) ? 2 + ask(5) : 1);
      promote(age, recent[age] ?? 0);
      length = age || ask(2) ? repeatLength() : 1;
      state = afterMatch ? 11 : length === 1 ? 9 : 8;
    } else {
      length = newLength();
      promote(recent.length - 1, newDistance(length));
      state = afterMatch ? 10 : 7;
    }
    for (const end = at + length; at < end; at++) output[at] = repeated(at);
  }
  return output;
}
