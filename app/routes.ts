import { ADMIN_ROUTES, type RouteEntry } from './staff-routes';

export type Tree = 'mobile' | 'pc';
type Frame = 'sports' | 'account' | 'card' | 'reading' | 'wide';

export interface Screen {
  mobile: string;
  pc: string;
  /** Under app/routes. */
  file: string;
  /** Enforced for the module's loader and action before either runs. */
  who: 'open' | 'visitor' | 'player' | 'ng';
  /** What surrounds it on a desktop: leagues and slip, the account menu, or nothing, narrow or wide. */
  frame: Frame;
  /** Its desktop path belongs to another screen, which is also where the way back to mobile leads. */
  alias?: true;
  /** Served in whichever tree is asked for, because providers return to one fixed address. */
  anyDevice?: true;
}

function screen(
  mobile: string,
  pc: string,
  file: string,
  who: Screen['who'],
  frame: Frame,
  flags?: Pick<Screen, 'alias' | 'anyDevice'>,
): Screen {
  return { mobile, pc: `/pc${pc}`, file, who, frame, ...flags };
}

/** Every screen, mounted in both trees. Its title is the entry of the same name in the `titles` texts. */
// prettier-ignore
export const SCREENS = {
  home:             screen('/home',                    '/home',                       'sports/home',              'open',    'sports'),
  sports:           screen('/sports',                  '/sports/list',                'sports/list',              'open',    'sports'),
  sportList:        screen('/sport/list',              '/sports/list',                'sports/list',              'open',    'sports', { alias: true }),
  match:            screen('/sportsBetting',           '/sports/details',             'sports/match',             'open',    'sports'),
  liveMatch:        screen('/livesBetting',            '/sports/liveDetails',         'sports/match',             'open',    'sports'),
  sportsTab:        screen('/sports/:tab',             '/sports/:tab',                'sports/list',              'open',    'sports'),
  sportPath:        screen('/sport/list/*',            '/sport/list/*',               'sports/list-by-path',      'open',    'sports'),
  outrights:        screen('/outright',                '/outright',                   'sports/outrights',         'open',    'sports'),
  live:             screen('/lives',                   '/lives',                      'sports/live',              'open',    'sports'),
  scores:           screen('/livescore',               '/livescore',                  'sports/scores',            'open',    'sports'),
  results:          screen('/matchHistory',            '/matchHistory',               'sports/results',           'open',    'sports'),
  headToHead:       screen('/headtohead',              '/headtohead',                 'sports/head-to-head',      'open',    'sports'),
  search:           screen('/search',                  '/search',                     'sports/search',            'open',    'sports'),
  searchResults:    screen('/search-list',             '/search-list',                'sports/search-results',    'open',    'sports'),
  azMenu:           screen('/az-menu',                 '/az-menu',                    'sports/az-menu',           'open',    'sports'),
  favourites:       screen('/collection',              '/account/collection',         'sports/favourites',        'player',  'sports'),

  slip:             screen('/betSlip',                 '/betSlip',                    'bets/slip',                'open',    'card'),
  myBets:           screen('/my-bets',                 '/my-bets',                    'bets/open',                'player',  'account'),
  betHistory:       screen('/sportBetHistory',         '/account/sportBetHistory',    'bets/history',             'player',  'account'),
  settledBets:      screen('/bet-history',             '/account/sportBetHistory',    'bets/history',             'player',  'account', { alias: true }),
  ticket:           screen('/ticketDetail',            '/account/ticketDetail',       'bets/ticket',              'player',  'account'),

  login:            screen('/login',                   '/login',                      'auth/login',               'visitor', 'card'),
  logout:           screen('/logout',                  '/logout',                     'auth/logout',              'open',    'card'),
  register:         screen('/register',                '/register',                   'auth/register',            'visitor', 'card'),
  registerCode:     screen('/registerCheck',           '/registerCheck',              'auth/code',                'visitor', 'card'),
  registerPassword: screen('/registerSure',            '/registerSure',               'auth/register-password',   'visitor', 'card'),
  registered:       screen('/registerSuccess',         '/registerSuccess',            'auth/registered',          'open',    'card'),
  terms:            screen('/registrationProtocol',    '/registrationProtocol',       'site/help',                'open',    'wide'),

  code:             screen('/verificationCode',        '/verificationCode',           'auth/code',                'open',    'card'),
  forgotPassword:   screen('/retrievePassword',        '/retrievePassword',           'auth/forgot-password',     'visitor', 'card'),
  resetPassword:    screen('/resetPassword',           '/resetPassword',              'auth/reset-password',      'open',    'card'),
  passwordReset:    screen('/resetPasswordSuccess',    '/resetPasswordSuccess',       'auth/password-reset',      'open',    'card'),
  emailHelp:        screen('/receiveEmailFail',        '/receiveEmailFail',           'auth/email-help',          'open',    'card'),
  humanCheck:       screen('/recaptcha',               '/recaptcha',                  'auth/human-check',         'open',    'card'),
  locking:          screen('/locking',                 '/locking',                    'auth/locking',             'open',    'card'),
  profile:          screen('/account/editProfile',     '/account/editProfile',        'account/profile',          'player',  'account'),
  account:          screen('/account',                 '/account/editProfile',        'account/menu',             'player',  'account', { alias: true }),
  verify:           screen('/account/verify',          '/account/verify',             'account/verify',           'player',  'account'),
  statement:        screen('/account/transactions',    '/account/transactions',       'account/statement',        'player',  'account'),
  messages:         screen('/message',                 '/account/message',            'account/messages',         'player',  'account'),
  message:          screen('/messageDetail',           '/account/messageDetail',      'account/message',          'player',  'account'),
  changePassword:   screen('/account/changePassword',  '/account/changePassword',     'account/change-password',  'player',  'account'),
  paymentPassword:  screen('/paymentPassword',         '/account/paymentPassword',    'account/payment-password', 'player',  'account'),
  mobile:           screen('/account/mobile',          '/account/mobile',             'account/mobile',           'player',  'account'),
  limits:           screen('/account/limits',          '/account/limits',             'account/limits',           'player',  'account'),
  bankAccounts:     screen('/bankAccount',             '/account/bankAccount',        'money/bank-accounts',      'player',  'account'),
  addBankAccount:   screen('/addBankCard',             '/account/addBankCard',        'money/add-bank-account',   'player',  'account'),
  deposit:          screen('/recharge',                '/account/recharge',           'money/deposit',            'player',  'account'),
  depositStatus:    screen('/rechargeSuccess',         '/account/rechargeSuccess',    'money/deposit-status',     'player',  'account', { anyDevice: true }),
  withdraw:         screen('/withdraw',                '/account/withdraw',           'money/withdraw',           'player',  'account'),
  withdrawPending:  screen('/withdrawPending',         '/account/withdrawPending',    'money/withdrawal-status',  'player',  'account'),
  withdrawPaid:     screen('/withdrawalsSuccess',      '/account/withdrawalsSuccess', 'money/withdrawal-status',  'player',  'account'),
  withdrawals:      screen('/withdrawRecord',          '/account/withdrawRecord',     'money/withdrawals',        'player',  'account'),

  lotteries:        screen('/lottery/lotteryList',     '/lottery/lotteryList',        'games/lotteries',          'ng',      'wide'),
  lotto:            screen('/lotto',                   '/lotto',                      'games/lotto',              'ng',      'wide'),
  luckyWinner:      screen('/ilot/luckywinner',        '/ilot/luckywinner',           'games/lucky-winner',       'ng',      'wide'),
  casino:           screen('/casino/gameList',         '/casino/gameList',            'games/casino',             'ng',      'wide'),
  roulette:         screen('/casino/roulette',         '/casino/roulette',            'games/roulette',           'ng',      'wide'),
  shooter:          screen('/casino/bestshooter',      '/casino/bestshooter',         'games/shooter',            'ng',      'wide'),
  penalty:          screen('/casino/worldCupPenalty',  '/casino/worldCupPenalty',     'games/penalty',            'ng',      'wide'),
  virtual:          screen('/virtual/gameList',        '/virtual/gameList',           'games/virtual',            'open',    'wide'),
  simulate:         screen('/simulate',                '/simulate',                   'games/simulate',           'open',    'wide'),
  simulationGuide:  screen('/simulate-user-guide',     '/simulate-user-guide',        'games/simulation-guide',   'open',    'wide'),
  fairness:         screen('/fairness',                '/fairness',                   'games/fairness',           'open',    'wide'),
  gameHistory:      screen('/account/gameBetHistory',  '/account/gameBetHistory',     'games/history',            'player',  'account'),
  lotteryHistory:   screen('/lotteryBetHistory',       '/account/lotteryBetHistory',  'games/history',            'player',  'account'),
  oneLottery:       screen('/lotteryBetHistory/:gameId', '/account/lotteryBetHistory',  'games/history',            'player',  'account', { alias: true }),
  gameTicket:       screen('/lotteryTicketDetail/:orderid', '/account/lotteryTicketDetail/:orderid', 'games/ticket',             'player',  'account'),

  promotions:       screen('/promotion',               '/promotion',                  'promotions/list',          'open',    'wide'),
  registerGift:     screen('/promotion/registerGift',  '/promotion/registerGift',     'promotions/gift',          'open',    'wide'),
  downloadGift:     screen('/promotion/downloadGift',  '/promotion/downloadGift',     'promotions/gift',          'open',    'wide'),
  invitationGift:   screen('/promotion/invitationGift', '/promotion/invitationGift',   'promotions/friends',       'open',    'wide'),
  friendActivity:   screen('/promotion/friendActivity', '/promotion/friendActivity',   'promotions/friends',       'open',    'wide'),
  friendHelp:       screen('/friendHelp',              '/friendHelp',                 'promotions/friend-help',   'open',    'wide'),
  friendLink:       screen('/friendHelp/*',            '/friendHelp/*',               'promotions/friend-help',   'open',    'wide'),
  signInGift:       screen('/signInGift',              '/signInGift',                 'promotions/sign-in',       'open',    'wide'),
  signInLink:       screen('/signInGift/:channel',     '/signInGift/:channel',        'promotions/sign-in',       'open',    'wide'),
  redPacket:        screen('/depositBonus',            '/depositBonus',               'promotions/deposit-bonus', 'open',    'wide'),
  firstDeposit:     screen('/depositBonus/1',          '/depositBonus/1',             'promotions/deposit-bonus', 'open',    'wide'),
  vipBonus:         screen('/vipDepositBonus',         '/vipDepositBonus',            'promotions/deposit-bonus', 'open',    'wide'),
  multipleReward:   screen('/sportBetBonus',           '/sportBetBonus',              'promotions/price-boost',   'open',    'wide'),
  quickThreeBoost:  screen('/lotteryBetBonus',         '/lotteryBetBonus',            'promotions/price-boost',   'ng',      'wide'),
  christmas:        screen('/christmasActive',         '/christmasActive',            'promotions/tasks',         'ng',      'wide'),
  winACar:          screen('/betBonusActive',          '/betBonusActive',             'promotions/car',           'open',    'wide'),
  seasonalTasks:    screen('/betBonusThird',           '/betBonusThird',              'promotions/tasks',         'open',    'wide'),
  rebateLeague:     screen('/betBonusLeague',          '/betBonusLeague',             'promotions/rebate',        'open',    'wide'),
  coupons:          screen('/account/giftList',        '/account/giftList',           'promotions/coupons',       'player',  'account'),
  bonuses:          screen('/account/bonusesList',     '/account/bonusesList',        'promotions/bonuses',       'player',  'account'),
  bonus:            screen('/account/bonusesDetails',  '/account/bonusesDetails',     'promotions/bonuses',       'player',  'account'),
  oldBonus:         screen('/account/bonusesDetailsOld', '/account/bonusesDetailsOld',  'promotions/bonuses',       'player',  'account'),
  agent:            screen('/affiliates',              '/account/affiliates',         'promotions/agent',         'player',  'account'),

  news:             screen('/news-list',               '/news',                       'site/news',                'open',    'reading'),
  article:          screen('/news-detail',             '/hotNewsDetail',              'site/article',             'open',    'reading'),
  help:             screen('/help',                    '/help',                       'site/help',                'open',    'wide'),
  service:          screen('/onlineService',           '/onlineService',              'site/service',             'open',    'card'),
  download:         screen('/download',                '/download',                   'site/download',            'open',    'card'),
  embed:            screen('/iframe',                  '/iframe',                     'site/embed',               'open',    'wide'),
  preferences:      screen('/theme',                   '/theme',                      'site/preferences',         'open',    'card'),
  unavailable:      screen('/serviceunavailable',      '/serviceunavailable',         'site/unavailable',         'open',    'card'),
  channelLink:      screen('/mapping/*',               '/mapping/*',                  'site/campaign-link',       'open',    'card'),
  namedLink:        screen('/link/*',                  '/link/*',                     'site/campaign-link',       'open',    'card'),
  bareLink:         screen('/link',                    '/link',                       'site/campaign-link',       'open',    'card'),

  inbox:            screen('/sandbox/inbox',           '/sandbox/inbox',              'sandbox/inbox',            'open',    'card'),
  checkout:         screen('/sandbox/checkout',        '/sandbox/checkout',           'sandbox/checkout',         'open',    'card'),
  payBill:          screen('/sandbox/paybill',         '/sandbox/paybill',            'sandbox/paybill',          'player',  'card'),
};
export type ScreenName = keyof typeof SCREENS;

