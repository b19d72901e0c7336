import { builtinModules } from "node:module";
import path from "node:path/posix";

/** Imports of a name, in the module system, the quotes and the use of extensions that the file has. */
export function importsOf(name: string, file: string, origins: readonly string[], fileText: string): string[] {
  const isModule = /^(import|export)\b/m.test(fileText) || /\.(mjs|[cm]?tsx?)$/.test(file);
  const mark = /(?:from |require\()(')/.exec(fileText)?.[1] ?? '"';
  const omitsExtension = /(from |require\()["']\.\.?\/[^."']*["']/.test(fileText);
  const statement = (binding: string, specifier: string): string =>
    isModule
      ? `import ${binding} from ${mark}${specifier}${mark}`
      : `const ${binding} = require(${mark}${specifier}${mark})`;

  const own = origins.map((origin) => {
    const relative = path.relative(path.dirname(file), origin).replace(/^(?!\.\.\/)/, "./");
    return statement(
      `{ ${name} }`,
      omitsExtension ? relative.replace(/\.\w+$/, "") : relative.replace(/\.([cm]?)tsx?$/, ".$1js"),
    );
  });
  return builtinModules.includes(name) ? [...own, statement(name, `node:${name}`)] : own;
}
