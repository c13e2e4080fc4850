import { Command, InvalidArgumentError } from 'commander';
import { readdirSync } from 'node:fs';
import { printReport, progress } from './report.mjs';
import { withWorkbench } from './workbench.mjs';

const SCENARIOS = new URL('scenarios/', import.meta.url);
const allNames = readdirSync(SCENARIOS).map((file) => file.replace(/\.mjs$/, ''));

function parseScale(text) {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number above zero.');
}

const command = new Command('npm run bench --')
  .argument('[scenario...]', `${allNames.join(', ')}; all by default`)
  .option('--scale <factor>', 'multiply every number of rows: 0.02 for a quick try', parseScale, 1)
  .parse();

const unknown = command.args.find((name) => !allNames.includes(name));
if (unknown) command.error(`There is no scenario ${unknown}. Choose from ${allNames.join(', ')}.`);

const figures = [];
for (const name of command.args.length > 0 ? command.args : allNames) {
  progress(name);
  const { default: scenario } = await import(new URL(`${name}.mjs`, SCENARIOS));
  try {
    for (const figure of await withWorkbench(command.opts(), scenario)) {
      progress(`  ${figure.work}: ${figure.ratio ?? figure.measured}`);
      figures.push(figure);
    }
  } catch (error) {
    // The other scenarios' figures are still worth having.
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  }
}
await printReport(figures, command.opts());
