import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { BackLink } from '../shell/back-link';
import { phrase } from '../stories';
import { DiscardGuard } from './discard-guard';

const meta = {
  title: 'Forms/DiscardGuard',
  component: DiscardGuard,
  args: { isEdited: true, consequence: phrase('links.form.discardHint') },
  render: (args) => (
    <>
      <BackLink to="/payment-links">{t('shell.navigation.paymentLinks')}</BackLink>
      <DiscardGuard {...args} />
    </>
  ),
} satisfies Meta<typeof DiscardGuard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Edited: Story = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('link')),
};

export const Untouched: Story = { args: { isEdited: false } };
