import express, { Router, type ErrorRequestHandler, type RequestHandler } from 'express';
import { z } from 'zod';
import { refusalOf } from '../player/call';
import { voidBet } from '~/domain/betting/void';
import { makePaymentChecksDue } from '~/domain/payments/reconcile';
import { createCampaign, listCampaigns } from '~/domain/promotions/campaigns';
import { runAudit } from '~/domain/reports/health';
import { createTestPlayers } from '~/domain/sandbox/players';
import type { Services } from '~/domain/services';
import { ruleOnMatch } from '~/domain/sports/staff-results';
import { importLogged } from '~/domain/season-files/uploads';
import { logged } from '~/domain/staff/log';
import { addStaffMember } from '~/domain/staff/logins';
import { translatorFor } from '~/locales/translator';
import { writeBackup } from '~/platform/database/backup';
import { OperatorError } from '~/platform/operator-error';
import { makeRoutinesDue } from '~/platform/routines';
import { secretsMatch } from '~/platform/secrets';
import { DATE_ORDERS } from '~/providers/feeds/football-data/dates';
import { MAX_FILE_BYTES } from '~/providers/feeds/football-data/read';
import { ALL_CAMPAIGN_KINDS } from '~/rules/campaigns';
import { COUNTRY_CODES } from '~/rules/countries';
import { toDecimalString, ZERO } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import { ROLES } from '~/rules/roles';
import { parseAmount } from '~/rules/typed-amount';
import { handler, rawBody } from '~/http/handlers';
import { idField, plainText } from '~/fields/common';
import { importReply } from './import-reply';

const count = z.number().int().min(0).max(999);
const score = z.object({
  home: count,
  away: count,
  periods: z
    .array(z.tuple([count, count]))
    .max(10)
    .default([]),
  bestOf: z.union([z.literal(3), z.literal(5)]).optional(),
  inFirstHalf: z.boolean().optional(),
});
const time = z
  .union([z.string().datetime({ offset: true }), z.string().date()])
  .pipe(z.coerce.date().max(new Date('2090-01-01')));
const country = z.string().toLowerCase().pipe(z.enum(COUNTRY_CODES));
const runners = z.array(plainText(120)).max(500);
const result = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('played'), score }),
  z.object({ kind: z.literal('unfinished'), score: score.nullable().default(null) }),
  z.object({ kind: z.literal('placings'), winners: runners.min(1), nonRunners: runners.default([]) }),
]);

/** The operator API. Without ADMIN_TOKEN only the `uwanja` command, which holds the other token, can use it. */
export function operatorApi(services: Services, commandToken: string): Router {
  const router = Router().use(authorise([commandToken, services.settings.ADMIN_TOKEN]));

  const asOperator = <Value>(
    call: string,
    subject: string,
    given: object,
    work: (within: Services) => Promise<Result<Value>>,
  ): Promise<Result<Value>> =>
    logged(services, { by: 'operator API', what: `api/${call}`, subject, given, why: '' }, work);

  // These two are for the command alone. ADMIN_TOKEN must not be a way to write a file, or to make an owner.
  router.post(
    '/backup',
    authorise([commandToken]),
    jsonCall({ file: z.string() }, ({ file }) =>
      writeBackup(services.db, file, services.settings.SECRET_KEY).then(() => accept(null)),
    ),
    tellOperator,
  );
  router.post(
    '/staff',
    authorise([commandToken]),
    jsonCall(
      { username: z.string(), role: z.enum(ROLES).optional(), totp: z.boolean().optional() },
      ({ username, ...wanted }) => addStaffMember(services, username, wanted),
    ),
  );
  router.post(
    '/import',
    refuseLargeFile,
    express.raw({ type: () => true, limit: MAX_FILE_BYTES }),
    handler(async (request, response) => {
      const order = DATE_ORDERS.find((known) => known === request.query.dates);
      if (request.query.dates && !order)
        return void response.status(422).json({ error: `dates must be ${DATE_ORDERS.join(' or ')}.` });
      const reply = importReply(
        await importLogged(services, rawBody(request), order, 'operator API'),
        await translatorFor(),
      );
      response.status('error' in reply ? 422 : 200).json(reply);
    }),
  );

  router.get(
    '/audit',
    handler(async (_request, response) => void response.json(await runAudit(services))),
  );

  router.post(
    '/result',
    jsonCall({ matchId: idField, result }, ({ matchId, ...ruling }) =>
      asOperator('result', `match ${matchId}`, ruling, (within) => ruleOnMatch(within, matchId, ruling)),
    ),
  );
  router.post(
    '/call-off',
    jsonCall(
      { matchId: idField, status: z.enum(['postponed', 'abandoned']), score: score.nullable().default(null) },
      ({ matchId, ...calledOff }) =>
        asOperator('call-off', `match ${matchId}`, calledOff, (within) => ruleOnMatch(within, matchId, { calledOff })),
    ),
  );
  router.post(
    '/void',
    jsonCall(
      { ticketId: idField, outcomeId: idField.optional(), reason: plainText(200).pipe(z.string().min(1)) },
      (voiding) => asOperator('void', `ticket ${voiding.ticketId}`, voiding, (within) => voidBet(within, voiding)),
    ),
  );

  router.get(
    '/campaigns',
    handler(async (_request, response) => {
      const all = await listCampaigns(services.db);
      response.json({
        campaigns: all.map(({ id, country, kind, startsAt, endsAt, budget, spent }) => ({
          id,
          country,
          kind,
          startsAt,
          endsAt,
          budget: toDecimalString(budget),
          spent: toDecimalString(spent),
        })),
      });
    }),
  );
  router.post(
    '/campaigns',
    jsonCall(
      { country, kind: z.enum(ALL_CAMPAIGN_KINDS), startsAt: time, endsAt: time, budget: z.coerce.string() },
      async (plan) => {
        const budget = parseAmount(plan.budget, plan.country);
        return budget.ok
          ? asOperator('campaigns', `campaign ${plan.kind} ${plan.country}`, plan, (within) =>
              createCampaign(within, { ...plan, budget: budget.value }),
            )
          : budget;
      },
    ),
  );
  if (services.settings.MODE === 'sandbox') addSandboxCalls(router, services);
  return router
    .use((_request, response) => void response.status(404).json({ error: 'There is no such call.' }))
    .use(unreadableBody);
}

