import { Box, luminance, Text, useComputedColorScheme, useMantineTheme } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useTranslation } from 'react-i18next';
import { TokenSheet } from '../stories/token-sheet';
import { StatusBadge } from '../values/status-badge';
import { resolveCssVariables } from './theme';

export default {
  title: 'Tokens/Colours',
  parameters: { controls: { disable: true } },
} satisfies Meta;

const PALETTES = ['brand', 'green', 'yellow', 'red', 'gray', 'dark'] as const;
const AA_CONTRAST = 4.5;

function contrastOf(first: string, second: string): number {
  const levels = [first, second].map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

function Swatch({ colour }: { colour: string }) {
  return <Box h={44} miw={64} bg={colour} bd="1px solid var(--tajir-rule)" bdrs="sm" />;
}

function Shade({ colour, page }: { colour: string; page: string }) {
  const contrast = contrastOf(colour, page);
  const isReadable = contrast >= AA_CONTRAST;
  return (
    <>
      <Swatch colour={colour} />
      <Text size="xs" mt={4}>
        {colour}
      </Text>
      <Text size="xs" c={isReadable ? undefined : 'dimmed'} fw={isReadable ? 600 : undefined}>
        {(Math.floor(contrast * 10) / 10).toFixed(1)} {isReadable && 'AA'}
      </Text>
    </>
  );
}

export const Shades: StoryObj = {
  render: function Shades() {
    const { colors, white } = useMantineTheme();
    const page = useComputedColorScheme() === 'dark' ? colors.dark[7] : white;
    return (
      <TokenSheet
        title="Shades"
        note="A bank gives one colour, and its ten shades are derived by luminance, so each keeps its contrast whatever the hue. Below each shade is its contrast with this theme’s page: AA marks those fit for text."
        headers={['Palette', ...colors.gray.map((_, shade) => String(shade))]}
        rows={PALETTES.map((name) => [
          name,
          ...(colors[name] ?? []).map((colour) => <Shade colour={colour} page={page} />),
        ])}
      />
    );
  },
};

const MANTINE_ROLES = ['body', 'text', 'dimmed', 'anchor'].map((role) => `--mantine-color-${role}`);

export const Roles: StoryObj = {
  render: function Roles() {
    const { light } = resolveCssVariables(useMantineTheme());
    const variables = [...MANTINE_ROLES, '--mantine-primary-color-filled', ...Object.keys(light)];
    return (
      <TokenSheet
        title="Roles"
        note="Surfaces, rules and text take a role rather than a shade, and so hold in both themes."
        headers={['Variable', 'In this theme']}
        rows={variables.map((name) => [name, <Swatch colour={`var(${name})`} />])}
      />
    );
  },
};

const TONES = [
  ['done', 'PAID', 'It went through'],
  ['waiting', 'PENDING', 'Someone has yet to act'],
  ['failed', 'FAILED', 'It went wrong, or was refused'],
  ['ended', 'EXPIRED', 'It is over, and nobody need act'],
  ['neutral', 'REFUNDED', 'A fact that is neither good nor bad'],
] as const;

export const StatusTones: StoryObj = {
  render: function StatusTones() {
    const { t } = useTranslation();
    return (
      <TokenSheet
        title="Status tones"
        note="Colour is spent on status and on the main action. A status is always a word too."
        headers={['Tone', 'Badge', 'Meaning']}
        rows={TONES.map(([tone, status, meaning]) => [
          tone,
          <StatusBadge tone={tone}>
            {status === 'FAILED'
              ? t('applicationWords.verdicts.REJECTED')
              : t(`reports.paymentLinks.choices.status.${status}`)}
          </StatusBadge>,
          meaning,
        ])}
      />
    );
  },
};
