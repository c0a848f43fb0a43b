// Runs in_pyodide.py in Pyodide: node compile.mjs PYODIDE_FOLDER WORK_FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL: runtime,
  // With its hashes fixed, the same sources give the same bytecode.
  env: { PYTHONPATH: "/solver.zip", PYTHONHASHSEED: "0" },
  fsInit: (FS) => FS.writeFile("/solver.zip", readFileSync(join(folder, "source.zip"))),
});
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
for (const name of pyodide.globals.get("compile_all")(readFileSync(join(folder, "needs.json"), "utf8"))) {
  writeFileSync(join(folder, name), pyodide.FS.readFile(`/compiled/${name}`));
}
