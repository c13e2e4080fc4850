// Both apps with hot reload, in front of a demo server that restarts when its code changes.
import { ensureInstalled } from './setup/ensure-installed.mjs';
import { runNx } from './setup/run.mjs';

ensureInstalled();
runNx(['run-many', '--target=dev', '--parallel=3', '--output-style=stream']);
