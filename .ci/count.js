// Adds up the runners' reports. A step that failed without a failing test, such as lint, counts as one failure.
const { existsSync, readFileSync } = require('node:fs');

const failedSteps = process.argv.slice(2);

const fromJest = (report) => [report.numPassedTests, report.numFailedTests];
const fromPlaywright = ({ stats }) => [stats.expected, stats.unexpected + stats.flaky];
const readers = { jest: fromJest, postgres: fromJest, browser: fromPlaywright, tour: fromPlaywright };

let passed = 0;
let failed = 0;
for (const step of new Set([...Object.keys(readers), ...failedSteps])) {
  const file = `test-results/${step}.json`;
  const [passes, failures] = existsSync(file)
    ? readers[step](JSON.parse(readFileSync(file, 'utf8')))
    : [0, 1];
  passed += passes;
  failed += Math.max(failures, failedSteps.includes(step) ? 1 : 0);
}

if (failedSteps.length > 0) console.log(`\nFailed steps: ${failedSteps.join(', ')}`);
console.log(`\n${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
