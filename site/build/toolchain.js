// Finds the tools that the site is built with, and installs those that are missing.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
export const TARGET_DIR = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const CONDA_RUST = "1.96.0";

/** Something that the user must put right. Its message is one line. */
export class SetupError extends Error {}

/**
 * A program's output, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
function ask(program, args, env) {
  const { status, stdout } = spawnSync(program, args, { env, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env) {
  if (spawnSync(program, args, { env, stdio: "inherit" }).status !== 0)
    throw new SetupError(`this failed: ${[program, ...args].join(" ")}`);
}

export function installPackages() {
  const npm = process.env.npm_execpath;
  if (!npm) throw new SetupError("run this as `npm run site`");
  if (!existsSync("node_modules/vite")) run(process.execPath, [npm, "ci", "--no-audit"]);
}

/** The environment in which `cargo` builds for WebAssembly. */
export function rustForWasm() {
  /** @param {NodeJS.ProcessEnv} env */
  const hasTarget = (env) =>
    existsSync(ask("rustc", ["--print", "target-libdir", "--target", TARGET], env) ?? "");
  const prefix = resolve(TARGET_DIR, `rust-${CONDA_RUST}`);
  const conda = { ...process.env, PATH: resolve(prefix, "bin") + delimiter + process.env.PATH };
  if (hasTarget(process.env)) return process.env;
  if (hasTarget(conda)) return conda;

  console.log(`Installing Rust's target ${TARGET}`);
  ask("rustup", ["target", "add", TARGET]);
  if (hasTarget(process.env)) return process.env;
  const packages = ["rust", `rust-std-${TARGET}`].map((name) => `${name}=${CONDA_RUST}`);
  ask("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  if (hasTarget(conda)) return conda;
  throw new SetupError(`Rust's target ${TARGET} is missing; run \`rustup target add ${TARGET}\``);
}
