import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fresh } from "../../../host/build-cache";

/** A product of a source and of an import, which holds the number of times that it has been built. */
function project() {
  const folder = mkdtempSync(join(tmpdir(), "maze32-cache-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [product, source, imported, other] = ["product", "source", "import", "other"].map((it) => join(folder, it));
  for (const file of [source, imported, other]) writeFileSync(file, "");
  let count = 0;
  async function builds(meanwhile = () => {}) {
    await fresh(product, [source], async (draft) => {
      writeFileSync(draft, String(++count));
      meanwhile();
      return [imported];
    });
    return Number(readFileSync(product, "utf8"));
  }
  return { product, source, imported, other, builds };
}

test("a file is built again when a source or an import changes or goes, and for nothing else", async () => {
  const { source, imported, other, builds } = project();
  expect(await builds()).toBe(1);
  writeFileSync(other, "new");
  expect(await builds()).toBe(1);
  writeFileSync(source, "new");
  expect(await builds()).toBe(2);
  writeFileSync(imported, "new");
  expect(await builds()).toBe(3);
  rmSync(imported);
  expect(await builds()).toBe(4);
});

test("a source that is edited during a build is built again", async () => {
  const { source, builds } = project();
  await builds(() => writeFileSync(source, "new"));
  expect(await builds()).toBe(2);
});

test("a file that has been damaged is built again", async () => {
  const { product, builds } = project();
  await builds();
  writeFileSync(product, "");
  expect(await builds()).toBe(2);
});

test("a failed build leaves the last good file, and no draft", async () => {
  const { product, source, builds } = project();
  await builds();
  writeFileSync(source, "new");
  await expect(builds(() => expect.unreachable("broken"))).rejects.toThrow("broken");
  expect(readFileSync(product, "utf8")).toBe("1");
  expect(readdirSync(dirname(product)).sort()).toEqual(["import", "other", "product", "product.stamp", "source"]);
});
