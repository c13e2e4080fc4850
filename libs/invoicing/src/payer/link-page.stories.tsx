import type { Decorator, Meta, StoryObj } from '@storybook/react-vite';
import { PAYER_STATES, type PayerPage } from '@tajir/contracts';
import {
  BANK,
  brandColourOf,
  CUSTOMER,
  LOGO,
  LONG_NAME,
  LONG_TEXT,
  MERCHANT,
  OUTLETS,
  sample,
} from '@tajir/ui-kit/stories';
import { fn } from 'storybook/test';
import { LinkPage } from './link-page';
import { LoadingPage, UnknownLinkPage } from './loading-page';
import { outcomeOf } from './outcome';
import styles from './payer.css?inline';

/** The page's own style sheet, for its stories alone, and dark by the toolbar rather than the device. */
const asOwnPage: Decorator = (Story, { globals }) => (
  <>
    <style>
      {'body { all: revert }'}
      {styles.replace(
        /\(prefers-color-scheme: ?dark\)/,
        globals.colourScheme === 'dark' ? 'all' : 'not all',
      )}
    </style>
    <Story />
  </>
);

type PageArgs = PayerPage & Parameters<typeof outcomeOf>[1];

export default {
  title: 'Product/Payer page',
  parameters: { layout: 'fullscreen', controls: { exclude: ['language'] } },
  decorators: [asOwnPage],
  args: {
    state: 'payable',
    language: 'en',
    merchantName: MERCHANT,
    outletName: OUTLETS[0],
    payerName: CUSTOMER,
    description: sample('Catering for 20 guests', 'ضيافة لعشرين شخصاً', 'خواردن بۆ 20 میوان'),
    currency: 'IQD',
    amount: '185000.000',
    surcharge: '0.000',
    total: '185000.000',
    expiresOn: '2027-03-25',
    institution: {
      name: BANK,
      logoUrl: LOGO,
      colour: null,
      supportPhone: '+964 750 000 0100',
      timeZone: 'Asia/Baghdad',
    },
    instalment: null,
    orders: [],
    lastAttempt: null,
    payment: null,
    hasStartedPaying: false,
    hasTurnedBack: false,
    isChecking: false,
  },
  argTypes: { state: { control: 'select', options: PAYER_STATES } },
  render: (args, { globals }) => (
    <LinkPage
      token="sample"
      page={{ ...args, institution: { ...args.institution, colour: brandColourOf(globals) } }}
      outcome={outcomeOf(args, args)}
      onChanged={fn()}
      onCheckAgain={fn()}
      onLanguageChosen={fn()}
    />
  ),
} satisfies Meta<PageArgs>;

type Story = StoryObj<PageArgs>;

const ORDER: PayerPage['orders'][number] = {
  id: 'sample',
  label: 'INV-000142',
  items: [
    {
      name: sample('Barhi dates, 1 kg', 'تمر برحي، 1 كغم', 'خورمای بەرحی، 1 کگم'),
      quantity: 10,
      price: '8000.000',
      amount: '80000.000',
    },
    {
      name: sample('Mountain honey', 'عسل جبلي', 'هەنگوینی شاخ'),
      quantity: 3,
      price: '40000.000',
      amount: '120000.000',
    },
  ],
  subtotal: '200000.000',
  discount: '15000.000',
  tax: '0.000',
  total: '185000.000',
  note: null,
};

const PAYMENT = {
  reference: '000731942058',
  paidAt: '2027-03-18T09:41:00Z',
  cardNumber: '411111******1111',
  cardType: 'Visa',
  refunded: '0.000',
};

const OPEN_ATTEMPT = { outcome: 'open', failure: null } as const;

export const Payable: Story = {};

export const WithInvoice: Story = {
  args: { orders: [ORDER], surcharge: '3700.000', total: '188700.000' },
};

export const Instalment: Story = { args: { instalment: { number: 2, count: 6 } } };

export const Declined: Story = {
  args: { lastAttempt: { outcome: 'failed', failure: 'declined' } },
};

export const StartedElsewhere: Story = { args: { lastAttempt: OPEN_ATTEMPT } };

export const Confirming: Story = {
  args: { lastAttempt: OPEN_ATTEMPT, hasStartedPaying: true, isChecking: true },
};

export const Unconfirmed: Story = { args: { lastAttempt: OPEN_ATTEMPT, hasStartedPaying: true } };

export const Succeeded: Story = {
  args: { state: 'paid', payment: PAYMENT, hasStartedPaying: true },
};

export const AlreadyPaid: Story = { args: { state: 'paid', payment: PAYMENT } };

export const Refunded: Story = {
  args: { state: 'paid', payment: { ...PAYMENT, refunded: '40000.000' } },
};

export const Flagged: Story = {
  args: { state: 'canceled', lastAttempt: { outcome: 'flagged', failure: null } },
};

export const Expired: Story = { args: { state: 'expired' } };

export const Canceled: Story = { args: { state: 'canceled' } };

export const Unavailable: Story = { args: { state: 'unavailable' } };

export const LongText: Story = { args: { merchantName: LONG_NAME, description: LONG_TEXT } };

const WITHOUT_LINK: Story = { parameters: { controls: { disable: true } } };

export const Loading: Story = {
  ...WITHOUT_LINK,
  render: () => <LoadingPage error={undefined} onRetry={fn()} />,
};

export const Offline: Story = {
  ...WITHOUT_LINK,
  render: () => <LoadingPage error={new TypeError()} onRetry={fn()} />,
};

export const UnknownLink: Story = { ...WITHOUT_LINK, render: () => <UnknownLinkPage /> };
