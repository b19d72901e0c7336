#!/usr/bin/env node
"use strict";

require("./require-node.cjs");

// The build has printed this help already, and loading the CLI would take twice as long as Node's own start.
const [first, ...others] = process.argv.slice(2);
if ((first === "--help" || first === "-h") && others.length === 0 && printHelp()) process.exit(0);
void import("../dist/main.js");

function printHelp() {
  try {
    require("node:fs").writeFileSync(1, require("../dist/help.cjs"));
    return true;
  } catch {
    return false;
  }
}
