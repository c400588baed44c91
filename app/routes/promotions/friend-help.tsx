import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { campaignAt } from '~/domain/promotions/campaigns';
import { hasHelped, helpFriend, ownerOfCode, SHARE_CHANNELS } from '~/domain/promotions/friends';
import { maskLogin } from '~/rules/contact';
import { refuse } from '~/rules/refusal';
import { Input } from '~/ui/forms/fields';
import { ServerForm, Submit } from '~/ui/forms/form';
import { usePageForm } from '~/ui/forms/page-form';
import { Notice } from '~/ui/parts/notice';
import { PromotionPage, promotionStyles } from '~/ui/promotions/page';
import { usePaths, useShell } from '~/ui/shell/data';
import { returnAfterLogin } from '~/visit/arrival';
import { controlsOf } from '~/fields/controls';
import { plainText } from '~/fields/common';
import { submitForm } from '~/forms/submit';
import { asPlayerOnly } from '~/views/games';
import { campaignPage, rememberReferral } from '~/views/promotions';

const schema = z.object({ code: plainText(40), channel: z.enum(SHARE_CHANNELS).catch('link') });

export async function loader({ request, params, context }: LoaderFunctionArgs) {
  const {
    services: { db },
    visit,
  } = context;

  const [code = '', channel = 'link'] = (params['*'] ?? '').split('/').map((part) => plainText(20).parse(part));
  const owner = code ? await ownerOfCode(db, visit.country, code) : undefined;
  if (owner && !visit.player) {
    rememberReferral(visit, code, channel);
    returnAfterLogin(visit, new URL(request.url).pathname);
  }
  const isHelpRunning = await campaignAt(db, visit.country, 'friend-help', context.services.clock.now());
  const { promotion } = await campaignPage(context, isHelpRunning || visit.player ? 'friend-help' : 'invitation');
  const isOwn = owner && owner.id === visit.player?.id;
  const refusal =
    code && !owner
      ? 'share-code-unknown'
      : isOwn
        ? 'help-self'
        : visit.player && (await hasHelped(db, visit.player.id))
          ? 'already-helped'
          : null;
  return {
    controls: controlsOf(schema),
    promotion,
    text: visit.text('friends'),
    code,
    channel: SHARE_CHANNELS.find((known) => known === channel) ?? 'link',
    asks: owner && !isOwn && visit.t('friends', 'asks', { friend: maskLogin(owner.login) }),
    tip: refusal && visit.explain(refuse(refusal)),
    canHelp: refusal !== 'already-helped' && !isOwn,
    next: new URL(request.url).pathname,
  };
}

export function action(args: ActionFunctionArgs) {
  const { services, visit } = args.context;
  return submitForm(args, {
    schema,
    fields: { code: ['share-code-unknown', 'help-self'] },
    async run(form) {
      const helped = await asPlayerOnly(args.context, (player) =>
        helpFriend(services, player, { ...form, isNew: false }),
      );
      return helped.ok ? redirect(visit.pathTo('friendActivity', { type: 'share', saved: 1 })) : helped;
    },
  });
}

export default function FriendHelp(): ReactNode {
  const { promotion, text, code, channel, asks, tip, canHelp, next } = useLoaderData<typeof loader>();
  const [form, fields] = usePageForm<typeof loader>({ code });
  const { player } = useShell();
  const to = usePaths();
  return (
    <PromotionPage promotion={promotion}>
      {asks && <h2>{asks}</h2>}
      {tip && !fields.code.errors && <Notice tone="warn">{tip}</Notice>}
      {!player && (
        <div className="pair" role="group" aria-label={text.join}>
          <Link className="button quiet" to={to('login', { next })}>
            {text.logInToHelp}
          </Link>
          <Link className="button" to={to('register')}>
            {text.join}
          </Link>
        </div>
      )}
      {player && canHelp && (
        <ServerForm form={form} hidden={{ channel }}>
          <Input field={fields.code} label={text.code} autoComplete="off" autoCapitalize="characters" />
          <Submit>{text.help}</Submit>
        </ServerForm>
      )}
      {player && (
        <Link className="link" to={to('friendActivity')}>
          {text.myOwn}
        </Link>
      )}
    </PromotionPage>
  );
}

export const links = promotionStyles;
