// Stops with a plain message on a Node that is too old. It has to parse there, so the syntax is old too.
"use strict";

const needed = require("../package.json").engines.node.replace(">=", "");

/** @param {string} version */
const rank = (version) => Number(version.split(".")[0]) * 1000 + Number(version.split(".")[1]);

if (rank(process.versions.node) < rank(needed)) {
  process.stderr.write(`dbg: needs Node ${needed} or newer, but ${process.execPath} is ${process.versions.node}.\n`);
  process.exit(2);
}
