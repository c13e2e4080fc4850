import type { Meta, StoryObj } from '@storybook/react-vite';
import { formatCount } from '@tajir/i18n';
import { LONG_NAME, OUTLETS, within } from '@tajir/ui-kit/stories';
import { ShareChart } from './share-chart';

const slice = (label: string, size: number) => ({
  key: label,
  label,
  size,
  note: `${size / 10}%`,
  figure: formatCount(size),
  to: '/transactions',
});

const ITEMS = OUTLETS.map((label, place) => slice(label, 360 - 80 * place));

const meta = {
  title: 'Charts/ShareChart',
  component: ShareChart,
  args: { items: ITEMS, children: '1,000' },
  decorators: [within(520)],
  argTypes: { children: { control: 'text' } },
} satisfies Meta<typeof ShareChart>;
export default meta;

type Story = StoryObj<typeof meta>;

export const FiveSlices: Story = {};

export const OneSlice: Story = { args: { items: [slice(OUTLETS[0], 1000)] } };

export const LongText: Story = { args: { items: [slice(LONG_NAME, 900), slice(OUTLETS[1], 100)] } };
