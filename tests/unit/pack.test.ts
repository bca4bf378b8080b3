/** 7-Zip writes the streams, so the decoder is held to an encoder that it shares nothing with. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pack } from "../../scripts/pack.ts";
import { unpack } from "../../www/solver/unpack.ts";

const noise = (length: number, seed: number): Buffer =>
  createHash("shake128", { outputLength: length }).update(String(seed)).digest();

test.each<[string, Buffer]>([
  ["nothing", Buffer.alloc(0)],
  ["one byte", Buffer.from([255])],
  ["a long run of zeros", Buffer.alloc(100_000)],
  ["noise", noise(20_000, 1)],
  ["noise of four letters", Buffer.from(noise(20_000, 2).map((byte) => byte % 4))],
  ["a repeat from far back", Buffer.concat([noise(500, 3), Buffer.alloc(900_000), noise(500, 3)])],
  ["text outside ASCII", Buffer.from("3×3 “blank” →\n".repeat(50))],
  ["the solver", readFileSync("pkg/tilestar_bg.wasm")],
])("%s unpacks to itself", { timeout: 60_000 }, async (_, content) => {
  // Whatever is read as code must come back, even if that part ends inside an instruction.
  const packed = await pack(content, [content.length >> 3, content.length - (content.length >> 2)]);
  expect(content.equals(Buffer.from(await unpack(packed)))).toBe(true);
});
