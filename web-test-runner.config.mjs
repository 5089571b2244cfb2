import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromeArguments, chromePath } from './scripts/browser.mjs';

/** Prints the totals once, in a form that a log keeps. */
const totals = {
  stop({ sessions }) {
    const testsOf = (suite) => [...suite.tests, ...suite.suites.flatMap(testsOf)];
    const tests = sessions.flatMap(({ testResults }) => (testResults ? testsOf(testResults) : []));
    const passed = tests.filter((test) => test.passed).length;
    const failed = tests.filter((test) => !test.passed && !test.skipped).length;
    console.log(`${passed} passed, ${failed} failed`);
  },
};

/** Lets a test call the DevTools protocol, for real input, pixel ratios and the accessibility tree. */
const devtools = {
  name: 'devtools',
  async executeCommand({ command, payload, session }) {
    if (command !== 'devtools') return undefined;
    const page = session.browser.getPage(session.id);
    page.devtools ??= await page.createCDPSession();
    return (await page.devtools.send(payload.method, payload.params)) ?? {};
  },
};

export default {
  files: 'test/browser/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['production'] },
  // In a tab that is not in front, frames and observers stall.
  concurrency: 1,
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: chromePath(),
        // With the last file's page in that cache, touches reach the next one as bare clicks.
        args: [...chromeArguments, '--js-flags=--expose-gc', '--disable-back-forward-cache'],
      },
    }),
  ],
  plugins: [devtools],
  reporters: [defaultReporter({ reportTestProgress: false }), totals],
  testFramework: { config: { timeout: 30_000 } },
  testsFinishTimeout: 300_000,
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><title>Tests</title><body style="margin: 0">
     <script type="module" src="${framework}"></script>`,
};
