#!/usr/bin/env node
"use strict";

require("./require-node.cjs");
void import("../dist/main.js");