/** Where the scripted slip sends its form, for a reply in JSON. */
export const SLIP_ENDPOINT = '/slip';
export const POP_UP_ENDPOINT = '/pop-up';
export const UNSENT_ENDPOINT = '/unsent';
export const ERROR_ENDPOINT = '/error-report';
export const BRIDGE_ENDPOINT = '/bridge';
export const STATEMENT_FILE = '/statement.csv';

/** Addresses that only lead to a screen. */
const ENTRANCES: Record<string, ScreenName> = {
  '': 'home',
  '/pc': 'home',
  '/pc/sports': 'sports',
  '/pc/account': 'profile',
};

export type Query = Record<string, string | number | null | undefined>;

/** A screen's address. Values fill the path's own parameters first, and the query string after. */
export function pathTo(name: ScreenName, tree: Tree, values: Query = {}): string {
  let path = SCREENS[name][tree];
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined || value === null || value === '') continue;
    if (path.includes(`:${key}`)) path = path.replace(`:${key}`, encodeURIComponent(value));
    else query.set(key, String(value));
  }
  return [path, query.toString()].filter(Boolean).join('?');
}

export function treeOf(path: string): Tree {
  return /^\/pc($|[/.])/i.test(path) ? 'pc' : 'mobile';
}

let patterns: Record<Tree, [ScreenName, RegExp][]> | undefined;

