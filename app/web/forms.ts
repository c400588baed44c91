import type { SubmissionResult } from '@conform-to/react';
import { parseWithZod } from '@conform-to/zod';
import { redirect, type ActionFunctionArgs, type AppLoadContext } from '@remix-run/node';
import type { z } from 'zod';
import { secretsMatch } from '~/platform/secrets';
import type { Country } from '~/rules/countries';
import { isRefusalCode, refuse, type Refusal, type RefusalCode } from '~/rules/refusal';
import { keepDraft } from './draft';
import type { Visit } from './visit';

/** Fields that the player cannot see, whose messages therefore go above the form. */
const HIDDEN_FIELDS = [
  'intent',
  'requestId',
  'ticketId',
  'value',
  'id',
  'reference',
  'challenge',
  'couponId',
  'version',
  'marketId',
  'type',
  'drawId',
  'bets',
  'taken',
  'slip',
  'play',
];
const NEVER_ECHOED = ['password', 'currentPassword', 'paymentPassword', 'file'];

export const AMOUNT_REFUSALS: RefusalCode[] = [
  'amount-too-low',
  'amount-too-high',
  'amount-not-whole',
  'insufficient-funds',
  'charges-uncovered',
];

export interface FormReply {
  form: SubmissionResult;
}

interface FormHandler<Schema extends z.ZodTypeAny, Success> {
  schema: Schema;
  /** Which refusals belong beside which field. The others go above the form. */
  fields?: Record<string, RefusalCode[]>;
  /** Whose currency its messages name, if not the site's. */
  country?: Country;
  run: (value: z.output<Schema>) => Promise<Success | Refusal>;
}

/** Checks a form, runs it, and gives back its messages with what was typed, less any password. */
export async function submitForm<Schema extends z.ZodTypeAny, Success extends object = Response>(
  { request, context }: ActionFunctionArgs,
  { schema, fields = {}, country, run }: FormHandler<Schema, Success>,
): Promise<Success | FormReply> {
  const { visit } = context;
  const formData = await readForm(request);
  const submission = parseWithZod(formData, { schema });
  const showing = (problems: [field: string, refusal: Refusal][]): FormReply => {
    const error = Object.fromEntries(
      problems.map(([name, refusal]) => [HIDDEN_FIELDS.includes(name) ? '' : name, [visit.explain(refusal, country)]]),
    );
    return { form: { ...submission.reply({ hideFields: NEVER_ECHOED }), status: 'error', error } };
  };

  const unwelcome = await checkSender(context, formData);
  if (unwelcome) return showing([['', unwelcome]]);
  if (submission.status !== 'success') {
    return showing(
      Object.entries(submission.error ?? {}).map(([name, messages]) => [
        name,
        refuse(messages?.find(isRefusalCode) ?? 'required'),
      ]),
    );
  }
  const outcome = await run(submission.value);
  if (isRefusal(outcome)) takeDetour(request, visit, formData, outcome);
  return isRefusal(outcome)
    ? showing([[Object.keys(fields).find((name) => fields[name]?.includes(outcome.code)) ?? '', outcome]])
    : outcome;
}

export async function readForm(request: Request): Promise<FormData> {
  try {
    return await request.formData();
  } catch {
    throw new Response(null, { status: 400 });
  }
}

/** Refuses a form that this site did not give to this browser, or one of too many. */
export async function checkSender(
  { services: { limits }, visit }: AppLoadContext,
  formData: FormData,
): Promise<Refusal | null> {
  const token = formData.get('csrf');
  if (!secretsMatch(typeof token === 'string' ? token : '', visit.csrfToken())) return refuse('form-expired');
  if (!visit.player) return limits.take('writes-per-address', visit.origin.address);
  return visit.player.isTest ? null : limits.take('writes-per-player', String(visit.player.id));
}

function isRefusal(outcome: object): outcome is Refusal {
  return 'code' in outcome && 'ok' in outcome && outcome.ok === false;
}

/** Some refusals are answered on another page, which leads back to this one. */
function takeDetour(request: Request, visit: Visit, formData: FormData, { code }: Refusal): void {
  const { pathname, search } = new URL(request.url);
  const next = pathname + search;
  if (code === 'login-required') throw redirect(visit.pathTo('login', { next }));
  if (code !== 'human-check' && code !== 'login-locked') return;
  keepDraft(visit, formData);
  throw redirect(code === 'human-check' ? visit.pathTo('humanCheck', { next }) : visit.pathTo('locking'));
}
