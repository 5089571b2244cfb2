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

/** The program that a variable names, or else the first that exists. With none, it says so, and exits. */
function findProgram(variable, names, places, advice) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const chosen = process.env[variable];
  const path = (chosen ? [chosen] : [...onPath, ...places]).find(existsSync);
  if (path) return path;
  console.error(chosen ? `${variable} is ${chosen}, which does not exist.` : advice);
  process.exit(1);
}

export const chromePath = () => findProgram('CHROME_PATH', NAMES, USUAL_PLACES, HOW_TO_INSTALL);

/** How Puppeteer launches the installed Firefox. */
export const firefoxOptions = (preferences = {}) => ({
  browser: 'firefox',
  executablePath: findProgram(
    'FIREFOX_PATH',
    ['firefox-esr', 'firefox'],
    [],
    'No Firefox was found. Install firefox-esr, or set FIREFOX_PATH.',
  ),
  extraPrefsFirefox: preferences,
});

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
