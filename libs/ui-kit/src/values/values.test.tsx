import { cleanup, render } from '@testing-library/react';
import { afterEach, expect, it } from 'vitest';
import { FreeText } from './free-text';
import { Identifier } from './identifier';

afterEach(cleanup);

it.for([
  ['IQ98NBIQ850123456789012', true, 'IQ98 NBIQ 8501 2345 6789 012'],
  ['IQ98***************9012', true, 'IQ98 **** **** **** ***9 012'],
  ['0012345678901234', true, ''],
  ['PO20270301000123', false, ''],
  ['+9647500000142', false, '+964 750 000 0142'],
] as const)('groups %s for the eye, and not for a copy', ([value, isAccount, grouped]) => {
  const { container } = render(<Identifier value={value} isAccount={isAccount} />);
  const groups = Array.from(container.querySelectorAll('span'), (span) => span.textContent);

  expect(groups.join(' ')).toBe(grouped);
  expect(container.textContent).toBe(value);
});

it('keeps a phone number in order in an Arabic note', () => {
  const { container } = render(<FreeText>اتصل على 0750 000 0142</FreeText>);

  expect(container.textContent).toContain('\u20660750 000 0142\u2069');
});
