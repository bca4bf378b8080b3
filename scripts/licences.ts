/** Gathers the licence notices of everything that is in the scripts, the wasm or the command, from the packages' own files. */
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { group } from "d3-array";
import { runIn } from "./shell.ts";
import { WASM_TARGET } from "./toolchain.ts";

interface Library {
  name: string;
  version: string;
  /** An SPDX expression, such as "MIT OR Apache-2.0". */
  licence?: string;
  texts: string[];
}

/** An entry of the lists that Vite's `build.license` writes. */
interface BundledPackage {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

interface CargoMetadata {
  packages: { name: string; version: string; license?: string; source: string | null; manifest_path: string }[];
}

const NOTICE_FILE = /^(\w+-)?(licen[cs]e|unlicense|copying|copyright|notice)/i;
const RULE = "-".repeat(80);

/** Cargo does not list it. The facts are from COPYRIGHT-library.html, which comes with Rust. */
const STANDARD_LIBRARY = `It also holds parts of Rust's standard library (MIT OR Apache-2.0), copyright The Rust Project Developers.
That includes its allocator for wasm, dlmalloc (MIT OR Apache-2.0), copyright (c) 2014 Alex Crichton, and its Unicode tables
(Unicode-3.0), copyright 1991-2024 Unicode, Inc. The texts of these licences are among those below.`;

function npmPackages(): Library[] {
  const lists = readdirSync("bundles").filter((file) => file.endsWith(".licences.json"));
  const entries = lists.flatMap((file): BundledPackage[] => JSON.parse(readFileSync(`bundles/${file}`, "utf8")));
  const distinct = new Map(entries.map((entry) => [`${entry.name} ${entry.version}`, entry]));
  return [...distinct.values()]
    .map(({ name, version, identifier, text }) => ({ name, version, licence: identifier, texts: text ? [text] : [] }))
    .sort((first, second) => first.name.localeCompare(second.name, "en"));
}

function noticesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8"));
}

/** `cargo tree` knows which crates are linked, leaving out macros and tests. `cargo metadata` knows where they are. */
function crates(target: string): Library[] {
  const cargo = (command: string): string => runIn(".", "cargo", command.split(" "));
  const tree = cargo(`tree --target ${target} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const metadata: CargoMetadata = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  return metadata.packages
    .filter(({ name, version, source }) => source !== null && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name,
      version,
      licence: license,
      texts: noticesIn(dirname(manifest_path)),
    }));
}

/** Each text once, under the names of all the libraries that come with it. Many differ only in their spacing. */
function sharedTexts(libraries: Library[]): string[] {
  // A package may name the Apache licence and ship no copy. Its text is the same for all, unless it names an owner.
  const apache = libraries
    .flatMap(({ texts }) => texts)
    .find((text) => /^\s*Apache License/.test(text) && !/Copyright\W+(c\W+)?\d/.test(text));
  const textsOf = ({ licence, texts }: Library): string[] =>
    texts.length === 0 && apache && licence?.includes("Apache-2.0") ? [apache] : texts;
  const uses = libraries.flatMap((library) => textsOf(library).map((text) => ({ name: library.name, text })));
  return [...group(uses, ({ text }) => text.replace(/\s/g, "")).values()].map((same) => {
    const names = new Set(same.map(({ name }) => name));
    return `${RULE}\n${[...names].join("\n")}\n${RULE}\n\n${same[0]?.text.replaceAll("\r", "").trim()}`;
  });
}

const list = (libraries: Library[]): string =>
  libraries.map(({ name, version, licence }) => `  ${name} ${version} (${licence})`).join("\n");

export function licenceNotices(): string {
  const [packages, linked] = [npmPackages(), crates(WASM_TARGET)];
  const parts = [
    "Tilestar",
    readFileSync("LICENSE", "utf8").trim(),
    `Tilestar's scripts hold these npm packages:\n\n${list(packages)}`,
    `Its wasm holds these crates:\n\n${list(linked)}`,
    STANDARD_LIBRARY,
    ...sharedTexts([...packages, ...linked]),
  ];
  return `${parts.join("\n\n")}\n`;
}

/** For the command, as it is built on this system. */
export function commandNotices(): string {
  const linked = crates(runIn(".", "rustc", ["--print", "host-tuple"]));
  const parts = [
    `The tilestar command holds these crates:\n\n${list(linked)}`,
    STANDARD_LIBRARY,
    ...sharedTexts(linked),
  ];
  return `${parts.join("\n\n")}\n`;
}
