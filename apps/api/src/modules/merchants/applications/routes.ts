import { applicationEndpoints, LIMITS, reviewEndpoints } from '@tajir/contracts';
import { buffer } from 'node:stream/consumers';
import { route } from '../../../platform/http/route';
import { approveApplication, judgeDocument, rejectApplication } from './decisions';
import { describeApplication, describeReview, toDocument } from './describe-application';
import { addDocument, readDocument, removeDocument } from './documents';
import { discardDraft, saveDraft, startDraft, withOwnApplication } from './drafts';
import { listApplications } from './list-applications';
import { withApplication, type Acting, type LockedApplication } from './locked-application';
import { submitApplication, submitProfile } from './submit-application';
import { inviteOwner, validateApplication } from './validate-application';

type Change = (locked: LockedApplication) => Promise<void>;
type AboutOne = Acting & { params: { id: string } };

/** Makes the change, and answers with the application as it then is. */
const thenDescribe = (change: Change) => async (locked: LockedApplication) => {
  await change(locked);
  return describeApplication(locked);
};

const decide = (context: AboutOne, decision: Change) =>
  withApplication(context, context.params.id, async (locked) => {
    await decision(locked);
    return describeReview(locked);
  });

const edit = (context: AboutOne, change: Change) =>
  withApplication(context, context.params.id, thenDescribe(change));

const editOwn = (context: Acting, change: Change) =>
  withOwnApplication(context, thenDescribe(change));

export const applicationRoutes = [
  route(applicationEndpoints.startApplication, (context) =>
    editOwn(context, (locked) => startDraft(locked, context.body)),
  ),

  route(applicationEndpoints.getApplication, (context) =>
    withApplication(context, context.params.id, describeApplication),
  ),

  route(applicationEndpoints.saveApplication, (context) =>
    edit(context, (locked) => saveDraft(locked, context.body)),
  ),

  route(applicationEndpoints.uploadDocument, async (context) => {
    // Read whole before the lock is taken, so that a slow line holds up no one.
    const { stored, fields } = await context.receiveUpload(LIMITS.documentBytes, async (file) => ({
      fileName: file.fileName,
      content: await buffer(file.content),
    }));
    return withApplication(context, context.params.id, async (locked) =>
      toDocument(await addDocument(locked, { ...fields, ...stored })),
    );
  }),

  route(applicationEndpoints.downloadDocument, (context) => readDocument(context, context.params)),

  route(applicationEndpoints.removeDocument, ({ params, ...acting }) =>
    withApplication(acting, params.id, (locked) => removeDocument(locked, params.documentId)),
  ),

  route(applicationEndpoints.submitApplication, (context) =>
    edit(context, (locked) => submitApplication(locked, context.body)),
  ),

  route(applicationEndpoints.submitProfile, (context) =>
    editOwn(context, (locked) => submitProfile(locked, context.body)),
  ),

  route(reviewEndpoints.listApplications, (context) => listApplications(context, context.query)),

  route(reviewEndpoints.getApplicationReview, (context) =>
    withApplication(context, context.params.id, describeReview),
  ),

  route(reviewEndpoints.discardApplication, (context) =>
    withApplication(context, context.params.id, discardDraft),
  ),

  route(reviewEndpoints.judgeDocument, (context) =>
    decide(context, (locked) => judgeDocument(locked, context.params.documentId, context.body)),
  ),

  route(reviewEndpoints.approveApplication, (context) =>
    decide(context, (locked) => approveApplication(locked, context.body.appliedAt)),
  ),

  route(reviewEndpoints.rejectApplication, (context) =>
    decide(context, (locked) => rejectApplication(locked, context.body.reasonOfRejection)),
  ),

  route(reviewEndpoints.validateApplication, (context) =>
    decide(context, (locked) => validateApplication(locked, context.body)),
  ),

  route(reviewEndpoints.inviteOwner, (context) => decide(context, inviteOwner)),
];
