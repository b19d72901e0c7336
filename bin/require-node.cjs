// Stops with a plain message on a Node that is too old. It has to parse there, so the syntax is old too.
"use strict";

const needed = require("../package.json").engines.node.replace(">=", "");
const [neededMajor, neededMinor] = needed.split(".").map(Number);
const [major, minor] = process.versions.node.split(".").map(Number);

if (major < neededMajor || (major === neededMajor && minor < neededMinor)) {
  process.stderr.write(`dbg: needs Node ${needed} or newer, but ${process.execPath} is ${process.versions.node}.\n`);
  process.exit(2);
}
