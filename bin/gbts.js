#!/usr/bin/env node
require("./start.js").start(__filename, "cli/main");
