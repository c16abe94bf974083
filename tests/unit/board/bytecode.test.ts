import { expect, test } from "vitest";
import { dropLoadingCode } from "../../../scripts/bytecode";

const FUNCTION = [0x57, 0x07, 0x00];
const short = (body) => [...FUNCTION, 0x31, body.length, ...body];
const long = (body) => [...FUNCTION, 0x32, body.length & 0xff, body.length >> 8, ...body];

/** The lines of the linker's C that concern one module. `starts` are the addresses of its preloaded functions. */
function linked(number, code, starts, { loaded = true } = {}) {
  const array = `gxCode${number}`;
  return [
    `static const txU1 ${array}[${code.length}];`,
    `static const txU1 ${array}[${code.length}] = {\n\t${code.map((byte) => `0x${byte.toString(16)}`).join(", ")}\n};`,
    `{ NULL, NULL, 0, (txS1*)${array}, ${code.length}, NULL, 0, "module${number}", { 0 } },`,
    `{ NULL, {.ID = ${900 + number}, .kind = XS_KEY_X_KIND}, .value = { .key = { "module${number}", 0x1 } }},`,
    loaded ? `{ NULL, {.ID = 6, .kind = XS_MODULE_KIND}, .value = { .module = { NULL, ${900 + number} } }},` : "",
    ...starts.map((start) => `.value = { .code = { (txByte*)(&${array}[${start}]), NULL } }`),
  ].join("\n");
}

/** The bytes that are left, and where each function starts in them. */
function read(source) {
  const bytes = /\[\] = \{(.*)\};/.exec(source)?.[1].split(",").map(Number);
  return { bytes, starts: [...source.matchAll(/&\w+\[(\d+)\]/g)].map(([, start]) => Number(start)) };
}

test("only the bodies of preloaded functions stay, and each address follows its body", () => {
  const [first, unused, last] = [[1, 2, 3], [4, 5], Array(0x131).fill(6)];
  const code = [9, 9, ...short(first), 9, ...short(unused), ...long(last), 9];
  const trimmed = dropLoadingCode(linked(1, code, [code.indexOf(6), 7, 7]));
  expect(read(trimmed)).toEqual({ bytes: [...first, ...last], starts: [3, 0, 0] });
  expect(trimmed).not.toContain("gxCode");
});

test("a function inside another one is stored once", () => {
  const outer = [1, ...short([20, 21]), 4];
  const code = [9, ...short(outer), 9];
  const trimmed = dropLoadingCode(linked(1, code, [code.indexOf(20), code.indexOf(1)]));
  expect(read(trimmed)).toEqual({ bytes: outer, starts: [outer.indexOf(20), 0] });
});

test("a module of tables leaves nothing, and one that was not preloaded stays whole", () => {
  const whole = linked(12, short([1]), [], { loaded: false });
  const trimmed = dropLoadingCode(`${linked(1, [9, 9], [])}\n${whole}`);
  expect(trimmed).toContain(whole);
  expect(trimmed.replace(whole, "")).not.toMatch(/txU1|gxCode/);
});

test("bytecode of another layout stops the build", () => {
  expect(() => dropLoadingCode(linked(1, [9, 9, 9, 9, 0x30, 1, 5], [6]))).toThrow("not laid out");
});
