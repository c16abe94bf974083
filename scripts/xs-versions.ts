// Run by xs-build.mk, so that plain `mcconfig` checks the versions as the npm scripts do.
import { runCommand } from "../host/command";
import { checkVersions } from "./versions";

const [sdk = "", idf] = process.argv.slice(2);
await runCommand(async () => checkVersions({ sdk, idf }));
