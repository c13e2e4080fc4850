import { Box, px, Text, useMantineTheme, type TextProps } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { TokenSheet } from '../stories/token-sheet';

export default {
  title: 'Tokens/Scales',
  parameters: { controls: { disable: true } },
} satisfies Meta;

const HEADINGS = ['h1', 'h2', 'h3', 'h4'] as const;

const SPECIMENS = [
  { lang: 'en', dir: 'ltr', ff: 'Inter Variable', children: 'Net sales 12,750' },
  { lang: 'ar', dir: 'rtl', ff: 'Vazirmatn Variable', children: 'صافي المبيعات 12,750' },
  { lang: 'ckb', dir: 'rtl', ff: 'Vazirmatn Variable', children: 'کۆی فرۆشی ڕۆژ 12,750' },
];

const inPixels = (size: string) => `${px(size)} px`;

const specimens = (style: TextProps) =>
  SPECIMENS.map((specimen) => <Text {...specimen} {...style} ta="left" />);

export const Type: StoryObj = {
  render: function Type() {
    const { headings, fontSizes } = useMantineTheme();
    return (
      <TokenSheet
        title="Type"
        note="Inter sets English. Vazirmatn sets Arabic and Kurdish, with the Latin letters and digits among them. Body text is md, and tables are sm."
        headers={['Style', 'Size', 'English', 'Arabic', 'Kurdish']}
        rows={[
          ...HEADINGS.map((name) => {
            const { fontSize, lineHeight } = headings.sizes[name];
            const style = { fz: fontSize, lh: lineHeight, fw: headings.fontWeight };
            return { name, size: fontSize, style };
          }),
          ...Object.entries(fontSizes)
            .toReversed()
            .map(([name, size]) => ({ name, size, style: { size: name } })),
        ].map(({ name, size, style }) => [name, inPixels(size), ...specimens(style)])}
      />
    );
  },
};

export const Spacing: StoryObj = {
  render: function Spacing() {
    return (
      <TokenSheet
        title="Spacing"
        note="Gaps and padding. The fields of a form stand md apart, and buttons xs."
        headers={['Step', 'Size', 'Sample']}
        rows={Object.entries(useMantineTheme().spacing).map(([name, size]) => [
          name,
          inPixels(size),
          <Box w={size} h={24} bg="brand" />,
        ])}
      />
    );
  },
};

export const Radii: StoryObj = {
  render: function Radii() {
    return (
      <TokenSheet
        title="Radii"
        note="Controls take sm, menus md and dialogs lg."
        headers={['Step', 'Size', 'Sample']}
        rows={Object.entries(useMantineTheme().radius).map(([name, size]) => [
          name,
          inPixels(size),
          <Box w={120} h={64} bdrs={size} bd="2px solid var(--mantine-color-anchor)" />,
        ])}
      />
    );
  },
};

export const Shadows: StoryObj = {
  render: function Shadows() {
    return (
      <TokenSheet
        title="Shadows"
        note="Pages are flat, and parted by rules. A shadow is for what floats over them, such as a menu (md)."
        headers={['Step', 'Sample', 'Value']}
        rows={Object.entries(useMantineTheme().shadows).map(([name, boxShadow]) => [
          name,
          <Box
            w={120}
            h={64}
            my="sm"
            bdrs="md"
            bg="var(--mantine-color-default)"
            style={{ boxShadow }}
          />,
          boxShadow.replaceAll(/calc\(([-\d.]+rem)[^)]*\)\)/g, '$1'),
        ])}
      />
    );
  },
};