function patternsOf(tree: Tree): [ScreenName, RegExp][] {
  return (Object.keys(SCREENS) as ScreenName[]).map((name) => [
    name,
    new RegExp(`^${SCREENS[name][tree].replace('*', '([^.]+?)').replace(/:\w+/, '([^/.]+)')}/?$`, 'i'),
  ]);
}

/** The screen at a path, and the part of the path that its parameter stands for. */
export function screenAt(path: string): { name: ScreenName; rest: string } | null {
  patterns ??= { mobile: patternsOf('mobile'), pc: patternsOf('pc') };
  for (const [name, pattern] of patterns[treeOf(path)]) {
    const found = pattern.exec(path);
    if (found) return { name, rest: found[1] ?? '' };
  }
  return null;
}

/** Where a device should be sent from this path, or null to stay. An unknown device stays in the tree that it asked for. */
export function pathInTree(path: string, device: Tree | null): string | null {
  const tree = device ?? treeOf(path);
  const entrance = ENTRANCES[path.replace(/\/$/, '')];
  if (entrance) return pathTo(entrance, tree);

  const at = tree === treeOf(path) ? null : screenAt(path);
  return at && !SCREENS[at.name].anyDevice ? SCREENS[at.name][tree].replace(/\*|:\w+/, () => at.rest) : null;
}

