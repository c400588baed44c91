import { z } from 'zod';
import { recordSource } from '~/domain/attribution/postbacks';
import { sendFeedback } from '~/domain/content/feedback';
import { findArticle, listNews, publicFile, publishedItems, upgradeFor } from '~/domain/content/published';
import type { ContentItem } from '~/domain/content/tables';
import { standingOf } from '~/domain/protection/standing';
import { biggestWins } from '~/domain/reports/biggest-wins';
import { pathTo } from '~/routes';
import { AD_PLATFORMS, CLICK_ID } from '~/rules/adverts';
import { BANNER_MODULES, FILE_PATH } from '~/rules/content';
import { groupBy, present, type Paging } from '~/lib/lists';
import { toDecimalString } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import { feedbackShape } from '~/fields/feedback';
import { idField, matching, plainText } from '~/fields/common';
import { renderMarkdown } from '~/views/markdown';
import { articleHtml, contentCard, helpPages, type ContentReader } from '~/views/content';
import { listPromotions } from '~/views/promotions';
import { APP_VERSION_FIELD, openCall, PAGING, pagingOf, type Call, type Caller } from './call';

const AD_EVENT = {
  ad_platform_type: z.coerce.number().int().min(1).max(AD_PLATFORMS.length),
  click_id: matching(CLICK_ID, 'id-invalid'),
  click_parameter: z.enum(['gclid', 'gbraid', 'wbraid']).default('gclid'),
};

function readerOf({ translator, country, player }: Caller): ContentReader {
  return { ...translator, country, player, tree: 'mobile', lite: false };
}

function itemJson(item: ContentItem, caller: Caller): object {
  const { id, title, summary, action, to, picture, art } = contentCard(caller.services, readerOf(caller), item);
  return {
    id: String(id),
    title,
    subTitle: summary,
    action,
    jumpUrl: to,
    picUrl: picture,
    art,
    moduleCode: item.kind === 'banner' ? item.code : null,
    publishedAt: item.startsAt,
  };
}

async function itemsReply(
  caller: Caller,
  kind: 'banner' | 'notice',
  codes?: readonly string[],
  paging: Paging = { page: 1, size: 100 },
): Promise<Result<object>> {
  const items = await publishedItems(caller.services, caller, kind, codes);
  return accept({
    total: items.length,
    list: items.slice((paging.page - 1) * paging.size, paging.page * paging.size).map((item) => itemJson(item, caller)),
  });
}

function winnersCall(path: `/${string}`, withSports: boolean): Call {
  return openCall(`POST ${path}`, {}, async (_, { services, country }) => {
    const wins = await biggestWins(services, country, withSports);
    return accept({ list: wins.map(({ payout, ...win }) => ({ ...win, payout: toDecimalString(payout) })) });
  });
}

export const contentCalls: Call[] = [
  openCall('POST /user/un/slideshow', {}, (_, caller) => itemsReply(caller, 'banner', ['header', 'header1'])),
  openCall(
    'POST /notice/un/bananerPage/v2',
    { ...PAGING, moduleCode: z.enum(BANNER_MODULES).optional() },
    ({ moduleCode, ...paging }, caller) => itemsReply(caller, 'banner', moduleCode && [moduleCode], pagingOf(paging)),
  ),
  openCall('POST /notice/un/modulePage', {}, async (_, caller) => {
    const modules = groupBy(await publishedItems(caller.services, caller, 'banner'), ({ code }) => code);
    return accept({
      list: [...modules].map(([moduleCode, items]) => ({
        moduleCode,
        list: items.map((item) => itemJson(item, caller)),
      })),
    });
  }),
  openCall('POST /notice/un/page', PAGING, (paging, caller) =>
    itemsReply(caller, 'notice', undefined, pagingOf(paging)),
  ),
  openCall('POST /notice/un/hotNewsPage', PAGING, async (paging, caller) => {
    const { total, items } = await listNews(caller.services, caller.country, pagingOf(paging));
    return accept({ total, list: items.map((item) => itemJson(item, caller)) });
  }),
  openCall('POST /notice/un/info', { id: idField }, async ({ id }, caller) => {
    const item = await findArticle(caller.services, caller.country, id);
    return item
      ? accept({ ...itemJson(item, caller), html: articleHtml(caller.services, readerOf(caller), item) })
      : refuse('not-found');
  }),
  openCall('POST /notice/un/infoPage', {}, async (_, caller) => {
    const pages = await helpPages(caller.services, readerOf(caller));
    return accept({
      list: pages.map(({ markdown, ...page }) => ({ ...page, html: renderMarkdown(markdown, 'mobile') })),
    });
  }),
  openCall('POST /notice/un/programPage', {}, async (_, { services, translator, country, player }) => {
    const isOnBreak = player && (await standingOf(services.db, player.id, services.clock.now())).onBreak;
    const all = isOnBreak
      ? []
      : await listPromotions({ services, visit: { ...translator, country, pathTo: (name) => pathTo(name, 'mobile') } });
    return accept({
      list: all.map(({ name, title, headline, to, when, isRunning, terms }) => ({
        name,
        title,
        subTitle: headline,
        jumpUrl: to,
        when,
        isActive: isRunning,
        terms,
      })),
    });
  }),
  openCall('POST /notice/un/upgradeInfo', APP_VERSION_FIELD, async ({ deviceSoftVersion }, caller) => {
    const { latest, isDue } = await upgradeFor(caller.services, caller, deviceSoftVersion);
    return accept({
      upgrade: isDue,
      latest: latest ? { ...itemJson(latest, caller), version: Number(latest.code) } : null,
    });
  }),
  openCall('POST /notice/un/feedback', feedbackShape, async (letter, caller) => {
    const sent = await sendFeedback(caller.services, caller, letter, caller.origin.address);
    return sent.ok ? accept({ id: String(sent.value.id) }) : sent;
  }),
  winnersCall('/notice/un/gameWinRank', false),
  winnersCall('/notice/un/gameWinRank/v2', true),
  // An app names the click. What is reported, and for how much, comes from the server's own records.
  openCall(
    'POST /notice/un/postback',
    AD_EVENT,
    async ({ ad_platform_type: type, click_id: id, click_parameter }, { services, player, origin }) => {
      const parameter = ({ meta: 'fbclid', tiktok: 'ttclid', google: click_parameter, opera: 'click_id' } as const)[
        present(AD_PLATFORMS[type - 1], 'a platform')
      ];
      if (player)
        await recordSource(
          services,
          player.id,
          { click: { parameter, id, at: services.clock.now().getTime() } },
          origin.userAgent,
        );
      return accept({ recorded: player !== null });
    },
  ),
  {
    ...openCall(`GET ${FILE_PATH}`, { id: plainText(64) }, async ({ id }, { services, country }) => {
      const file = await publicFile(services, country, id);
      return file ? accept(file) : refuse('not-found');
    }),
    isFile: true,
  },
];
