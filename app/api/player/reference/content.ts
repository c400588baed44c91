import { z } from 'zod';
import { FILE_PATH } from '~/rules/content';
import { amount, describe, each, flag, id, listOf, maybeText, moment, pagesOf, record, text, whole } from './shapes';

const item = record({
  id,
  ...each(text, 'title', 'subTitle', 'action', 'jumpUrl', 'art'),
  ...each(maybeText, 'picUrl', 'moduleCode'),
  publishedAt: moment,
});
const wins = listOf(record({ masked: text, game: text, payout: amount }));

export const contentReference = [
  ...describe('', {
    '/user/un/slideshow': ['Lists the home page’s banners', pagesOf(item)],
    [FILE_PATH]: ['Gives a published picture, as itself', z.string().base64()],
  }),
  ...describe('/notice/un/', {
    'bananerPage/v2': ['Lists the banners that are meant for this reader', pagesOf(item)],
    modulePage: ['Lists those banners by module', listOf(listOf(item).extend({ moduleCode: text }))],
    page: ['Lists notices', pagesOf(item)],
    hotNewsPage: ['Lists news', pagesOf(item)],
    info: ['Gives an article', item.extend({ html: text })],
    infoPage: [
      'Gives the help pages',
      listOf(record({ ...each(text, 'name', 'group', 'title', 'html'), isTemplate: flag })),
    ],
    programPage: [
      'Lists promotions, with their terms',
      listOf(
        record({ ...each(text, 'name', 'title', 'subTitle', 'jumpUrl', 'when'), isActive: flag, terms: text.array() }),
      ),
    ],
    upgradeInfo: [
      'Says whether this version of the app should be replaced',
      record({ upgrade: flag, latest: item.extend({ version: whole }).nullable() }),
    ],
    feedback: ['Writes to staff. A visitor must give a contact', record({ id })],
    gameWinRank: ['Lists the week’s largest wins on games', wins],
    'gameWinRank/v2': ['Lists the week’s largest wins on games and sports', wins],
    postback: [
      'Names the advert that brought the player whose token is sent: 1 Meta, 2 TikTok, 3 Google, 4 Opera',
      record({ recorded: flag }),
    ],
  }),
];
