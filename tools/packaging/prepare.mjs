// Builds what is shipped, for `npm pack` and for an install from git.
import path from 'node:path';
import { ensureBuilt } from '../setup/ensure-built.mjs';
import { ensureInstalled } from '../setup/ensure-installed.mjs';
import { ROOT } from '../setup/run.mjs';

const { npm_command: command, npm_config_local_prefix: project = '' } = process.env;

// npm also runs this after installing the workspace's own packages, which needs no build.
const isOwnInstall = ['ci', 'install'].includes(command) && path.relative(project, ROOT) === '';

if (!isOwnInstall) {
  // `npm pack --dry-run` hands its flag down, but still needs the files.
  delete process.env.npm_config_dry_run;
  ensureInstalled();
  ensureBuilt(['api', 'merchant', 'back-office']);
}
