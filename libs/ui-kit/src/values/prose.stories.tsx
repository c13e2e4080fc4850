import type { Meta, StoryObj } from '@storybook/react-vite';
import { Prose } from './prose';

const meta = { title: 'Values/Prose', component: Prose } satisfies Meta<typeof Prose>;
export default meta;

export const English: StoryObj<typeof meta> = {
  args: { language: 'en', text: '# Your account\nYou agree to:\n- guard your password\n- tell us' },
};

export const Arabic: StoryObj<typeof meta> = {
  args: { language: 'ar', text: '# حسابك\nتتعهد بما يأتي:\n- حفظ كلمة المرور\n- إبلاغنا' },
};
