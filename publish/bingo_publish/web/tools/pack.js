// Usage: node pack.js WORK [WHEEL...]. Runs browser/pack.py in the Pyodide that readers will get.
import { loadPyodide } from "pyodide";

const [work, ...wheels] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/pack", work);
await pyodide.loadPackage(wheels);
try {
  pyodide.runPython(`
    import pathlib, sys
    sys.path += ["/pack/book", "/pack/libraries"]
    from bingo_browser.pack import pack
    pack(pathlib.Path("/pack"))
  `);
} catch (error) {
  // Left uncaught, the traceback would be buried under a line of minified Pyodide.
  console.error(String(error));
  process.exitCode = 1;
}
