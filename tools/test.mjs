// Every check that needs nothing but Node and a browser, cheapest first.
import { ensureBrowser } from './setup/ensure-browser.mjs';
import { ensureInstalled } from './setup/ensure-installed.mjs';
import { runNx } from './setup/run.mjs';

ensureInstalled();
const env = { CHROMIUM_PATH: ensureBrowser() };

// Streamed, because Nx cuts off a long output that it has held back, and the failures with it.
const runEvery = (targets) =>
  runNx(['run-many', `--targets=${targets}`, '--output-style=stream'], { env });

// One pass over the workspace takes half as long as one for each project.
runEvery('lint-all,typecheck-all');
runEvery('build');
// Together, so that each suite uses the time in which the other waits.
runEvery('test,e2e');
