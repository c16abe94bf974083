// The figures that were last recorded, and the docs' tables of them. A row has `what`, and any of `median`, `mean` and `worst`.
// It may have `ms`, the worst one's estimated time; a `bound` or a `medianBound`, which must hold; and a `target`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { ROOT } from "../../host/paths";

const FIGURES = join(ROOT, "tests", "bench", "figures.json");
export const PAGE = join(ROOT, "docs", "performance.md");
/** How much worse than its record a figure may be. */
const TOLERANCE = 1.15;

/** Each benchmark's rows, by its name. */
export const recordedFigures = () => JSON.parse(readFileSync(FIGURES, "utf8"));

function shown(figure) {
  if (figure >= 1e6) return `${(figure / 1e6).toPrecision(3)} M`;
  return figure >= 1e4 ? `${Math.round(figure / 1e3)} k` : figure.toLocaleString("en");
}

const COLUMNS = {
  Median: ({ median }) => median && shown(median),
  Mean: ({ mean }) => mean && shown(mean),
  Worst: ({ worst }) => worst && shown(worst),
  "Worst, estimated ms": ({ ms }) => ms,
  "Median at most": ({ medianBound }) => medianBound && shown(medianBound),
  "At most": ({ bound }) => bound && shown(bound),
  Target: ({ worst, target }) => target && `${shown(target)}${worst > target ? ", missed" : ""}`,
};

/** A Markdown table. Rows that have a mean come first, in a table of their own. */
export async function tableOf(rows) {
  const groups = [rows.filter(({ mean }) => mean), rows.filter(({ mean }) => !mean)];
  return (await Promise.all(groups.filter((group) => group.length > 0).map(oneTable))).join("\n");
}

/** It has the columns that some row has. */
function oneTable(rows) {
  const columns = Object.entries(COLUMNS).filter(([, cell]) => rows.some(cell));
  const lines = [
    ["What", ...columns.map(([title]) => title)],
    ["---", ...columns.map(() => "---:")],
    ...rows.map((row) => [row.what, ...columns.map(([, cell]) => cell(row) ?? "")]),
  ];
  return format(lines.map((cells) => `| ${cells.join(" | ")} |\n`).join(""), { parser: "markdown" });
}

/** What is wrong with these rows, as lines. A recorded row that is gone is wrong too: its scenario has stopped causing it. */
export function faultsOf(rows, recorded) {
  const faults = [];
  for (const { what } of recorded) if (!rows.some((row) => row.what === what)) faults.push(`${what}: not measured`);
  for (const row of rows) {
    const record = recorded.find(({ what }) => what === row.what) ?? {};
    for (const [field, bound] of Object.entries({ median: row.medianBound, mean: undefined, worst: row.bound })) {
      const says = (why) => faults.push(`${row.what}: the ${field} is ${shown(row[field])}, ${why}`);
      if (row[field] > bound) says(`and may be ${shown(bound)} at most`);
      else if (row[field] > TOLERANCE * record[field]) says(`and was recorded as ${shown(record[field])}`);
    }
  }
  return faults;
}

/** The page, with each benchmark's table between its two marks. */
export async function pageWith(figures) {
  let page = readFileSync(PAGE, "utf8");
  for (const [name, rows] of Object.entries(figures)) {
    const place = new RegExp(`(<!-- bench: ${name} -->)[^]*?(<!-- /bench -->)`);
    if (!place.test(page)) throw new Error(`${PAGE} has no marks for the table of ${name}.`);
    const table = await tableOf(rows);
    page = page.replace(place, (_, start, end) => `${start}\n\n${table}\n${end}`);
  }
  return page;
}

export async function record(name, rows) {
  const figures = { ...recordedFigures(), [name]: rows };
  writeFileSync(PAGE, await pageWith(figures));
  writeFileSync(FIGURES, await format(JSON.stringify(figures), { ...(await resolveConfig(FIGURES)), parser: "json" }));
}
