// Every check that needs nothing but Node and a browser, cheapest first.
import { ensureBrowser } from './setup/ensure-browser.mjs';
import { ensureInstalled } from './setup/ensure-installed.mjs';
import { runNx } from './setup/run.mjs';

ensureInstalled();
const env = { CHROMIUM_PATH: ensureBrowser() };

const runEvery = (targets, ...flags) =>
  runNx(['run-many', `--targets=${targets}`, '--output-style=static', ...flags], { env });

// One pass over the workspace takes half as long as a `lint` for each project.
runEvery('lint-all,typecheck');
runEvery('build');
runEvery('test');
runEvery('e2e');
