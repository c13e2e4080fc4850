// Takes a picture of every screen in apps/e2e/screens.
import path from 'node:path';
import { ensureBrowser } from './setup/ensure-browser.mjs';
import { ensureBuilt } from './setup/ensure-built.mjs';
import { ensureInstalled } from './setup/ensure-installed.mjs';
import { fromRoot, run } from './setup/run.mjs';

const usesRunningDemo = Boolean(process.env.E2E_MERCHANT_URL);
if (!usesRunningDemo) ensureInstalled();
const { program } = await import('commander');

const list = (text) => text.split(',');
const options = program
  .name('npm run screenshots --')
  .description(
    'Starts a demo and saves <app>/<screen>.<language>.<theme>.<width>.png for every screen. ' +
      'To use a running demo, set E2E_MERCHANT_URL and E2E_BACK_OFFICE_URL.',
  )
  .option('--app <list>', 'merchant, back-office or payer', list)
  .option('--screen <list>', 'names or patterns, as in dashboard,order.*', list)
  .option('--language <list>', 'languages', list, ['en', 'ar'])
  .option('--theme <list>', 'colour schemes', list, ['light', 'dark'])
  .option('--width <list>', 'widths in pixels', (text) => list(text).map(Number), [1280, 1920])
  .option('--fold', 'only what fits the window, not the whole page')
  .option('--out <folder>', 'where to save them', fromRoot('screenshots'))
  .option('--list', 'name the screens, and take none')
  .parse()
  .opts();

// npm runs scripts from the root, but a path is relative to where the command was typed.
const out = path.resolve(process.env.INIT_CWD ?? '.', options.out);
const playwright = ['--no', '--', 'playwright', 'test', '--config=apps/e2e/screenshots'];
const env = { SCREENSHOT_OPTIONS: JSON.stringify({ ...options, out }) };

if (options.list) {
  run('npx', [...playwright, '--list'], { env });
} else {
  if (!usesRunningDemo) ensureBuilt(['api', 'merchant', 'back-office']);
  run('npx', playwright, { env: { ...env, CHROMIUM_PATH: ensureBrowser() } });
  console.log(`The screenshots are in ${out}`);
}
