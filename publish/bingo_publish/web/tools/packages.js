// Finds installed npm packages and their licences.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** Pyodide's package holds no licence file, and it is itself a build of other projects. */
const PYODIDE_NOTICE = `Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It contains CPython and its standard library, copyright Python Software Foundation, served here in
part as bytecode without docstrings. Their licence, and those of the libraries built into CPython, are
at https://docs.python.org/3/license.html`;

/** @param {string} name */
export const packageFolder = (name) => resolve("..", "node_modules", name);

/**
 * @param {string} folder
 * @returns {{name: string, version: string, license: string}}
 */
export const manifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/**
 * The folders of the packages that these source files belong to.
 * @param {string[]} paths
 */
export function packagesIn(paths) {
  const folders = paths.flatMap((path) => path.match(/^\.\..*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return folders.map((folder) => resolve(folder));
}

/** @param {Iterable<string>} folders */
export function licences(folders) {
  const sections = [...folders].sort().map((folder) => {
    const { name, version, license } = manifest(folder);
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), "utf8"));
    if (name === "pyodide") texts.push(PYODIDE_NOTICE);
    return [`==== ${name} ${version} (${license})`, ...texts, ""].join("\n\n");
  });
  return sections.join("");
}
