/** Prints the calls of `t` and `tn` below a folder as JSON, for `scripts/texts`. */

import { CLIENT_SOURCE } from "../folders.ts";
import { callsInFolder } from "./extract.ts";

console.log(JSON.stringify(callsInFolder(process.argv[2] ?? CLIENT_SOURCE)));
