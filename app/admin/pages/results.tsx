import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { awaitingStaff, ruleOnMatch } from '~/domain/sports/staff-results';
import { accept, refuse } from '~/rules/refusal';
import type { MatchResult } from '~/rules/sports';
import { Checkbox, Input, Select } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { Empty } from '~/ui/parts/empty';
import { Pager } from '~/ui/parts/pager';
import { field, idField, plainText } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { queryOf } from '~/web/query';
import { matchTitle, momentLabel } from '~/web/views/labels';
import { RESULTS_PATH } from '../routes';

export async function loader({ request, context: { services, visit } }: LoaderFunctionArgs) {
  const paging = queryOf(request).paging(20);
  const { items, hasMore } = await awaitingStaff(services, paging);
  const matches = items.map(({ match, league }) => {
    const known = match.proposedResult ?? match.result;
    return {
      id: match.id,
      title: matchTitle(visit, match),
      about: `${league.region} · ${league.name} · ${momentLabel(match.startsAt, visit.country)}`,
      why: visit.t('staff', match.proposedResult ? 'toConfirm' : match.result ? 'lacksPeriods' : 'overdue'),
      isOutright: match.away === '',
      sport: league.sport,
      score: known && known.kind !== 'placings' && known.score ? `${known.score.home}-${known.score.away}` : '',
    };
  });
  return { text: visit.text('staff'), csrf: visit.csrfToken(), matches, page: paging.page, hasMore };
}

export function action(args: ActionFunctionArgs) {
  const scores = field((typed) => {
    const pairs = typed
      .split(',')
      .filter((part) => part.trim())
      .map((part) => /^\s*(\d{1,3})\s*[-:–]\s*(\d{1,3})\s*$/.exec(part));
    return pairs.every(Boolean)
      ? accept(pairs.map((pair): [number, number] => [Number(pair?.[1]), Number(pair?.[2])]))
      : refuse('score-invalid');
  });
  const names = plainText(2000)
    .optional()
    .transform((typed = '') =>
      typed
        .split(';')
        .map((name) => name.trim())
        .filter(Boolean),
    );
  return submitForm(args, {
    schema: z.object({
      matchId: idField,
      ending: z.enum(['played', 'unfinished', 'placings']),
      score: scores,
      periods: scores,
      fiveSets: z.string().optional(),
      inFirstHalf: z.string().optional(),
      winners: names,
      nonRunners: names,
    }),
    fields: { score: ['score-invalid'], winners: ['runner-unknown'] },
    async run({ matchId, ending, score: [final], periods, fiveSets, inFirstHalf, winners, nonRunners }) {
      const more = {
        ...(fiveSets && { bestOf: 5 }),
        ...(inFirstHalf && ending === 'unfinished' && { inFirstHalf: true }),
      };
      const score = final ? { home: final[0], away: final[1], periods, ...more } : null;
      const results: Record<typeof ending, MatchResult | null> = {
        played: score && { kind: 'played', score },
        unfinished: { kind: 'unfinished', score },
        placings: { kind: 'placings', winners, nonRunners },
      };
      const result = results[ending];
      const ruled = result ? await ruleOnMatch(args.context.services, matchId, { result }) : refuse('score-invalid');
      return ruled.ok ? redirect(RESULTS_PATH) : ruled;
    },
  });
}

export default function Results(): ReactNode {
  const { text, matches, page, hasMore } = useLoaderData<typeof loader>();
  return (
    <>
      <h1>{text.results}</h1>
      {matches.length === 0 && (
        <section className="panel">
          <Empty icon={CircleCheck} title={text.noneWaiting} />
        </section>
      )}
      {matches.map((match) => (
        <ResultForm key={match.id} match={match} />
      ))}
      <Pager page={page} hasMore={hasMore} />
    </>
  );
}

function ResultForm({ match }: { match: Awaited<ReturnType<typeof loader>>['matches'][number] }): ReactNode {
  const { text, csrf } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<
    'ending' | 'score' | 'periods' | 'fiveSets' | 'inFirstHalf' | 'winners' | 'nonRunners'
  >({ score: match.score }, (sent) => sent.matchId === String(match.id));
  return (
    <section className="panel" aria-label={match.title}>
      <header className="message">
        <h2>{match.title}</h2>
        <small>{match.about}</small>
        <p>{match.why}</p>
      </header>
      <ServerForm form={form} hidden={{ csrf, matchId: match.id }}>
        <Select
          field={fields.ending}
          label={text.ending}
          options={[
            [match.isOutright ? 'placings' : 'played', text.played],
            ['unfinished', text.unfinished],
          ]}
        />
        {match.isOutright ? (
          <>
            <Input field={fields.winners} label={text.winners} hint={text.winnersHint} />
            <Input field={fields.nonRunners} label={text.nonRunners} />
          </>
        ) : (
          <>
            <Input field={fields.score} label={text.score} hint={text.scoreHint} />
            <Input field={fields.periods} label={text.periods} hint={text.periodsHint} />
            {match.sport === 'tennis' && <Checkbox field={fields.fiveSets} label={text.fiveSets} />}
            {match.sport === 'football' && <Checkbox field={fields.inFirstHalf} label={text.inFirstHalf} />}
          </>
        )}
        <Submit>{text.settle}</Submit>
      </ServerForm>
    </section>
  );
}
