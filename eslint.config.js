import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const forbid = (...patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });
const folders = (...names) => ({
  regex: `^(\\.\\./)+(${names.join("|")})/`,
  message: "Imports point from the shells and the page towards modules/, never back or across.",
});
const node = { regex: "^(node:|ws$)", message: "Only host/ and scripts/ may import Node." };
/** Where in modules/ the types of messages are: the protocol, the list of modes, and each mode's own. */
const WIRE = "protocol/|modes$|(?!http/)[^/]+/(wire|protocol|messages)(/|$)";

export default defineConfig(
  { ignores: ["build", "test-results"] },
  js.configs.recommended,
  ts.configs.strict,
  {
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
  { files: ["device/**/*.ts"], rules: forbid(folders("client", "host", "scripts", "tests"), node) },
  { files: ["host/**"], rules: forbid(folders("client", "device", "tests")) },
  {
    files: ["client/**"],
    ignores: ["client/vite.config.ts"],
    rules: forbid(
      folders("device", "host", "scripts", "tests"),
      node,
      {
        regex: `/modules/(?!shared/|${WIRE})`,
        message: "The page knows the wire's types and modules/shared/, no more.",
      },
      { regex: `/modules/(${WIRE})`, allowTypeImports: true, message: "The page's values come from modules/shared/." },
    ),
  },
);
