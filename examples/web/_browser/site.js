// Serves the page as a user would, and starts the browsers that visit it.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

/** Builds and starts the server. Its folder lasts as long as the process. */
export async function serve() {
  const folder = mkdtempSync(join(tmpdir(), "coach"));
  const program = join(folder, "web");
  execFileSync("go", ["build", "-o", program, ".."], { cwd: import.meta.dirname, stdio: "inherit" });
  const server = spawn(program, ["-port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.once("exit", () => {
    server.kill();
    rmSync(folder, { recursive: true });
  });
  const { value: invitation } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(invitation)?.[0];
  if (!address) throw new Error("the server gave no address");
  return { address, folder, program, stop: () => server.kill() };
}

/**
 * Returns the first of some commands that is on the PATH.
 * @param {string[]} names
 */
function onPath(...names) {
  return execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], { encoding: "utf8" }).trim();
}

const patience = { timeout: 180_000, protocolTimeout: 300_000 };

/** Each starts the browser on the PATH, or the one that $CHROMIUM or $FIREFOX names, with its background networking off. */
export const browsers = {
  chromium: () => puppeteer.launch({
    ...patience,
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  }),
  firefox: () => puppeteer.launch({
    ...patience,
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    // Puppeteer's own profile turns off updates, telemetry and the like. This stops every look-up that is left.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false, "dom.w3c_touch_events.enabled": 1 },
  }),
};
