import type { ScreenName } from '~/routes';

export const titles: Record<ScreenName | 'notFound', string> = {
  home: 'Home',
  sports: 'Sports',
  sportList: 'Sports',
  sportsTab: 'Sports',
  sportPath: 'Sports',
  match: 'Match',
  liveMatch: 'Live Match',
  outrights: 'Outrights',
  live: 'Live Betting',
  scores: 'Live Scores',
  results: 'Results',
  headToHead: 'Head to Head',
  search: 'Search',
  searchResults: 'Search Result',
  azMenu: 'A to Z',
  favourites: 'Favourites',
  slip: 'Betslip',
  myBets: 'My Bets',
  betHistory: 'Sports Bet History',
  settledBets: 'Bet History',
  ticket: 'Bet Details',
  login: 'Log in',
  logout: 'Log out',
  register: 'Register',
  registerCode: 'Verification Code',
  registerPassword: 'Choose a Password',
  registered: 'Welcome',
  terms: 'Terms of Registration',
  profile: 'My Info',
  account: 'Account',
  verify: 'Verify Identity',
  statement: 'Transaction History',
  messages: 'Messages',
  deposit: 'Deposit',
  depositStatus: 'Your Deposit',
  withdraw: 'Withdraw',
  withdrawPending: 'Your Withdrawal',
  withdrawPaid: 'Your Withdrawal',
  withdrawals: 'Withdrawal Record',
  inbox: 'Sandbox Inbox',
  checkout: 'Sandbox Pay',
  notFound: 'Not Found',
};

export const shell = {
  tagline: '{{brand}} online sports betting',
  signUpTagline: 'Join {{brand}} in a minute',
  skip: 'Skip to content',
  loading: 'Loading',
  sandbox: 'Sandbox: play money only.',
  inbox: 'SMS inbox',
  main: 'Main',
  more: 'More',
  home: 'Home',
  popular: 'Popular',
  sports: 'Sports',
  live: 'Live',
  scores: 'Live score',
  results: 'Results',
  outrights: 'Outrights',
  myBets: 'My Bets',
  account: 'Account',
  logIn: 'Log in',
  register: 'Register',
  balance: 'Balance',
  deposit: 'Deposit',
  search: 'Search',
  searchHint: 'Team or league',
  back: 'Back',
  close: 'Close',
  refresh: 'Refresh',
  pages: 'Pages',
  page: 'Page {{page}}',
  previous: 'Previous',
  next: 'Next',
  terms: 'Terms',
  liteMode: 'Lite mode',
  fullMode: 'Full site',
  offline: 'No connection. Prices may be out of date.',
  responsible: 'Betting can be addictive. Stake only what you can afford to lose.',
  timesIn: '{{brand}} shows all times in {{zone}}.',
};

export const errorPage = {
  notFoundTitle: 'Nothing here',
  notFound: 'This page does not exist, or is not yours to see.',
  faultTitle: 'That did not work',
  fault: 'Something went wrong on our side. If you were moving money, check your transactions before you try again.',
  offline: 'We could not be reached. If you were moving money, check your transactions before you try again.',
  unreadable: 'The request could not be read. Go back and try again.',
  otherSite: 'This form was sent from another site, so nothing was done.',
  tooLarge: 'The form is over 100 kB, so nothing was done.',
  retry: 'Try again',
  home: 'Go to the home page',
};

export const dates = { today: 'Today', tomorrow: 'Tomorrow', yesterday: 'Yesterday' };

export const texts = {
  registrationCode: 'Your {{brand}} verification code is {{code}}. It lasts {{minutes}} minutes. Never share it.',
  alreadyRegistered:
    'You already have a {{brand}} account, so no code was sent. Please log in. If this was not you, ignore this message.',
};

export const inbox = {
  about: 'The sandbox sends no SMS or e-mail. What it would have sent is shown here, to anyone.',
  refresh: 'Refresh',
  none: 'No messages yet',
  sms: 'SMS',
  email: 'E-mail',
};

export const checkout = {
  title: 'Pay {{amount}} to {{brand}}',
  hint: 'This page stands in for a payment provider. No real money moves.',
  pay: 'Pay now',
  cancel: 'Cancel payment',
};

export const terms = {
  template: 'This is a template. The operator’s counsel must review it before real money is taken.',
  accountTitle: 'Your account',
  account:
    'You must be 18 or older. An account is for one person in one country. Keep your password and verification codes to yourself.',
  moneyTitle: 'Deposits and withdrawals',
  money:
    'A deposit counts once the payment provider confirms it. Before your first withdrawal we check your identity, and we pay only to your own number or bank account.',
  betsTitle: 'Placing a bet',
  bets: 'A bet stands once it has a ticket number, at the odds on the ticket. A bet on a match in play is checked for a few seconds first. We may void a bet that was placed late or at an obviously wrong price, and will tell you why.',
  limitsTitle: 'Limits',
  limits:
    'A ticket’s stake is from {{min, money}} to {{max, money}}. The most that one ticket pays is {{maxPayout, money}}, before tax.',
  resultsTitle: 'Results',
  results:
    'Football bets are on regular time. A match that is called off and not played within 48 hours is void, apart from markets already decided. If a result is corrected, we settle again and tell you.',
  taxTitle: 'Tax',
  tax: 'We withhold tax at these rates: {{stakeTax}} on stakes, {{winTax}} on net winnings, {{depositTax}} on deposits and {{withdrawalTax}} on withdrawals.',
  careTitle: 'Take care',
  care: 'Betting is entertainment that costs money over time. Never bet to win back a loss, or with money that you need.',
};
