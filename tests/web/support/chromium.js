import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findProgram, missingProgram } from "../../support/programs.js";

/** The built app. `SANDTABLE_WEB` names another build, such as one from `vite build --outDir DIR`. */
export const WEB_FOLDER = process.env.SANDTABLE_WEB ?? fileURLToPath(new URL("../../../dist/web", import.meta.url));

export const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1280, height: 800 } },
};

export function launchChromium(moreArgs = []) {
  const executablePath = findProgram("Chromium");
  if (!executablePath) throw new Error(missingProgram("Chromium"));
  // Unhinted text is as wide as on a phone, whatever this machine's settings.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--font-render-hinting=none", ...moreArgs] });
}
