// @ts-check
const { appendFileSync } = require("node:fs");

/** @type {(name: string) => string} */
const variable = (name) => process.env[name] ?? "";

console.log(`= ${variable("STATE_word") ? "post" : "main"} ${variable("INPUT_SOME-WORD")} ${variable("STATE_word")}`);
appendFileSync(variable("GITHUB_STATE"), `word=${variable("INPUT_SOME-WORD")}\n`);
appendFileSync(variable("GITHUB_OUTPUT"), `loud=${variable("INPUT_SOME-WORD").toUpperCase()}\n`);
