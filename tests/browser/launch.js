// Starts the built program and the system's browsers.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const PROGRAM =
  process.env.NAPKIN ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug/napkin");

export async function startServer() {
  const server = spawn(PROGRAM, ["play", "--port", "0", "--no-open", "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const close = () => (process.off("exit", close), server.kill());
  process.on("exit", close);
  const { url } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  const call = async (name, request) => {
    const body = JSON.stringify(request);
    return (await fetch(`${url}api/v1/${name}`, { method: "POST", body })).json();
  };
  return { url, call, close };
}

function find(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(found, `${names[0]} is not on the path; install it or set ${variable}`);
  return found;
}

// The headless shell runs the tests in three quarters of the time.
const chromiumPath = () =>
  find("CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]);

export const launchChromium = () => chromium.launch({ executablePath: chromiumPath() });

export const firefoxPath = () => find("FIREFOX", ["firefox", "firefox-esr"]);
