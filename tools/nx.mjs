import { ensureInstalled } from './setup/ensure-installed.mjs';
import { runNx } from './setup/run.mjs';

ensureInstalled();
runNx(process.argv.slice(2));
