// Forbids Cyrillic in every token of a file: strings, templates, JSX and regular expressions, but not comments.

/** @type {import("eslint").Rule.RuleModule} */
export default {
  meta: { type: "problem", messages: { cyrillic: "What a player reads belongs in client/text/." } },
  create: (context) => ({
    Program({ tokens }) {
      for (const { value, range } of tokens) {
        const at = value.search(/\p{Script=Cyrillic}/u);
        if (at >= 0) context.report({ loc: context.sourceCode.getLocFromIndex(range[0] + at), messageId: "cyrillic" });
      }
    },
  }),
};

/** A parser that makes one token of a whole file, so that the rule can read style sheets and HTML too. */
export const plainText = {
  meta: { name: "plain-text" },
  /** @param {string} text */
  parse(text) {
    const lines = text.split("\n");
    const loc = { start: { line: 1, column: 0 }, end: { line: lines.length, column: lines.at(-1)?.length } };
    const whole = { range: [0, text.length], loc };
    return { type: "Program", body: [], comments: [], tokens: [{ type: "Text", value: text, ...whole }], ...whole };
  },
};
