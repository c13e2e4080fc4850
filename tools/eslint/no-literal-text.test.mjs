import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { fromRoot, ROOT } from '../setup/run.mjs';

const RULE = 'tajir/no-literal-text';
const eslint = new ESLint({ cwd: ROOT, ruleFilter: ({ ruleId }) => ruleId === RULE });

async function rulesBrokenBy(markup, file = 'planted.tsx') {
  const filePath = fromRoot('libs/ui-kit/src', file);
  const [{ messages }] = await eslint.lintText(`export default ${markup};\n`, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

it.each([
  '<p>Saved</p>',
  '<>تم الحفظ</>',
  '<p>{isOn ? t("on") : "Off"}</p>',
  '<p>{`${count} rows`}</p>',
  '<img alt="Logo" />',
  '<a aria-label={name ?? "Open"} />',
  '<Form submitLabel="Save" />',
  '<Select data={[{ value: "a", label: "All" }]} />',
])('refuses %s', async (markup) => {
  expect(await rulesBrokenBy(markup)).toEqual([RULE]);
});

it.each(['<p title={t("a.title")}>{t("a.b")} · 5% IQD</p>', '<a className="link" alt="" />'])(
  'allows %s',
  async (markup) => {
    expect(await rulesBrokenBy(markup)).toEqual([]);
  },
);

it('leaves stories alone', async () => {
  expect(await rulesBrokenBy('<p>Saved</p>', 'planted.stories.tsx')).toEqual([]);
});
