// `npm run site`: writes the static site to `dist/`.

import { parseArgs } from "node:util";
import { SetupError, installPackages } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

try {
  const { values } = parseArgs({ options: { url: { type: "string" }, rooms: { type: "string" } } });
  for (const [flag, address] of Object.entries(values)) {
    if (!/^https?:\/\/[\w.:[\]-]+(\/[^?#\s]*)?$/.test(address) || !URL.canParse(address))
      throw new SetupError(`--${flag} needs a whole address, starting with https://`);
  }
  installPackages();
  buildWasm();
  // Vite may have been installed only just now.
  const { bundle } = await import("./bundle.js");
  await bundle({ outDir: "dist", ...values });
  console.log("The site is in dist/.");
} catch (error) {
  // Its causes and Node's own, such as an unknown flag, need no stack trace.
  if (!(error instanceof SetupError || (error instanceof Error && "code" in error))) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
