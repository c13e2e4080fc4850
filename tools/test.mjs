// Every check that needs nothing but Node and a browser, cheapest first.
import { ensureBrowser } from './setup/ensure-browser.mjs';
import { ensureInstalled } from './setup/ensure-installed.mjs';
import { run, runNx } from './setup/run.mjs';

ensureInstalled();
const env = { CHROMIUM_PATH: ensureBrowser() };

const runEvery = (targets, ...flags) =>
  runNx(['run-many', `--targets=${targets}`, '--output-style=static', ...flags], { env });

run('npx', ['--no', '--', 'prettier', '--check', '--log-level=warn', '.']);
runEvery('lint,typecheck');
runEvery('build');
runEvery('test');
runEvery('e2e');
