// Run by xs-build.mk on the C file that the XS linker has written, before it is compiled.
import { readFileSync, writeFileSync } from "node:fs";
import { runCommand } from "../host/command";
import { dropLoadingCode } from "./bytecode";

const [file = ""] = process.argv.slice(2);
await runCommand(async () => writeFileSync(file, dropLoadingCode(readFileSync(file, "utf8"))));
