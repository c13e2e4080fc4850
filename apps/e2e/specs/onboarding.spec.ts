import { randomInt } from 'node:crypto';
import { expectAccessible } from '../support/accessibility';
import {
  addShareholder,
  button,
  chooseFile,
  continueTo,
  documentSlot,
  fillBusinessInfo,
  fillDate,
  fillPersonalInfo,
  uniqueBusinessName,
  uploadDocument,
} from '../support/application-form';
import { pdfFile } from '../support/document-files';
import { approveApplication, rejectApplication, validateApplication } from '../support/review';
import { logOut, signIn, signInHeading, submitSignIn } from '../support/sign-in';
import { signUpOnScreen } from '../support/sign-up';
import { expect, journeyIn, test } from '../support/test';
import { phrase, say } from '../support/words';

const thisYear = new Date().getUTCFullYear();

const provided = (given) => say('{{given}} of {{needed}} provided', { given, needed: 8 });
const shareholderId = (name) => say('ID of shareholder {{name}}', { name });

journeyIn('ar');

test('a stranger signs up, is rejected, resubmits, and is let in by two admins', async ({
  page,
  context,
  backOfficeUrl,
  allowConsoleErrors,
}) => {
  test.slow();
  // The tokens from sign-up end with the onboarding.
  allowConsoleErrors(/status of 401/);
  const businessName = uniqueBusinessName();
  const heading = (name) => page.getByRole('heading', { name: say(name), level: 1 });
  // The page's clock is moved on to its next look for a decision.
  await page.clock.install();
  const expectNews = (locator) =>
    expect(async () => {
      await page.clock.fastForward('00:15');
      await expect(locator).toBeVisible({ timeout: 2000 });
    }).toPass({ timeout: 30_000 });

  const applicant = await test.step('sign-up and both verifications', () => signUpOnScreen(page));

  await test.step('the profile', async () => {
    await expect(heading('Complete your profile for a full Portal access')).toBeVisible();
    await fillPersonalInfo(page);
    await continueTo(page, 'Business info');
    await fillBusinessInfo(page, businessName, 'Corporate');
    await continueTo(page, 'Shareholders');
    await addShareholder(page, 'Zainab Kadhim', '٧٩٫٥');
    await addShareholder(page, 'Omar Faisal', '20');
    await expectAccessible(page);
    await continueTo(page, 'Upload documents');

    await expect(page.getByText(provided(0))).toBeVisible();
    await expect(documentSlot(page, shareholderId('Omar Faisal'))).toHaveCount(0);
    await uploadDocument(page, 'ID or passport', pdfFile('blurred.pdf'));
    await uploadDocument(page, shareholderId('Zainab Kadhim'), pdfFile('zainab.pdf'));

    const dialog = page.getByRole('dialog');
    await chooseFile(documentSlot(page, 'Commercial circular'), pdfFile('circular.pdf'));
    await fillDate(dialog, `${thisYear - 3}-06-15`);
    await button(dialog, 'Upload').click();
    await expect(dialog).toContainText(
      phrase(say('The commercial circular must be at most 2 years old')),
    );
    await fillDate(dialog, `${thisYear - 1}-06-15`);
    await button(dialog, 'Upload').click();
    await expect(page.getByText(provided(3))).toBeVisible();

    await continueTo(page, 'Profile summary');
    await expect(page.getByRole('region', { name: say('Shareholders') })).toContainText('79.5%');
    await expectAccessible(page);
    await button(page, 'Submit application').click();
    await expect(heading('Request sent')).toBeVisible();
    await expect(
      page.getByText(phrase(say('Expect our answer by {{day}}.', { day: /\d+\s.+\s\d{4}/ }))),
    ).toBeVisible();
    await expect(page.getByText('+9647500000142')).toBeVisible();
  });

  const office = await context.newPage();

  await test.step('a rejection', async () => {
    await signIn(office, backOfficeUrl, 'admin@bank.example');
    await rejectApplication(office, backOfficeUrl, businessName, {
      reason: 'We could not confirm your identity.',
      note: 'The number cannot be read.',
    });

    await expectNews(
      page.getByText(
        say(
          "We're sorry, your application has been REJECTED. For more info please call our support on {{supportPhone}}",
        ),
      ),
    );
    await expect(page.getByText('We could not confirm your identity.')).toBeVisible();
    await expect(
      page.getByRole('listitem').filter({ hasText: phrase(say('ID or passport')) }),
    ).toContainText(phrase('The number cannot be read.', say('Rejected')));
  });

  await test.step('a resubmission', async () => {
    await page.getByRole('link', { name: say('Correct and resubmit') }).click();
    await button(page, 'Continue').click();
    await expect(
      page.getByText(say('Replace or remove the documents that were rejected')),
    ).toBeVisible();

    await chooseFile(documentSlot(page, 'ID or passport'), pdfFile('sharp.pdf'), 'Replace');
    await expect(page.getByText('blurred.pdf')).toBeHidden();
    await continueTo(page, 'Profile summary');
    await button(page, 'Resubmit application').click();
    await expect(heading('Request sent')).toBeVisible();
  });

  await test.step('approval, and validation by a second admin', async () => {
    await approveApplication(office, backOfficeUrl, businessName);
    await expectNews(heading('Your application is approved'));

    await logOut(office);
    await signIn(office, backOfficeUrl, 'checker@bank.example');
    const merchantId = String(randomInt(700_000_000, 800_000_000));
    await validateApplication(office, backOfficeUrl, businessName, { merchantId });
  });

  await test.step('the open portal', async () => {
    await expectNews(signInHeading(page));
    await expect(
      page.getByText(say('Your application was approved. Sign in to open your portal.')).first(),
    ).toBeVisible();
    await submitSignIn(page, applicant.email);
    await expect(page.getByRole('heading', { name: say('Dashboard') })).toBeVisible();
    await expect(page.getByText(businessName).first()).toBeVisible();
  });
});
