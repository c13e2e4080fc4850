// The `tajir` command from a checkout: installs and builds what it needs, then runs it.
import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './setup/ensure-built.mjs';
import { ensureInstalled } from './setup/ensure-installed.mjs';
import { fromRoot } from './setup/run.mjs';

const servesApps = ['demo', 'serve'].includes(process.argv[2]);

ensureInstalled();
ensureBuilt(servesApps ? ['api', 'merchant', 'back-office'] : ['api']);

// npm runs scripts from the root, but a file's path is relative to where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
process.env.DATA_DIR ||= fromRoot('.data');

await import(pathToFileURL(fromRoot('dist/api/tajir.mjs')).href);
