// Does what `ruff check` and `ruff format --check` do, with the settings of ruff.toml.
// usage: node .ci/ruff/check.js [--format] FILE...     --format rewrites the files' layout.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { Workspace, PositionEncoding } = require("@astral-sh/ruff-wasm-nodejs");

const tomlToJson = "import json, sys, tomllib; json.dump(tomllib.load(sys.stdin.buffer), sys.stdout)";
const toml = fs.readFileSync(path.join(__dirname, "../../ruff.toml"));
const settings = JSON.parse(execFileSync("python3", ["-c", tomlToJson], { input: toml }));
const ruff = new Workspace(settings, PositionEncoding.Utf32);

const rewrites = process.argv[2] === "--format";
const files = process.argv.slice(rewrites ? 3 : 2);
const faults = [];
for (const file of files) {
  const text = fs.readFileSync(file, "utf8");
  const formatted = ruff.format(text);
  if (formatted !== text && rewrites) {
    fs.writeFileSync(file, formatted);
  } else if (formatted !== text) {
    faults.push(`${file}: ruff would format it differently`);
  }
  for (const { code, message, start_location: at } of ruff.check(rewrites ? formatted : text)) {
    faults.push(`${file}:${at.row}:${at.column}: ${code} ${message}`);
  }
}
faults.forEach((fault) => console.log(fault));
console.log(`ruff ${Workspace.version()}: ${faults.length} faults in ${files.length} files`);
process.exitCode = faults.length > 0 || files.length === 0 ? 1 : 0;
