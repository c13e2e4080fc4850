import type { Meta, StoryObj } from '@storybook/react-vite';
import { LANGUAGES } from '@tajir/domain';
import { Prose } from './prose';

const meta = {
  title: 'Values/Prose',
  component: Prose,
  args: {
    language: 'en',
    text: '# Your account\nYou agree to:\n- guard your password\n- tell us if it is lost',
  },
  argTypes: { language: { control: 'inline-radio', options: LANGUAGES } },
} satisfies Meta<typeof Prose>;
export default meta;

type Story = StoryObj<typeof meta>;

export const English: Story = {};

export const Arabic: Story = {
  args: {
    language: 'ar',
    text: '# حسابك\nتتعهد بما يأتي:\n- حفظ كلمة المرور\n- إبلاغنا عند فقدانها',
  },
};
