import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { sourceOfPlayer } from '~/domain/attribution/postbacks';
import { standingOf } from '~/domain/protection/standing';
import { findPlayer, notesOn } from '~/domain/staff/players';
import { walletOf } from '~/domain/wallet/ledger';
import { CLICK_PARAMETERS } from '~/rules/adverts';
import { maskNumber } from '~/rules/banking';
import { COUNTRIES } from '~/rules/countries';
import { formatMoney } from '~/rules/money';
import { mayAct, type Role } from '~/rules/roles';
import { stakeText } from '~/rules/slip/figures';
import { newRequestId } from '~/rules/slip/state';
import { Figures } from '~/ui/parts/figures';
import { found } from '~/web/query';
import { momentLabel } from '~/web/views/labels';
import { pageTools, playerName, seesPersonalData } from '../page';
import { FoldedForm, optionsOf, useStaff } from '../parts/form';
import { Cell, List, Panel, StaffLink, Tabs } from '../parts/panels';
import { RECORDS, recordsOf } from '../player-records';
import { staffMember } from '~/web/guards';

export async function loader(args: LoaderFunctionArgs) {
  const { services, query, paging, text } = pageTools(args, 'staffPlayers');
  const { db, clock, secrets } = services;
  const { t } = args.context.visit;
  const row = found(await findPlayer(db, query.id('id') ?? 0));
  const { id, country, lockedAs, stakeLimit } = row;
  const [wallet, { limits, onBreak }] = [await walletOf(db, id), await standingOf(db, id, clock.now())];
  const source = await sourceOfPlayer(db, id);
  const { role, username } = await staffMember(args.context);
  const isPersonal = seesPersonalData(role);
  const tabs = isPersonal ? RECORDS : (['tickets', 'games'] as const);
  const tab = query.oneOf('tab', tabs) ?? 'tickets';
  const facts: [string, string | null | undefined | false][] = [
    [text.number, `#${id} · ${COUNTRIES[country].region}`],
    [text.status, text[lockedAs ?? (row.verifiedAt ? 'verified' : 'unverified')]],
    [text.balance, formatMoney(wallet.cash, country)],
    [text.bonus, wallet.bonus > 0 && formatMoney(wallet.bonus, country)],
    [text.held, wallet.held > 0 && formatMoney(wallet.held, country)],
    [text.registered, momentLabel(row.createdAt, country)],
    [text.email, isPersonal && !lockedAs?.startsWith('closed') && row.email],
    [text.nickname, isPersonal && row.nickname],
    [text.born, isPersonal && lockedAs !== 'closed' && row.birthDate],
    [text.idNumber, isPersonal && row.sealedIdNumber && maskNumber(secrets.unseal(row.sealedIdNumber))],
    [text.address, isPersonal && [row.address, row.region].filter(Boolean).join(', ')],
    [
      text.cameBy,
      [source?.channel, source?.link, source?.click && CLICK_PARAMETERS[source.click.parameter]]
        .filter(Boolean)
        .join(', '),
    ],
    [text.stakeLimit, stakeLimit !== null && formatMoney(stakeLimit, country)],
    [text.onBreak, onBreak && t('staffPlayers', onBreak.kind, { until: momentLabel(onBreak.until, country) })],
    ...Object.entries(limits).map(([name, { value }]): [string, string | false] => [
      t('staffPlayers', 'ownLimit', { name: name.replace('-', ', by the ') }),
      value !== null && (name === 'reminder' ? String(value) : formatMoney(value, country)),
    ]),
  ];
  return {
    text,
    id,
    country,
    lockedAs,
    tab,
    tabs: optionsOf(text, tabs),
    name: playerName(row, isPersonal),
    requestId: newRequestId(),
    stakeLimit: stakeLimit === null ? '' : stakeText(stakeLimit),
    facts: facts.flatMap(([label, value]) => (value ? [{ label, value }] : [])),
    notes: (await notesOn(db, id))
      .filter(({ by }) => isPersonal || by === username)
      .map((note) => ({
        id: note.id,
        note: note.note,
        about: `${note.by} · ${momentLabel(note.at, country)}`,
      })),
    records: await recordsOf(args.context, row, tab, paging),
    page: paging.page,
  };
}

export { action } from '../act';

export default function PlayerPage(): ReactNode {
  const { text, id, country, lockedAs, tab, tabs, name, requestId, stakeLimit, facts, notes, records, page } =
    useLoaderData<typeof loader>();
  const { role } = useStaff();
  const may = (...roles: Role[]): boolean => lockedAs !== 'closed' && role !== null && mayAct(role, roles);
  const words = { name: 'words', kind: 'long' } as const;
  const lock = lockedAs ? 'unlock' : 'lock';
  return (
    <>
      <div className="cards">
        <Panel
          title={name}
          aside={
            may('support') && (
              <StaffLink to="player-data" query={{ id }}>
                {text.export}
              </StaffLink>
            )
          }
        >
          <div className="padded">
            <Figures lines={facts} />
          </div>
          {notes.map((note) => (
            <div className="message" key={note.id}>
              <small>{note.about}</small>
              <p className="lines">{note.note}</p>
            </div>
          ))}
        </Panel>
        <Panel>
          {may('support', 'finance', 'trader') && (
            <FoldedForm title={text.addNote} text={text} intents={['addNote']} inputs={[words]} />
          )}
          {may('support') && (
            <FoldedForm
              title={text.message}
              text={text}
              intents={['message']}
              hidden={{ requestId }}
              inputs={[words]}
            />
          )}
          {may('support', 'finance') && (
            <FoldedForm
              title={text.adjustTitle}
              text={text}
              country={country}
              intents={['adjust']}
              hidden={{ requestId }}
              inputs={[
                { name: 'direction', options: optionsOf(text, ['credit', 'debit']) },
                { name: 'amount', kind: 'money' },
                { name: 'why', hint: text.adjustHint },
              ]}
            />
          )}
          {may('trader') && (
            <FoldedForm
              title={text.stakeLimit}
              text={text}
              country={country}
              intents={['limit']}
              inputs={[{ name: 'stakeLimit', kind: 'money', value: stakeLimit }, 'why']}
            />
          )}
          {may('support') && <FoldedForm title={text[lock]} text={text} intents={[lock]} inputs={['why']} />}
          {may('support') && (
            <FoldedForm
              title={text.close}
              text={text}
              intents={['close']}
              inputs={['why', { name: 'isSure', kind: 'tick' }]}
            >
              <p>{text.closeNote}</p>
            </FoldedForm>
          )}
        </Panel>
      </div>
      <Panel>
        <Tabs name="tab" label={text.records} current={tab} options={tabs} />
        <List
          page={page}
          hasMore={records.hasMore}
          none={text.none}
          heads={records.heads}
          rows={records.rows.map(({ title, about, cells, voidable }) => [
            <>
              <Cell about={about}>{title}</Cell>
              {voidable && may('trader') && (
                <FoldedForm
                  title={text.voidTitle}
                  text={text}
                  intents={['void']}
                  hidden={{ ticketId: voidable.ticketId }}
                  inputs={[
                    { name: 'outcomeId', options: [['', text.wholeTicket], ...voidable.legs] },
                    { name: 'why', hint: text.voidHint },
                  ]}
                />
              )}
            </>,
            ...cells,
          ])}
        />
      </Panel>
    </>
  );
}
