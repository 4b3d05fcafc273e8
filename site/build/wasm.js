// Compiles `crates/wasm`, and generates the JavaScript that calls it.

import { resolve } from "node:path";
import { TARGET, TARGET_DIR, run, rustForWasm } from "./toolchain.js";

/** It does not follow Cargo's folder, so that the tests can bundle the site again. */
export const BINDINGS = resolve("target/site-bindings");

const RUSTFLAGS = [
  "-Ctarget-feature=+simd128",
  // Copies of up to 256 bytes are inlined. A browser makes a call for each `memory.copy`.
  "-Cllvm-args=--max-store-memcpy=16",
  "-Cllvm-args=--max-store-memset=16",
  // The solvers recurse once for each move.
  `-Clink-arg=-zstack-size=${4 << 20}`,
];

/** The features of each build. `site/transport.js` says why there are two. */
const BUILDS = { board: "", full: "full" };

export function buildWasm() {
  const env = { ...rustForWasm(), RUSTFLAGS: RUSTFLAGS.join(" ") };
  const flags = ["--locked", "--package", "napkin-wasm", "--target", TARGET, "--profile", "site"];
  const module = resolve(TARGET_DIR, TARGET, "site/napkin_wasm.wasm");
  for (const [name, features] of Object.entries(BUILDS)) {
    run("cargo", ["build", ...flags, "--features", features], env);
    run("cargo", ["run", "--locked", "--package", "napkin-bindgen", "--", module, BINDINGS, name]);
  }
}
