import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";
import noCyrillic, { plainText } from "./scripts/lint/no-cyrillic.js";

const forbid = (...patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });
const folders = (...names) => ({
  regex: `^(\\.\\./)+(${names.join("|")})/`,
  message: "Imports point from the shells and the page towards modules/, never back or across.",
});
const node = { regex: "^(node:|ws$)", message: "Only host/ and scripts/ may import Node." };
/** Where in modules/ the types of messages are: the protocol, the list of modes, and each mode's own. */
const WIRE = "protocol/|modes$|(?!http/|shared/)[^/]+/(wire|protocol|messages)(/|$)";

export default defineConfig(
  { ignores: ["build", "test-results"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { maze32: { rules: { "no-cyrillic": noCyrillic } } },
    rules: {
      eqeqeq: "error",
      // The type checker knows each platform's globals; the linter does not.
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["{modules,device,host,scripts}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["{modules,device}/**/*.ts"],
    // The firmware has another file in its place.
    ignores: ["modules/bytes/engine.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "MethodDefinition[key.type='PrivateIdentifier']",
          message: "On XS, a #method or #accessor takes a slot in every instance. Mark it `private` instead.",
        },
        {
          selector: "Literal[regex], Identifier[name='RegExp']",
          message: "The firmware has no regular expressions. See modules/bytes/characters.ts.",
        },
      ],
    },
  },
  {
    files: ["modules/**"],
    rules: {
      ...forbid(folders("client", "device", "host", "scripts", "tests"), {
        regex: "^[^.]",
        message: "modules/ is portable: it imports nothing but itself.",
      }),
      "no-restricted-globals": ["error", "Date", "globalThis"],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Chance is an argument." }],
    },
  },
  { files: ["modules/bytes/xs.ts"], rules: forbid(node) },
  { files: ["device/**/*.ts"], rules: forbid(folders("client", "host", "scripts", "tests"), node) },
  {
    files: ["host/**"],
    rules: {
      ...forbid(folders("client", "device", "scripts", "tests")),
      "no-restricted-syntax": [
        "error",
        { selector: "ImportExpression", message: "The package ships host/ as one file, with every import in sight." },
      ],
    },
  },
  { files: ["client/**"], ignores: ["client/text/**"], rules: { "maze32/no-cyrillic": "error" } },
  {
    files: ["client/**/*.{ts,tsx}"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ClassBody > * > PrivateIdentifier.key",
          message: "For old browsers the build would turn a #member into a WeakMap. Mark it `private` instead.",
        },
      ],
    },
  },
  { files: ["client/**/*.{css,html}"], languageOptions: { parser: plainText } },
  {
    files: ["client/**"],
    ignores: ["client/vite.config.ts"],
    rules: forbid(
      folders("device", "host", "scripts", "tests"),
      node,
      {
        regex: `/modules/(?!shared/|names/key$|${WIRE})`,
        message: "The page knows the wire's types, modules/shared/ and modules/names/key, no more.",
      },
      { regex: `/modules/(${WIRE})`, allowTypeImports: true, message: "The page's values come from modules/shared/." },
    ),
  },
);
