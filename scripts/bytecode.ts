// Preloading runs a module's imports and top-level statements at build time. The XS linker still puts the module's whole
// bytecode in the image, because the preloaded functions point into it. This keeps only those functions' bodies.
import { UserError } from "../host/command";

/** In the bytecode, a function's body follows one of these instructions and its length in 1 or 2 bytes (xsCommon.h). */
const CODE_ARCHIVE_1 = 0x31;
const CODE_ARCHIVE_2 = 0x32;

// The four places in which the linker's C names the bytecode of a module.
const DECLARATION = /^static const txU1 gxCode(\d+)\[\d+\];$/gm;
const DEFINITION = /^static const txU1 gxCode(\d+)\[\d+\] = \{([^}]*)\};$/gm;
const SCRIPT_RECORD = /\(txS1\*\)gxCode(\d+), \d+(, NULL, 0, "([^"]+)")/g;
const FUNCTION_ADDRESS = /&gxCode(\d+)\[(\d+)\]/g;

const MODULE_SLOT = /\.module = \{ NULL, (\d+) \}/g;
const KEY_SLOT = /\.ID = (\d+), [^}]+\}, \.value = \{ \.key = \{ "([^"]+)"/g;

interface Bodies {
  bytes: number[];
  /** Where each body starts in `bytes`, by where it started in the module's bytecode. */
  offsets: Map<number, number>;
}

/** The byte before the instruction is the high byte of an id, and ids stay far below 0x3200. So this order is safe. */
function bodyLength(code: Buffer, start: number): number {
  if (code[start - 3] === CODE_ARCHIVE_2) return code.readUInt16LE(start - 2);
  if (code[start - 2] === CODE_ARCHIVE_1) return code.readUInt8(start - 1);
  throw new UserError("this SDK's bytecode is not laid out as scripts/bytecode.ts expects.");
}

/** A function that is written inside another one is part of that one's body, and is not copied again. */
function copyBodies(code: Buffer, starts: number[]): Bodies {
  const bodies: Bodies = { bytes: [], offsets: new Map() };
  let end = 0;
  for (const start of starts.toSorted((a, b) => a - b)) {
    if (start >= end) {
      end = start + bodyLength(code, start);
      bodies.bytes.push(...code.subarray(start, end));
    }
    bodies.offsets.set(start, bodies.bytes.length - (end - start));
  }
  return bodies;
}

/** A loaded module has a slot in the preloaded heap, which gives the number of the key that holds its name. */
function loadedModules(source: string): Set<string> {
  const keys = new Map([...source.matchAll(KEY_SLOT)].map(([, id, name = ""]) => [id, name]));
  return new Set([...source.matchAll(MODULE_SLOT)].flatMap(([, id]) => keys.get(id) ?? []));
}

/** Takes the text of `mc.xs.c`. A module that was not preloaded is left whole. */
export function dropLoadingCode(source: string): string {
  const loaded = loadedModules(source);
  const names = new Map([...source.matchAll(SCRIPT_RECORD)].map(([, module, , name = ""]) => [module, name]));
  const addresses = [...source.matchAll(FUNCTION_ADDRESS)];
  const modules = new Map<string, Bodies>();
  for (const [, module = "", list = ""] of source.matchAll(DEFINITION)) {
    if (!loaded.has(names.get(module) ?? "")) continue;
    const starts = addresses.filter(([, owner]) => owner === module).map(([, , start]) => Number(start));
    modules.set(module, copyBodies(Buffer.from(list.split(",").map(Number)), starts));
  }

  const replace = (pattern: RegExp, rewrite: (array: string, bodies: Bodies, rest: string) => string): void => {
    source = source.replace(pattern, (text, module: string, rest: string) => {
      const bodies = modules.get(module);
      return bodies ? rewrite(`gxBodies${module}`, bodies, rest) : text;
    });
  };
  replace(DECLARATION, () => "");
  replace(DEFINITION, (array, { bytes }) =>
    bytes.length > 0 ? `static const txU1 ${array}[] = {${bytes.join()}};` : "",
  );
  replace(FUNCTION_ADDRESS, (array, { offsets }, start) => `&${array}[${offsets.get(Number(start))}]`);
  replace(SCRIPT_RECORD, (_array, _bodies, rest) => `NULL, 0${rest}`);
  return source;
}
