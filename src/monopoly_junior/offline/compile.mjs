// Compiles Python to bytecode with Pyodide's own interpreter, since only that one can load it.
// node compile.mjs PYODIDE_FOLDER SOURCES.zip COMPILED.zip
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, sources, compiled] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
// The same sources must give the same bytes, or every build would be a whole new download.
const same = { PYTHONHASHSEED: "0" };
// Tracebacks keep their lines but lose their columns, which makes bytecode a fifth smaller.
const pyodide = await loadPyodide({ env: { ...same, PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# Marks bytecode that is not to be checked against a source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

with ZipFile("/sources.zip") as sources, ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            # Docstrings and asserts are left out, but Pyodide reads its own, and ours are few.
            optimize = 0 if name.startswith(("pyodide/", "_pyodide/", "monopoly_junior/")) else 2
            code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
            content = HEADER + marshal.dumps(code)
            name += "c"
        compiled.writestr(ZipInfo(name), content)
`);
writeFileSync(compiled, pyodide.FS.readFile("/compiled.zip"));
