import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { drawsOnSale } from '~/domain/games/draws';
import { undrawnFiveNinety } from '~/domain/games/official';
import { fill } from '~/rules/text';
import { drawView } from '~/web/views/games';
import { pageTools } from '../page';
import { StaffForm } from '../parts/form';
import { Panel } from '../parts/panels';

const INTENTS = {
  automatic: ['make-official'],
  selling: [],
  awaited: ['enter', 'cancel'],
  entered: ['confirm', 'enter', 'cancel'],
};

export async function loader(args: LoaderFunctionArgs) {
  const { services, text } = pageTools(args, 'staffDraws');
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
    const { id, name, at } = drawView({ t: args.context.visit.t, country: 'ng' }, draw);
    const about = [
      fill(text[state], { by: official?.enteredBy ?? '' }),
      official?.cancelAskedBy && fill(text.cancelAsked, { by: official.cancelAskedBy }),
    ];
    return { id, title: `${name}, ${at}`, about: about.filter(Boolean).join(' '), intents: INTENTS[state] };
  });
  return { text, undrawn };
}

export { action } from '../act';

export default function Draws(): ReactNode {
  const { text, undrawn } = useLoaderData<typeof loader>();
  return (
    <div className="cards">
      {undrawn.map(({ id, title, about, intents }) => (
        <Panel key={id} title={title}>
          <StaffForm
            text={text}
            intents={intents}
            hidden={{ id }}
            inputs={intents.length > 1 ? ['numbers', { name: 'why', label: text.optionalWhy }] : []}
          >
            <p>{about}</p>
          </StaffForm>
        </Panel>
      ))}
    </div>
  );
}
