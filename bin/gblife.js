#!/usr/bin/env node
require("./start.js").start(__filename, "game/tools/main");
