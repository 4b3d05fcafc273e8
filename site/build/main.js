// `npm run site`: writes the static site to `dist/`.

import { parseArgs } from "node:util";
import { SetupError, installPackages } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

try {
  const { url } = parseArgs({ options: { url: { type: "string" } } }).values;
  if (url !== undefined && !/^https?:\/\/\w/.test(url))
    throw new SetupError(`--url needs the site's whole address, starting with https://`);
  installPackages();
  buildWasm();
  // Vite may have been installed only just now.
  const { bundle } = await import("./bundle.js");
  await bundle({ outDir: "dist", url });
  console.log("The site is in dist/.");
} catch (error) {
  // Its causes and Node's own, such as an unknown flag, need no stack trace.
  if (!(error instanceof SetupError || (error instanceof Error && "code" in error))) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
