import { cpus, totalmem } from 'node:os';
import { format } from 'prettier';
import { maintenance } from './database.mjs';

const RESULTS = { true: 'met', false: '**missed**' };

/** Goes to standard error, so that standard output holds the report alone. */
export function progress(text) {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${text}`);
}

async function describeRun({ scale }) {
  const [{ server_version }] = await maintenance().query('SHOW server_version');
  const facts = [
    `${cpus().length} cores (${cpus()[0].model})`,
    `${Math.round(totalmem() / 2 ** 30)} GB`,
    `Node.js ${process.versions.node}`,
    `PostgreSQL ${server_version.split(' ')[0]}`,
    ...(scale === 1 ? [] : [`at a scale of ${scale}`]),
  ];
  return `Measured on ${facts.join(', ')}.`;
}

/** In Markdown, as docs/performance.md holds it. */
export async function printReport(figures, options) {
  const rows = [
    ['Work', 'Measured', 'Baseline', 'Ratio', 'Target', 'Result'],
    ['---', '--:', '---', '--:', '---', '---'],
    ...figures.map(({ work, measured, baseline = '', ratio = '', target, isMet }) => [
      work,
      measured,
      baseline,
      ratio,
      target,
      RESULTS[isMet] ?? '',
    ]),
  ];
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  console.log(await format(`${await describeRun(options)}\n\n${table}`, { parser: 'markdown' }));
}
