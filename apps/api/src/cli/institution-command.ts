import { isDay, normalizeSupportPhone, toLatinDigits, type Day } from '@tajir/domain';
import { Command, Option } from 'commander';
import { changesBetween, recordAudit } from '../modules/audit';
import type { Db } from '../platform/database/database';
import { OperatorError } from '../platform/operator-error';
import { configFor, print, withServices } from './command-context';

interface Flags {
  addHoliday?: string[];
  removeHoliday?: string[];
  supportPhone?: string;
  secondAdmin?: 'on' | 'off';
}

function parseDays(typed: string[] = []): Day[] {
  const days = typed.map(toLatinDigits);
  const wrong = days.find((day) => !isDay(day));
  if (wrong !== undefined) throw new OperatorError(`${wrong} is not a date written as YYYY-MM-DD.`);
  return days;
}

function parseSupportPhone(typed: string, prefix: string): string {
  const phone = normalizeSupportPhone(typed, prefix);
  if (!phone) throw new OperatorError(`${typed} is not a phone number.`);
  return phone;
}

interface Settings {
  holidays: Day[];
  needs_second_admin: boolean;
  support_phone: string | null;
}

const auditedOf = (settings: Settings) => ({
  holidays: settings.holidays,
  needsSecondAdmin: settings.needs_second_admin,
  supportPhone: settings.support_phone,
});

async function changeSettings(trx: Db, code: string, flags: Flags) {
  const row = await trx
    .selectFrom('institutions')
    .selectAll()
    .where('code', '=', code)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!row) throw new OperatorError(`There is no institution ${code}.`);
  if (Object.keys(flags).length === 0) return row;

  const holidays = new Set([...row.holidays, ...parseDays(flags.addHoliday)]);
  for (const day of parseDays(flags.removeHoliday)) holidays.delete(day);
  const { supportPhone, secondAdmin } = flags;
  const settings = {
    holidays: [...holidays].toSorted(),
    needs_second_admin: secondAdmin ? secondAdmin === 'on' : row.needs_second_admin,
    support_phone:
      supportPhone === undefined
        ? row.support_phone
        : parseSupportPhone(supportPhone, row.phone_prefix),
  };

  await trx.updateTable('institutions').set(settings).where('id', '=', row.id).execute();
  await recordAudit(trx, {
    action: 'institution.changed',
    institutionId: row.id,
    details: changesBetween(auditedOf(row), auditedOf(settings)),
  });
  return { ...row, ...settings };
}

async function showOrChange(code: string, flags: Flags) {
  const institution = await withServices(configFor('command'), ({ db }) =>
    db.transaction().execute((trx) => changeSettings(trx, code, flags)),
  );
  print(`${institution.name} (${institution.code})`);
  print(`  Support phone  ${institution.support_phone ?? 'none'}`);
  print(`  Second admin   ${institution.needs_second_admin ? 'on' : 'off'}`);
  print(`  Holidays       ${institution.holidays.join(', ') || 'none'}`);
}

export function institutionCommand(): Command {
  return new Command('institution')
    .description("show an institution's settings, or change them")
    .argument('<code>', "the institution's code")
    .option('--support-phone <number>', 'the number that merchants are told to call')
    .option('--add-holiday <days...>', 'days off besides the weekend, as YYYY-MM-DD')
    .option('--remove-holiday <days...>', 'days that are no longer holidays')
    .addOption(
      new Option(
        '--second-admin <state>',
        'whether an application is validated by another admin than approved it',
      ).choices(['on', 'off']),
    )
    .action(showOrChange);
}
