import { Code, describeIssue, Email, NewPassword, text } from '@tajir/contracts';
import { isTimeZone } from '@tajir/domain';
import { Command } from 'commander';
import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { recordAudit } from '../modules/audit';
import {
  createInstitution,
  createUser,
  digestOfPassword,
  findInstitution,
  hashPassword,
} from '../modules/identity';
import type { Db } from '../platform/database/database';
import { OperatorError } from '../platform/operator-error';
import { translatorFor } from '../platform/translate';
import { configFor, print, withServices } from './command-context';

const Name = v.pipe(text(100), v.nonEmpty());

const Options = v.object({
  email: Email,
  fi: Code,
  fiName: v.optional(Name),
  timeZone: v.string(),
  firstName: Name,
  lastName: Name,
  super: v.optional(v.boolean(), false),
  ADMIN_PASSWORD: v.optional(NewPassword),
});
type Options = v.InferOutput<typeof Options>;

function parseOptions(flags: object): Options {
  const result = v.safeParse(Options, { ...flags, ADMIN_PASSWORD: process.env.ADMIN_PASSWORD });
  if (result.success) return result.output;

  const t = translatorFor('en');
  const faults = result.issues
    .map(describeIssue)
    .map(({ path, fault, expected }) => `${path}: ${t(`validation.${fault}`, { expected })}`);
  throw new OperatorError(faults.join('\n'));
}

async function institutionFor(trx: Db, { fi, fiName, timeZone }: Options) {
  const existing = await findInstitution(trx, fi);
  if (existing) return existing;

  // Asking for the name keeps a mistyped code from founding a second institution.
  if (!fiName)
    throw new OperatorError(`There is no institution ${fi}. Add --fi-name to create it.`);
  if (!isTimeZone(timeZone)) throw new OperatorError(`${timeZone} is not a time zone.`);
  const env = fi.toLowerCase();
  const created = await createInstitution(trx, {
    code: fi,
    env,
    name: fiName,
    time_zone: timeZone,
  });
  if (!created)
    throw new OperatorError(`Another institution's code differs from ${fi} only by case.`);
  await recordAudit(trx, { action: 'institution.created', institutionId: created.id });
  return created;
}

async function storeAdmin(trx: Db, options: Options, passwordHash: string) {
  const institution = await institutionFor(trx, options);
  const role = options.super ? 'super_admin' : 'admin';
  const userId = await createUser(trx, {
    institution_id: options.super ? null : institution.id,
    role,
    email: options.email,
    first_name: options.firstName,
    last_name: options.lastName,
    password_hash: passwordHash,
    // The operator vouches for the address.
    email_verified_at: new Date(),
  });
  if (!userId) throw new OperatorError('This email address is already used.');

  await recordAudit(trx, {
    action: 'user.created',
    institutionId: institution.id,
    subjectId: userId,
    details: { email: options.email, role },
  });
}

async function createAdmin(flags: object) {
  const options = parseOptions(flags);
  // The ending meets the rules for a password, whatever was drawn.
  const password = options.ADMIN_PASSWORD ?? `${randomBytes(15).toString('base64url')}#aZ7`;
  const passwordHash = await hashPassword(digestOfPassword(password));

  await withServices(configFor('command'), ({ db }) =>
    db.transaction().execute((trx) => storeAdmin(trx, options, passwordHash)),
  );
  print(`${options.email} can now sign in to the back office.`);
  if (!options.ADMIN_PASSWORD) print(`Password, shown only this once: ${password}`);
}

export function createAdminCommand(): Command {
  return new Command('create-admin')
    .description('create an admin, and their institution if it is new')
    .requiredOption('--email <email>', "the admin's email")
    .requiredOption('--fi <code>', "the institution's code")
    .option('--fi-name <name>', 'create the institution, with this name')
    .option('--time-zone <zone>', "a new institution's time zone", 'Asia/Baghdad')
    .option('--first-name <name>', "the admin's first name", 'Bank')
    .option('--last-name <name>', "the admin's last name", 'Admin')
    .option('--super', 'make a super admin, who works across institutions')
    .addHelpText(
      'after',
      '\nThe password is ADMIN_PASSWORD if that is set; otherwise one is printed.',
    )
    .action(createAdmin);
}
