import type { Meta, StoryObj } from '@storybook/react-vite';
import { BUSINESS_TYPES, type ApplicationReview, type Verdict } from '@tajir/contracts';
import { DOCUMENT_KINDS, documentSlotsOf } from '@tajir/domain';
import { CUSTOMER, IN_DRAWER, LONG_NAME } from '@tajir/ui-kit/stories';
import { DocumentChecklist } from './document-checklist';

interface ChecklistArgs {
  businessType: ApplicationReview['businessType'];
  shareholder: string; /** One for each document given, in the list's order. The rest are missing. */
  verdicts: (Verdict | null)[];
}

const FILE = {
  fileName: 'scan.pdf',
  mediaType: 'application/pdf',
  bytes: 412_000,
  uploadedAt: '2027-03-01T08:00:00Z',
  issuedOn: null,
  verdictNote: null,
} as const;

const meta = {
  title: 'Product/Document checklist',
  subcomponents: { DocumentChecklist },
  args: {
    businessType: 'corporate',
    shareholder: CUSTOMER,
    verdicts: ['ACCEPTED', 'REJECTED', null, null],
  },
  decorators: [IN_DRAWER],
  argTypes: { businessType: { control: 'select', options: BUSINESS_TYPES } },
  render: ({ businessType, shareholder, verdicts }) => {
    const business = {
      businessType,
      shareholders: [{ key: 'first', name: shareholder, percentage: '100' }],
    };
    const documents = documentSlotsOf(business)
      .slice(0, verdicts.length)
      .map((slot, place) => ({
        ...FILE,
        ...slot,
        id: String(place),
        verdict: verdicts[place] ?? null,
      }));
    return <DocumentChecklist review={{ ...business, documents }} />;
  },
} satisfies Meta<ChecklistArgs>;
export default meta;

type Story = StoryObj<ChecklistArgs>;

export const UnderReview: Story = {};

export const NothingGiven: Story = { args: { verdicts: [] } };

export const AllAccepted: Story = { args: { verdicts: DOCUMENT_KINDS.map(() => 'ACCEPTED') } };

export const LongText: Story = { args: { shareholder: LONG_NAME } };
