// Builds the page into one pack of gzip files, which both servers send as they are.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import config from "../client/vite.config";
import { zopfli } from "./zopfli";

/** What a player may have to fetch before playing. */
export const FIRST_LOAD = { bytes: 45 * 1024, requests: 2 };

/** What another language may add to that, in one request. */
const TRANSLATION_BYTES = 4 * 1024;

export interface PageFile {
  path: string;
  gzip: Buffer;
  /** Whether it is part of a player's first load. */
  first: boolean;
  /** The document's text for a client that refuses gzip. */
  plain?: Buffer;
}

/** Is told of every module that the page is made from. */
type ImportListener = (file: string) => unknown;

const digest = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

/** The slow way, because the first load and the board's app both have a budget. */
async function compress(text: string): Promise<Buffer> {
  const gzip = await zopfli(text);
  // The header names the operating system; "unknown" keeps the bytes the same on all of them.
  gzip[9] = 0xff;
  return gzip;
}

/** Vite wraps each lazy import in a helper that preloads its styles and scripts. This page has none to preload. */
const withoutPreloading: Plugin = {
  name: "without-preloading",
  transform: (_code, id) =>
    id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : undefined,
};

async function bundle(onImport: ImportListener): Promise<Rolldown.RolldownOutput["output"]> {
  // Under a test runner's NODE_ENV, Vite would bundle Solid's development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = "production";
  try {
    const built = await build({
      ...config,
      configFile: false,
      logLevel: "warn",
      plugins: [
        config.plugins,
        withoutPreloading,
        { name: "list-imports", moduleParsed: ({ id }) => void onImport(id) },
      ],
      build: { ...config.build, write: false },
    });
    if (!("output" in built)) throw new Error("Vite did not return one bundle.");
    return built.output;
  } finally {
    if (NODE_ENV === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = NODE_ENV;
  }
}

/**
 * Tools such as wget ask for the document uncompressed. Nine tenths of it are its style sheet, so that copy links to the
 * sheet instead, which is gzip like the scripts.
 */
async function documentFiles(html: string): Promise<PageFile[]> {
  const [element = "", sheet = ""] = /<style>([^]*)<\/style>/.exec(html) ?? [];
  const path = `/assets/styles-${digest(sheet).slice(0, 8)}.css`;
  const plain = Buffer.from(html.replace(element, `<link rel="stylesheet" href="${path}" />`));
  return [
    { path: "/", gzip: await compress(html), first: true, plain },
    { path, gzip: await compress(sheet), first: false },
  ];
}

async function compile(onImport: ImportListener): Promise<PageFile[]> {
  const output = await bundle(onImport);
  const chunks = output.filter((file) => file.type === "chunk");
  const first = new Set(chunks.filter((chunk) => chunk.isEntry).map((chunk) => chunk.fileName));
  for (const name of first) chunks.find((chunk) => chunk.fileName === name)?.imports.forEach((it) => first.add(it));

  // A page left open across an update must not be given a chunk of another build.
  const stamp = digest(
    chunks
      .map((chunk) => chunk.code)
      .sort()
      .join(""),
  ).slice(0, 8);
  const stamped = (text: string): string => text.replaceAll("-STAMP.js", `-${stamp}.js`);

  const files: PageFile[] = [];
  for (const file of output) {
    if (file.fileName !== "index.html" && extname(file.fileName) !== ".js")
      throw new Error(`${file.fileName} would cost a request of its own. Import it with "?inline".`);
    const text = stamped(file.type === "chunk" ? file.code : Buffer.from(file.source).toString());
    if (file.fileName === "index.html") files.push(...(await documentFiles(text)));
    else
      files.push({ path: stamped(`/${file.fileName}`), gzip: await compress(text), first: first.has(file.fileName) });
  }
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Returns the size of a player's first load, or throws if it is over the budget. */
export function checkBudget(files: PageFile[]): typeof FIRST_LOAD {
  for (const { path, gzip } of files) {
    if (/^\/assets\/text-\w+-game-/.test(path) && gzip.length > TRANSLATION_BYTES)
      throw new Error(`${path} is ${gzip.length} bytes; the budget is ${TRANSLATION_BYTES}.`);
  }
  const first = files.filter((file) => file.first);
  const load = { bytes: first.reduce((sum, file) => sum + file.gzip.length, 0), requests: first.length };
  if (load.bytes <= FIRST_LOAD.bytes && load.requests <= FIRST_LOAD.requests) return load;
  throw new Error(
    `A player's first load is ${load.bytes} bytes in ${load.requests} requests; ` +
      `the budget is ${FIRST_LOAD.bytes} bytes in ${FIRST_LOAD.requests}.\n` +
      first.map((file) => `  ${file.path} ${file.gzip.length}`).join("\n"),
  );
}

/**
 * A 32-bit little-endian length, an index of that length, then the bodies. The index has a line for each file, with a
 * line feed on both sides: its path, hash, offset, length, and the length of an uncompressed copy that follows it. Only
 * the document has such a copy.
 */
function pack(files: PageFile[]): Buffer {
  const bodies: Buffer[] = [];
  let end = 0;
  const lines = files.map(({ path, gzip, plain = Buffer.alloc(0) }) => {
    const offset = end;
    bodies.push(gzip, plain);
    end += gzip.length + plain.length;
    return [path, digest(gzip).slice(0, 16), offset, gzip.length, plain.length].join(" ");
  });
  const index = Buffer.from(`\n${lines.join("\n")}\n`);
  const head = Buffer.alloc(4);
  head.writeUInt32LE(index.length);
  return Buffer.concat([head, index, ...bodies]);
}

/** Writes the pack, and returns the size of a player's first load. */
export async function buildPage(outFile: string, onImport: ImportListener = () => {}): Promise<typeof FIRST_LOAD> {
  const files = await compile(onImport);
  const load = checkBudget(files);
  mkdirSync(dirname(outFile), { recursive: true });
  writeFileSync(outFile, pack(files));
  return load;
}
