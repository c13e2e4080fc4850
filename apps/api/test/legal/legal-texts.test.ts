import { legalEndpoints } from '@tajir/contracts';
import { expect, it } from 'vitest';
import { useTestServer } from '../support/test-server';

const { getLegalText, replaceLegalText, restoreLegalText } = legalEndpoints;
const server = useTestServer();

const read = (document, language, fiCode?) =>
  server.nobody.ok(getLegalText, { params: { document, language }, query: { fiCode } });

it.each([
  ['terms', 'en', /after 90 days.+further 90 days/],
  ['privacy', 'en', /after 90 days.+further 90 days/],
  ['terms', 'ar', /90 يوماً على التوالي.+90 يوماً أخرى/],
  ['privacy', 'ar', /90 يوماً على التوالي.+90 يوماً أخرى/],
])(
  'has default %s in %s, naming the institution and the inactivity rule',
  async (document, language, rule) => {
    const { text, updatedAt } = await read(document, language, 'OTHER');

    expect(updatedAt).toBeNull();
    expect(text).toContain('Zagros Payments');
    expect(text).toContain('+9647500000200');
    expect(text).toMatch(rule);
    expect(text).not.toContain('{{');
  },
);

it("replaces one institution's text in one language, restores it, and audits both", async () => {
  const admin = await server.signIn('admin@bank.example');
  const params = { document: 'terms', language: 'ar' };
  const standard = await read('terms', 'ar');
  const text = '# شروطنا\n<script>alert(1)</script> {{institution}}';

  await admin.ok(replaceLegalText, { params, body: { text: 'مسودة' } });
  await admin.ok(replaceLegalText, { params, body: { text } });

  expect(await read('terms', 'ar')).toMatchObject({ text, updatedAt: expect.any(String) });
  const untouched = [read('terms', 'en'), read('privacy', 'ar'), read('terms', 'ar', 'OTHER')];
  expect((await Promise.all(untouched)).map(({ updatedAt }) => updatedAt)).toEqual([
    null,
    null,
    null,
  ]);

  await admin.ok(restoreLegalText, { params });
  await admin.ok(restoreLegalText, { params });

  expect(await read('terms', 'ar')).toEqual(standard);
  const entries = server.db
    .selectFrom('audit_log')
    .selectAll()
    .where('subject_id', '=', 'terms/ar');
  expect(await entries.orderBy('id').execute()).toMatchObject([
    { action: 'legal.replaced', details: { after: { text: 'مسودة' } } },
    {
      action: 'legal.replaced',
      details: { before: { text: 'مسودة' }, after: { text } },
      actor_email: 'admin@bank.example',
    },
    { action: 'legal.restored', details: { before: { text } } },
  ]);
});

it.each([
  ['blank', ' \n '],
  ['too long', 'a'.repeat(100_001)],
])('refuses a text that is %s', async (_, text) => {
  const admin = await server.signIn('admin@bank.example');
  const params = { document: 'privacy', language: 'en' };

  expect((await admin.call(replaceLegalText, { params, body: { text } })).status).toBe(400);
  expect((await read('privacy', 'en')).updatedAt).toBeNull();
});

it('finds no text for an unknown institution', async () => {
  await expect(read('terms', 'en', 'NOBODY')).rejects.toThrow('404');
});
