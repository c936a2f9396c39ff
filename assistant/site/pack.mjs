// Runs pack.py under Pyodide, since bytecode is good only for the Python that made it.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/parts", ".");
try {
  pyodide.runPython(`
    import sys
    sys.path += ["/parts", "/parts/wheels"]
    sys.dont_write_bytecode = True
    from assistant.site.pack import pack
    pack("/parts")
  `);
} catch (error) {
  console.error(error.message); // uncaught, it would come with all of Pyodide's minified source
  process.exitCode = 1;
}
