import { execFileSync } from "node:child_process";
import { build, type Metafile } from "esbuild";

/** An ES module and its types. valibot is a real dependency, because those types refer to it. */
export async function buildLibrary(): Promise<Metafile> {
  execFileSync(
    process.execPath,
    ["node_modules/typescript/bin/tsc", "-p", "tsconfig.library.json"],
    {
      stdio: "inherit",
    },
  );
  const { metafile } = await build({
    entryPoints: ["src/library/index.ts"],
    outdir: "dist/library",
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2023",
    external: ["valibot"],
    metafile: true,
  });
  const strays = Object.keys(metafile.inputs).filter((input) =>
    /^src\/(ui|app|node|web)\//.test(input),
  );
  if (strays.length > 0)
    throw new Error(`The library must load no terminal code: ${strays.join(", ")}`);
  return metafile;
}
