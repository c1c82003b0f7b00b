// Prints generated expressions, sound and damaged, with the results that GitHub's library gives.
// Its argument is how many to generate.
//
// Three things are left out, in which the library differs from GitHub's runner and we follow the runner:
// a string with several escaped quotes, a `format` placeholder with text after its number, and an
// error in a branch of `case` that is not taken.

import { data, Evaluator, Lexer, Parser } from "@actions/expressions";

const contexts = {
  github: { ref: "refs/heads/Main", number: 7, draft: false, body: null, labels: [{ name: "Bug" }, { name: "ui", id: 2 }] },
  needs: { a: { result: "success", outputs: { list: '[1, "x", [2.5]]' } }, b: { result: "failure", outputs: {} } },
  matrix: { os: ["linux", "mac"], grid: [[1, 2], [], [3]], python: 3.1, empty: "" },
};
const literals = [
  ..."null true false 0 1 -1 2.5 .5 1e3 1e21 1e-7 0xff 0o17 +3 NaN Infinity -Infinity 0.1234567890123456789".split(" "),
  ..."|a|A|bug|main|1| 1 |0x10|1e3|true|inf|it''s|é|É|failure|name|RESULT|[1]|{\"a\": {}}|, ".split("|").map((text) => `'${text}'`),
];
const paths = [
  ..."github.ref GITHUB.Number github.draft github.body github.labels github.labels.*.name github.labels[1]".split(" "),
  ..."needs needs.* needs.*.result needs.a.outputs.list matrix.os matrix.grid matrix.grid.*.* matrix.python".split(" "),
];
const members = [".*", "[*]", ".name", ".result", ".a", "[0]", "[1]", "['OS']", "[-1]", "[1.5]"];
const operators = ["==", "!=", "<", "<=", ">", ">=", "&&", "||"];
const templates = ["'{0}'", "'{1}-{0}'", "'{{{0}}}'", "'{2}'", "'{'", "'a}'", "'{}'", "'{{}}'"];
const damage = ["(", ")", "[", "]", ",", ".", "=", "&", "!", "*", '"', " ", "-", "x", "$"];

let seed = 1;
function below(limit: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % limit;
}

function pick<T>(choices: T[]): T {
  return choices[below(choices.length)];
}

function generate(depth: number): string {
  if (depth === 0) {
    return pick(pick([literals, paths]));
  }
  const inner = (): string => generate(below(depth));
  return pick([
    () => `${inner()} ${pick(operators)} ${inner()}`,
    () => `${inner()} ${pick(operators)} ${inner()} ${pick(operators)} ${inner()}`,
    () => `!${inner()}`,
    () => `(${inner()})${pick(members)}`,
    () => `${pick(paths)}[${inner()}]`,
    () => `${pick(["contains", "startsWith", "ENDSWITH", "join"])}(${inner()}, ${inner()})`,
    () => `${pick(["toJSON", "fromJSON", "join"])}(${inner()})`,
    () => `format(${pick(templates)}, ${inner()}, ${inner()})`,
    () => `case(${inner()}, ${generate(0)}, ${generate(0)})`,
  ])();
}

function damaged(source: string): string {
  const position = below(source.length);
  const isInString = source.slice(0, position).split("'").length % 2 === 0;
  return isInString ? source : source.slice(0, position) + pick(damage) + source.slice(position + below(2));
}

function atLimits(): string[] {
  const nested = (count: number): string[] => [
    `${"(".repeat(count)}1${")".repeat(count)}`,
    `${"!".repeat(count)}1`,
    `github${".a".repeat(count)}`,
  ];
  return [...[48, 49, 50, 51].flatMap(nested), ...[20_998, 20_999].map((length) => `'${"a".repeat(length)}'`)];
}

function theirAnswer(source: string): unknown {
  let tree;
  try {
    tree = new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), []).parse();
  } catch {
    return "malformed";
  }
  if (tree === undefined) {
    return "malformed";
  }
  try {
    const value = new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate();
    const isBeyondJson = value.kind === data.Kind.Number && !Number.isFinite(value.number());
    return [isBeyondJson ? value.coerceString() : JSON.parse(JSON.stringify(value, data.replacer))];
  } catch {
    return "failed";
  }
}

const count = Number(process.argv[2]);
const generated = Array.from({ length: count }, (_, index) => (index % 5 === 0 ? damaged(generate(2)) : generate(3)));
const lines = [...generated, ...atLimits()].map((source) => JSON.stringify([source, theirAnswer(source)]));
console.log(`{"contexts": ${JSON.stringify(contexts)}, "cases": [\n${lines.join(",\n")}\n]}`);
