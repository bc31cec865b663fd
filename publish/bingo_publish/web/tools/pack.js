// Usage: node pack.js WORK. Runs browser/pack.py in the Pyodide that readers will get.
import { loadPyodide } from "pyodide";

const [work] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/pack", work);
try {
  pyodide.runPython(`
    import pathlib, sys
    sys.path += ["/pack/book", "/pack/libraries", "/pack/numpy"]
    from bingo_browser.pack import pack
    pack(pathlib.Path("/pack"))
  `);
} catch (error) {
  // Left uncaught, the traceback would be buried under a line of minified Pyodide.
  console.error(String(error));
  process.exitCode = 1;
}
