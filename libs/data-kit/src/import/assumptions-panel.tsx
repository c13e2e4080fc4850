import { List, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReadingAnswers, ReadingBasis, ReadingReport } from '@tajir/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DateOrderSelect, DecimalMarkSelect, HeaderRowField, SheetSelect } from './reading-fields';

const SEPARATOR_NAMES = {
  ',': 'comma',
  ';': 'semicolon',
  '؛': 'semicolon',
  '\t': 'tab',
  '|': 'bar',
} as const;

const ENCODING_NAMES = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16',
  'windows-1256': 'Windows-1256',
};

function FileFormat({ format, encoding, separator }: ReadingReport) {
  const { t } = useTranslation();
  const [, name] = Object.entries(SEPARATOR_NAMES).find(([mark]) => mark === separator) ?? [];
  return (
    <Text size="sm" c="dimmed">
      {encoding
        ? t('fileImport.format.text', { encoding: ENCODING_NAMES[encoding] })
        : t('fileImport.format.workbook', { format: format.toUpperCase() })}{' '}
      {name && t(`fileImport.format.${name}`)}
    </Text>
  );
}

/** What the reader passed over, restored or found odd. */
export function ReadingNotes({ notes }: Pick<ReadingReport, 'notes'>) {
  const { t } = useTranslation();
  if (notes.length === 0) return null;
  return (
    <List size="sm" spacing={4}>
      {notes.map(({ code, ...facts }, index) => (
        <List.Item key={index}>{t(`readingNotes.${code}`, { replace: facts })}</List.Item>
      ))}
    </List>
  );
}

interface AssumptionsPanelProps {
  report: ReadingReport;
  /** Gets the one answer that changed. Without it, nothing can be changed. */
  onChange?: ((answer: ReadingAnswers) => void) | undefined;
  isBusy?: boolean;
  /** Further controls, which come first. */
  children?: ReactNode;
}

/** How a file was read and why, with the means to say otherwise. */
export function AssumptionsPanel({ report, onChange, isBusy, children }: AssumptionsPanelProps) {
  const { t } = useTranslation();
  const { dateOrder, decimalMark, sheet, sheets, headerRow, notes } = report;
  const disabled = !onChange || isBusy;
  const reasonFor = (basis: ReadingBasis) => (
    <Text
      span
      inherit
      c={basis === 'assumed' ? 'var(--mantine-color-yellow-light-color)' : undefined}
    >
      {t(`fileImport.basis.${basis}`)}
    </Text>
  );

  return (
    <Stack gap="sm">
      <FileFormat {...report} />
      <SimpleGrid cols={2} verticalSpacing="sm">
        {children}
        <DateOrderSelect
          value={dateOrder.value}
          description={reasonFor(dateOrder.basis)}
          disabled={disabled}
          onChange={(value) => onChange?.({ dateOrder: value })}
        />
        <DecimalMarkSelect
          value={decimalMark.value}
          description={reasonFor(decimalMark.basis)}
          disabled={disabled}
          onChange={(value) => onChange?.({ decimalMark: value })}
        />
        {sheet !== null && sheets.length > 1 && (
          <SheetSelect
            sheets={sheets}
            value={sheet}
            disabled={disabled}
            onChange={(value) => onChange?.({ sheet: value })}
          />
        )}
        <HeaderRowField
          value={headerRow}
          disabled={disabled}
          onChange={(value) => onChange?.({ headerRow: value })}
        />
      </SimpleGrid>
      <ReadingNotes notes={notes} />
    </Stack>
  );
}
