import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((variable) =>
    join(process.env[variable] ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
  ),
];

const HOW_TO_INSTALL = `No Chrome or Chromium was found. Install one, then run this again:
  Debian:   sudo apt-get install chromium
  macOS:    brew install --cask google-chrome
  Windows:  winget install Google.Chrome
  Anywhere: npx @puppeteer/browsers install chrome@stable, and set CHROME_PATH to the path it prints`;

/** The installed Chrome or Chromium. With none, it says how to get one, and exits. */
export function chromePath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const { CHROME_PATH } = process.env;
  const path = (CHROME_PATH ? [CHROME_PATH] : [...onPath, ...USUAL_PLACES]).find(existsSync);
  if (path) return path;
  console.error(
    CHROME_PATH ? `CHROME_PATH is ${CHROME_PATH}, which does not exist.` : HOW_TO_INSTALL,
  );
  process.exit(1);
}

export const chromeArguments = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export async function launchChrome(args = []) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: chromePath(), args: [...chromeArguments, ...args] });
}
