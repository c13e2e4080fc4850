import { Alert, Button, Skeleton, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconClockEdit, IconPrinter } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import { shiftCloseReport } from '@tajir/contracts';
import { ExportMenu, ReportHeader, useAddress } from '@tajir/data-kit';
import { DayFilter, ErrorState } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useOwnScope } from '../scope/own-report';
import { CloseSheet } from './close-sheet';
import { DayParts } from './day-parts';
import classes from './shift-close.module.css';
import { ShiftsDialog } from './shifts-dialog';
import { useShiftClose } from './use-shift-close';

export function ShiftCloseScreen() {
  const { t } = useTranslation();
  const { weekend } = useSession().institution;
  const { scope, outletName } = useOwnScope();
  const { change } = useAddress();
  const [isEditing, editing] = useDisclosure();
  const { shifts, isEditable, day, today, close, errorMessage, reload, download } =
    useShiftClose(scope);
  const hasNoShifts = shifts?.length === 0;

  const actions = (
    <>
      {isEditable && (
        <Button
          variant="default"
          leftSection={<IconClockEdit size={16} aria-hidden />}
          onClick={editing.open}
        >
          {t(hasNoShifts ? 'shifts.define' : 'shifts.edit')}
        </Button>
      )}
      <ExportMenu visibleColumns={[...shiftCloseReport.mainColumns]} download={download} />
      <Button
        leftSection={<IconPrinter size={16} aria-hidden />}
        disabled={!close}
        onClick={() => print()}
      >
        {t('shifts.print')}
      </Button>
    </>
  );

  return (
    <>
      <div className={classes.onScreen}>
        <ReportHeader report={shiftCloseReport} scopeName={outletName} actions={actions} />
        <Stack gap="sm" mb="lg">
          {hasNoShifts && (
            <Alert role="note" title={t('shifts.none.title')}>
              {t(isEditable ? 'shifts.none.define' : 'shifts.none.ask')}
            </Alert>
          )}
          <DayFilter
            label={t('shifts.day')}
            day={day}
            onChange={(chosen) => change({ day: chosen })}
            today={today}
            weekend={weekend}
          />
          {close && !hasNoShifts && <DayParts close={close} />}
        </Stack>
      </div>

      {close && <CloseSheet close={close} outletName={outletName} />}
      {errorMessage !== undefined && <ErrorState message={errorMessage} onRetry={reload} />}
      {!close && errorMessage === undefined && (
        <Stack aria-busy>
          <Skeleton h={96} />
          <Skeleton h={320} />
        </Stack>
      )}

      {shifts && (
        <ShiftsDialog shifts={shifts} opened={isEditing} onClose={editing.close} onSaved={reload} />
      )}
    </>
  );
}
