import { z } from 'zod';
import {
  amount,
  decimal,
  describe,
  each,
  flag,
  id,
  listOf,
  maybeText,
  moment,
  nothing,
  pagesOf,
  record,
  text,
  whole,
} from './shapes';

const identity = z.enum(['none', 'pending', 'overdue', 'failed', 'passed']);
const profile = record({
  playerCode: id,
  playerAccount: text,
  ...each(maybeText, 'playerNick', 'mobile', 'email', 'firstName', 'lastName', 'gender', 'regionAll', 'address', 'bvn'),
  birthday: z.string().date(),
  showsWins: flag,
  channelStatus: whole.describe('1 for an approved agent'),
  activityState: whole.describe('0 if the player takes part in promotions'),
  identity,
});
const login = profile.extend({ token: text });
const codeSent = record({ verificationId: text, delivery: z.enum(['queued', 'sent']) });
const limitValue = z.union([amount, whole, nothing]);
const protection = record({
  limits: z.record(record({ value: limitValue, next: record({ value: limitValue, at: moment }).nullable() })),
  break: record({ kind: z.enum(['cooling-off', 'self-exclusion']), until: moment }).nullable(),
});
const payment = record({
  ...each(amount, 'amount', 'fee', 'tax'),
  reference: text,
  status: z.enum(['review', 'pending', 'paid', 'failed', 'held', 'returned']),
  ...each(maybeText, 'failure', 'party', 'receipt', 'checkoutUrl'),
  timeline: record({ step: text, at: moment, note: text.optional() }).array(),
});
const fundsRule = record({ currency: text, wholeUnitsOnly: flag, ...each(amount, 'min', 'max'), taxRate: decimal });
const withdrawalRule = fundsRule.extend(each(amount, 'fee', 'reviewAbove'));
const banks = listOf(record({ code: text, name: text }));
const bankAccount = record({ id, ...each(text, 'bankCode', 'bankName', 'accountName', 'accountNumber') });
const message = record({ id, ...each(text, 'kind', 'title', 'content'), createdAt: moment, read: flag });

export const accountReference = [
  ...describe('/user/un/', {
    login: ['Logs in', login],
    'third/login': ['Logs in with a partner’s token', login],
    preregister: ['Starts registering, and sends a code', codeSent],
    'authregister checkVerificationCode': ['Confirms a code', nothing],
    register: ['Finishes registering, and logs in', login],
    getVerificationCode: [
      'Sends a code for a reset or the payment password; or, given verificationId, a new code',
      codeSent,
    ],
    retrievePwd: ['Sets a new password after a confirmed code', nothing],
    checkPlayerAccount: ['Says whether an account exists, ten times an hour at most', record({ exists: flag })],
    queryPasswordReg: [
      'Gives the patterns for forms',
      record({
        ...each(text.array(), 'registLimit', 'mobilLimit'),
        ...each(text, 'passwordConfig', 'withDrwaPwdConfig', 'valifyConfig'),
      }),
    ],
    queryRegion: ['Lists the counties or states', listOf(text)],
  }),
  ...describe('/user/', {
    'api/bindMobile un/rebindAccount': [
      'Given mobile and password, sends a code. Given verificationId and code, changes the number',
      codeSent.nullable(),
    ],
  }),
  ...describe('/user/api/', {
    logout: ['Ends this login', nothing],
    queryPlayer: ['Gives the profile', profile],
    update: ['Changes the profile', profile],
    updatePwd: ['Changes the password, and ends other logins', nothing],
    limits: ['Sets deposit and loss limits and the reminder. Null removes one', protection],
    takeBreak: ['Takes a break of 1, 7, 30, 183, 365 or 1826 days', protection],
    devices: ['Lists the logins', listOf(record({ id, device: text, address: text, activeAt: moment, current: flag }))],
    revokeDevice: ['Ends a login', nothing],
  }),
  ...describe('/funds/', { 'manager/bankList api/bankList': ['Lists the banks', banks] }),
  ...describe('/funds/api/', {
    queryAccountInfo: [
      'Gives the balances',
      record({
        ...each(amount, 'balance', 'bonusBalance', 'totalBalance', 'heldBalance'),
        abalance: amount.describe('What can be staked now'),
        fp: flag.describe('Has deposited'),
        currency: text,
        userCode: id,
        accountCode: id,
      }),
    ],
    fundsDetail: [
      'Gives the statement',
      pagesOf(
        record({
          id,
          kind: text,
          reference: text,
          createdAt: moment,
          amount,
          balance: amount,
          bonus: amount,
          charges: z.record(amount),
        }),
      ),
    ],
    'queryFundsParams fundsParam': [
      'Gives the limits, fee and tax rates',
      record({ deposit: fundsRule.extend({ suggested: amount.array() }), withdrawal: withdrawalRule }),
    ],
    getWithdrawlRule: ['Gives the rules for a withdrawal', withdrawalRule],
    payMode: [
      'Lists the ways to deposit, and places to withdraw to',
      record({
        deposit: record({ mode: text, number: maybeText.optional(), account: maybeText.optional() }).array(),
        withdrawal: record({ to: text, label: text }).array(),
      }),
    ],
    payment: ['Starts a deposit', payment],
    'payment/status': ['Gives a deposit', payment],
    calculateUserFee: ['Says what a withdrawal would cost', record(each(amount, 'amount', 'fee', 'tax', 'total'))],
    withdrawal: ['Withdraws', payment],
    withdrawAuditQuery: ['Lists withdrawals, or gives the one with a reference', payment.or(pagesOf(payment))],
    checkAccountUserPwd: ['Says whether there is a payment password', record({ isSet: flag })],
    checkWithdrawalUserPwd: ['Checks the payment password', nothing],
    accountUpdateUserPwd: [
      'Sets the payment password, given the old one (at first, the login’s) or a confirmed verificationId',
      nothing,
    ],
    verfiyBvn: [
      'Starts the identity check. In Kenya, bvn is the national ID and no bank account is needed',
      record({ identity }),
    ],
    accountBank: ['Lists the saved bank accounts, masked', listOf(bankAccount)],
    'addAccountBanks addAccountBanksV2': [
      'Saves a bank account. One whose name staff must check is refused as bank-account-waiting, and listed once they pass it',
      bankAccount,
    ],
    delAccountBanks: ['Removes a bank account', nothing],
    verifyPalmMember: ['Looks up the player’s own PalmPay account', record({ accountName: text })],
  }),
  ...describe('/notice/api/', {
    count: ['Counts unread messages', record({ msgNum: whole })],
    list: ['Lists the messages', pagesOf(message)],
    updateStatus: ['Marks a message read', message],
    readAlready: ['Marks all messages read', nothing],
    bulletWin: [
      'Gives the wins that have yet to be shown',
      record({ count: whole, total: amount, upTo: id }).nullable(),
    ],
    trigger: ['Marks wins as shown', nothing],
  }),
];
