/** What pack-runtimes.js bundles that has no types of its own. */
declare module "pyodide/pyodide.asm.mjs" {
  const create: unknown;
  export default create;
}
declare module "*.py" {
  const text: string;
  export default text;
}
