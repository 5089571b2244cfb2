import { defaultReporter } from '@web/test-runner';
import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { ChromiumDriver } from './test/browser/drivers/chromium.js';
import { FirefoxDriver } from './test/browser/drivers/firefox.js';

const Driver = process.env.TEST_BROWSER === 'firefox' ? FirefoxDriver : ChromiumDriver;

/** Prints the totals once, in a form that a log keeps. */
const totals = {
  stop({ sessions }) {
    const testsOf = (suite) => [...suite.tests, ...suite.suites.flatMap(testsOf)];
    const tests = sessions.flatMap(({ testResults }) => (testResults ? testsOf(testResults) : []));
    const passed = tests.filter((test) => test.passed).length;
    const failed = tests.filter((test) => !test.passed && !test.skipped).length;
    console.log(`${passed} passed, ${failed} failed, ${tests.length - passed - failed} skipped`);
  },
};

/** Lets a test call the browser's driver, for real input, pixel ratios and the accessibility tree. */
const drive = {
  name: 'drive',
  async executeCommand({ command, payload, session }) {
    if (command !== 'drive') return undefined;
    const page = session.browser.getPage(session.id);
    page.driver ??= new Driver(page);
    return (await page.driver[payload.method](...payload.parameters)) ?? {};
  },
};

export default {
  files: 'test/browser/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['production'] },
  // In a tab that is not in front, frames and observers stall.
  concurrency: 1,
  browsers: [chromeLauncher({ puppeteer: puppeteerCore, launchOptions: Driver.launchOptions() })],
  plugins: [drive],
  reporters: [defaultReporter({ reportTestProgress: false }), totals],
  testFramework: { config: { timeout: 30_000 } },
  testsFinishTimeout: 300_000,
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><title>Tests</title><body style="margin: 0">
     <script type="module" src="${framework}"></script>`,
};