function routeConfig(): RouteEntry[] {
  const screens = Object.entries(SCREENS);
  const mount = (tree: Tree, [name, { file, [tree]: path }]: [string, Screen]): RouteEntry => ({
    id: `${tree}/${name}`,
    path,
    file: `routes/${file}.tsx`,
  });
  const notFound = (path: string): RouteEntry => ({ id: `not-found${path}`, path, file: 'routes/not-found.tsx' });
  const frame = (name: Frame): RouteEntry => ({
    id: `frame-${name}`,
    file: `routes/layouts/pc-${name}.tsx`,
    children: screens.filter(([, { frame: own, alias }]) => own === name && !alias).map((entry) => mount('pc', entry)),
  });
  return [
    {
      id: 'mobile',
      file: 'routes/layouts/mobile.tsx',
      children: [...screens.map((entry) => mount('mobile', entry)), notFound('/*')],
    },
    {
      id: 'pc',
      file: 'routes/layouts/pc.tsx',
      children: [frame('sports'), frame('account'), frame('card'), frame('reading'), frame('wide'), notFound('/pc/*')],
    },
    { id: 'slip-endpoint', path: SLIP_ENDPOINT, file: 'routes/bets/slip-endpoint.ts' },
    { id: 'pop-up-endpoint', path: POP_UP_ENDPOINT, file: 'routes/account/pop-up-endpoint.ts' },
    { id: 'unsent-endpoint', path: UNSENT_ENDPOINT, file: 'routes/games/unsent-endpoint.ts' },
    { id: 'error-endpoint', path: ERROR_ENDPOINT, file: 'routes/site/error-endpoint.ts' },
    { id: 'bridge-endpoint', path: BRIDGE_ENDPOINT, file: 'routes/site/bridge-endpoint.ts' },
    { id: 'statement-file', path: STATEMENT_FILE, file: 'routes/account/statement-file.ts' },
    ADMIN_ROUTES,
  ];
}

export default /* @__PURE__ */ routeConfig();
