import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { drawsOnSale } from '~/domain/games/draws';
import { ruleOnDraw, undrawnFiveNinety } from '~/domain/games/official';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit, useServerForm } from '~/ui/forms/form';
import { idField, matching } from '~/web/fields';
import { submitForm } from '~/web/forms';
import { staffName } from '~/web/guards';
import { drawView } from '~/web/views/games';
import { DRAWS_PATH } from '../routes';

export async function loader({ context: { services, visit } }: LoaderFunctionArgs) {
  await drawsOnSale(services, '5-90');
  const undrawn = (await undrawnFiveNinety(services.db)).map((draw) => {
    const { official, closesAt } = draw;
    const state = !official
      ? 'automatic'
      : closesAt > services.clock.now()
        ? 'selling'
        : official.enteredBy
          ? 'entered'
          : 'awaited';
    return {
      ...drawView({ t: visit.t, country: 'ng' }, draw),
      state,
      about: [
        visit.t('staffDraws', state, { by: official?.enteredBy }),
        official?.cancelAskedBy && visit.t('staffDraws', 'cancelAsked', { by: official.cancelAskedBy }),
      ]
        .filter(Boolean)
        .join(' '),
    } as const;
  });
  return { text: visit.text('staffDraws'), csrf: visit.csrfToken(), undrawn };
}

export function action(args: ActionFunctionArgs) {
  return submitForm(args, {
    schema: z.discriminatedUnion('intent', [
      z.object({ intent: z.enum(['make-official', 'cancel']), id: idField }),
      z.object({
        intent: z.enum(['enter', 'confirm']),
        id: idField,
        numbers: matching(/^\s*\d{1,2}((\s*[,;]\s*|\s+|-)\d{1,2}){4}\s*$/, 'official-numbers').transform((typed) =>
          (typed.match(/\d+/g) ?? []).map(Number),
        ),
      }),
    ]),
    fields: { numbers: ['official-numbers', 'official-differs'] },
    async run({ id, ...ruling }) {
      const ruled = await ruleOnDraw(args.context.services, id, ruling, await staffName(args.context));
      return ruled.ok ? redirect(DRAWS_PATH) : ruled;
    },
  });
}

export default function Draws(): ReactNode {
  const { text, undrawn } = useLoaderData<typeof loader>();
  return (
    <>
      <h1>{text.title}</h1>
      {undrawn.map((draw) => (
        <DrawForm key={draw.id} draw={draw} />
      ))}
    </>
  );
}

const INTENTS = {
  automatic: ['make-official'],
  selling: [],
  awaited: ['enter', 'cancel'],
  entered: ['confirm', 'enter', 'cancel'],
} as const;

function DrawForm({
  draw: { id, name, at, state, about },
}: {
  draw: Awaited<ReturnType<typeof loader>>['undrawn'][number];
}): ReactNode {
  const { text, csrf } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<'numbers'>(undefined, (sent) => sent.id === String(id));
  return (
    <section className="panel" aria-label={`${name}, ${at}`}>
      <ServerForm form={form} hidden={{ csrf, id }}>
        <h2>{`${name}, ${at}`}</h2>
        <p>{about}</p>
        {(state === 'awaited' || state === 'entered') && (
          <Input field={fields.numbers} label={text.numbers} autoComplete="off" />
        )}
        <div className="pair">
          {INTENTS[state].map((intent, place) => (
            <Submit key={intent} intent={intent} quiet={place > 0 || state === 'automatic'}>
              {text[intent]}
            </Submit>
          ))}
        </div>
      </ServerForm>
    </section>
  );
}
