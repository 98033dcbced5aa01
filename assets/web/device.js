// What the browser offers beyond the page: sharing, lasting storage and installing.

import { paintResult } from "./picture.js";

const { recall, remember } = globalThis.start;
const WARN_EVERY_MS = 30 * 24 * 3600 * 1000;

/** Gives whether the text was copied, and fails if it went nowhere. */
export async function shareText(text, picture) {
  if (picture && navigator.share) {
    try {
      const files = [await paintResult(JSON.parse(picture))];
      await navigator.share(files[0] && navigator.canShare?.({ text, files }) ? { text, files } : { text });
      return false;
    } catch (error) {
      // The player closed the sheet, or tapped again while it was open.
      if (["AbortError", "InvalidStateError"].includes(error.name)) return false;
    }
  }
  await navigator.clipboard.writeText(text);
  return true;
}

let hasAsked = false;
let isAtRisk = false;

/** Safari deletes a site's storage after seven days without a visit, unless it is persistent or installed. */
export async function askToKeepStorage() {
  if (hasAsked) return;
  hasAsked = true;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  isAtRisk = !isKept && !isInstalled();
}

export function takeStorageWarning() {
  const isDue = isAtRisk && Date.now() - (recall("warned") ?? 0) > WARN_EVERY_MS;
  if (isDue) remember("warned", Date.now());
  isAtRisk = false;
  return isDue;
}

// Only Chromium offers this. Other browsers install from their own menu.
let installPrompt;
addEventListener("beforeinstallprompt", event => (installPrompt = event));

/** @returns {boolean} */
export const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/**
 * Only Apple's browsers have this property, and an app that they install starts with empty storage.
 * @returns {boolean}
 */
export const appHasOwnStorage = () => "standalone" in navigator;

export const canInstall = () => !!installPrompt;

export function install() {
  installPrompt?.prompt();
  installPrompt = undefined;
}