function addSandboxCalls(router: Router, services: Services): void {
  router.post(
    '/clock',
    jsonCall({ now: time }, async ({ now }) => {
      if (!(await services.clock.moveTo(now)))
        return refuse('clock-backwards', { now: services.clock.now().toISOString() });
      services.cache.forget();
      await makePaymentChecksDue(services.db);
      await makeRoutinesDue(services.db);
      return accept({ now: now.toISOString() });
    }),
  );

  const batch = {
    count: z.number().int().min(1).max(2000),
    country,
    balance: z.coerce.string().default('0'),
  };
  router.post(
    '/test-players',
    jsonCall(batch, async ({ count: wanted, country, balance }) => {
      const amount = /^0+(\.0+)?$/.test(balance) ? accept(ZERO) : parseAmount(balance, country);
      return amount.ok ? accept({ players: await createTestPlayers(services, country, wanted, amount.value) }) : amount;
    }),
  );
}

function jsonCall<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (input: z.output<z.ZodObject<Shape>>) => Promise<Result<object | null>>,
): RequestHandler[] {
  const answer = handler(async (request, response) => {
    const parsed = z.object(shape).safeParse(request.body);
    const outcome = parsed.success ? await run(parsed.data) : refusalOf(parsed.error);
    if (outcome.ok) response.json(outcome.value ?? { ok: true });
    else response.status(422).json({ error: (await translatorFor()).explain(outcome, 'ng') });
  });
  return [express.json({ type: () => true, limit: 100_000 }), answer];
}

export function authorise(tokens: (string | undefined)[]): RequestHandler {
  return (request, response, next) => {
    const given = /^Bearer (.+)$/i.exec(request.get('authorization') ?? '')?.[1];
    if (given && tokens.some((token) => token && secretsMatch(given, token))) next();
    else response.status(401).set('WWW-Authenticate', 'Bearer').json({ error: 'Send ADMIN_TOKEN as a bearer token.' });
  };
}

/** The body parser would read the whole upload before refusing it. */
const refuseLargeFile: RequestHandler = (request, _response, next) => {
  next(
    Number(request.get('content-length')) > MAX_FILE_BYTES
      ? Object.assign(new Error('Too large'), { status: 413 })
      : undefined,
  );
};

const tellOperator: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof OperatorError) response.status(422).json({ error: error.message });
  else next(error);
};

const unreadableBody: ErrorRequestHandler = (error: { status?: number }, request, response, next) => {
  if (!error.status || error.status >= 500) return next(error);
  void translatorFor().then(({ t }) => {
    const tooLarge = request.path === '/import' ? t('importProblems', 'tooLarge') : t('refusals', 'body-too-large');
    response.status(422).json({
      error:
        error.status === 413 ? tooLarge : t('refusals', 'bad-request', { detail: 'the body is damaged or not JSON' }),
    });
  });
};
