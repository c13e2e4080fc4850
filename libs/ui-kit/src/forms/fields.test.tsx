import { MantineProvider } from '@mantine/core';
import { Email, OneTimeCode, Phone } from '@tajir/contracts';
import { normalizePhone } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { act, cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { CodeField } from './code-field';
import { EmailField } from './email-field';
import { FormFailure } from './form-failure';
import { PhoneField } from './phone-field';
import { useSchemaForm } from './use-schema-form';

let send;

function Form() {
  const form = useSchemaForm({
    // In another order than on the page, which is the one that focus must follow.
    schema: v.object({ code: OneTimeCode, phone: Phone, email: Email }),
    initialValues: { email: 'Ali@Shop.example', phone: '+9647700000001', code: '000000' },
    fieldOfRefusal: { EMAIL_TAKEN: 'email' },
  });
  return (
    <form onSubmit={form.submit(send)}>
      <FormFailure>{form.failure}</FormFailure>
      <EmailField {...form.getInputProps('email')} label="Email" />
      <PhoneField {...form.getInputProps('phone')} label="Phone" prefix="+964" />
      <CodeField {...form.getInputProps('code')} label="Code" />
      <button>Send</button>
    </form>
  );
}

const field = (label) => screen.getByLabelText(label);
const errorOn = (label) =>
  document.getElementById(field(label).getAttribute('aria-describedby'))?.textContent;
const submit = () => userEvent.click(screen.getByText('Send'));
const refusal = (code, message, fields = {}) => Object.assign(new Error(message), { code, fields });

beforeEach(async () => {
  vi.stubGlobal('matchMedia', () => new EventTarget());
  await i18next.use(initReactI18next).init({
    lng: 'en',
    resources: { en: { translation: resources.en }, ar: { translation: resources.ar } },
  });
  send = vi.fn();
  render(<Form />, { wrapper: MantineProvider });
});

afterEach(cleanup);

describe.each(['keyboard', 'paste'])('entered by %s', (method) => {
  async function sentAfter(label, text) {
    await userEvent.clear(field(label));
    await userEvent[method](text);
    await submit();
    return send.mock.lastCall[0];
  }

  it.each([
    ['0750 000 0142', '+9647500000142'],
    ['+964 0750 000 0142', '+9647500000142'],
    ['009647500000142', '+9647500000142'],
    ['٠٧٥٠ ٠٠٠ ٠١٤٢', '+9647500000142'],
    ['+961 03 123 456', '+9613123456'],
  ])('the phone %s is %s, whatever country the server would assume', async (typed, stored) => {
    const { phone } = await sentAfter('Phone', typed);
    expect(normalizePhone(phone, '+1')).toBe(stored);
  });

  it.each(['۴۸۱۹۰۲', '٤٨١ ٩٠٢', '481902 is your code for 10 minutes'])(
    'the code %s is 481902',
    async (typed) => expect((await sentAfter('Code', typed)).code).toBe('481902'),
  );
});

it('focuses the first fault on the page, and words it in the language on screen', async () => {
  await userEvent.clear(field('Phone'));
  await userEvent.clear(field('Code'));
  await submit();
  expect(send).not.toHaveBeenCalled();
  expect(document.activeElement).toBe(field('Phone'));
  expect(errorOn('Phone')).toBe('Phone number is required');

  await act(() => i18next.changeLanguage('ar'));
  expect(errorOn('Phone')).toBe('رقم الهاتف مطلوب');
});

it("sends the schema's output, once while it is under way", async () => {
  send.mockReturnValue(new Promise(() => {}));
  await submit();
  await submit();
  expect(send.mock.calls).toEqual([
    [{ email: 'ali@shop.example', phone: '+9647700000001', code: '000000' }],
  ]);
});

it.each([
  ['Email', refusal('EMAIL_TAKEN', 'Taken.'), 'Taken.'],
  ['Phone', refusal('VALIDATION_FAILED', 'Not valid.', { phone: 'Too short.' }), 'Too short.'],
])('puts a refusal about the %s on that field', async (label, error, message) => {
  send.mockRejectedValue(error);
  await submit();
  expect(errorOn(label)).toBe(message);
  expect(screen.queryByRole('note')).toBeNull();
});

it('shows a refusal about no field of its own above the form', async () => {
  send.mockRejectedValue(refusal('VALIDATION_FAILED', 'Not valid.', { device: 'Too long.' }));
  await submit();
  expect(screen.getByRole('note').textContent).toBe('Not valid.');
});
