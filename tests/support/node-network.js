// Loaded into the Node server with `--import`. The computer's interfaces are those in the file that $MAZE32_INTERFACES
// names, and asking for them throws while that file is missing.
import { readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";

os.networkInterfaces = () => JSON.parse(readFileSync(process.env.MAZE32_INTERFACES, "utf8"));
syncBuiltinESMExports();
