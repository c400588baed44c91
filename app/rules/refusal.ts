/** Every expected "no", with the number that the JSON API gives it. Numbers are public and never change. */
export const REFUSAL_NUMBERS = {
  'login-required': 100,
  'login-expired': 20017,
  'login-idle': 2018,

  'bad-request': 1000,
  'not-found': 1001,
  'too-many-requests': 1002,
  'request-reused': 1003,
  'form-expired': 1004,
  'bad-signature': 1005,
  'body-too-large': 1006,
  'server-error': 1007,
  required: 1008,
  'id-invalid': 1009,
  'request-id-invalid': 1010,
  'day-invalid': 1012,
  'odds-invalid': 1011,

  'phone-missing': 2100,
  'phone-invalid': 2101,
  'email-invalid': 2102,
  'password-missing': 2103,
  'password-invalid': 2104,
  'wrong-login': 2105,
  'code-wrong': 2106,
  'code-expired': 2107,
  'birth-date-invalid': 2108,
  'under-age': 2109,
  'terms-required': 2110,
  'account-exists': 2111,
  'first-name-missing': 2112,
  'last-name-missing': 2113,
  'name-invalid': 2114,
  'bvn-invalid': 2115,
  'national-id-invalid': 2116,
  'bank-invalid': 2117,
  'bank-account-invalid': 2118,
  'identity-required': 2119,
  'identity-done': 2120,
  'login-locked': 2121,
  'human-check': 2122,
  'human-check-wrong': 2123,
  'partner-token': 2124,
  'password-wrong': 2125,
  'payment-password-wrong': 2126,
  'payment-password-unset': 2127,
  'mobile-same': 2128,
  'mobile-taken': 2129,
  'code-undelivered': 2130,
  'nickname-missing': 2131,
  'address-missing': 2132,
  'gender-missing': 2133,
  'not-in-list': 2134,
  emoji: 2135,
  'too-long': 2136,
  'birth-date-fixed': 2137,
  'identity-pending': 2138,
  'identity-before-deposit': 2139,
  'bvn-declined': 2140,
  'bank-unavailable': 2141,
  'bank-account-unknown': 2142,
  'bank-account-mistyped': 2143,
  'bank-account-name': 2144,
  'too-many-bank-accounts': 2145,
  'kenyan-account-invalid': 2146,
  'identity-failed': 2147,
  'cooling-off': 2200,
  'self-exclusion': 2201,
  'deposit-limit': 2202,
  'loss-limit': 2203,
  'break-invalid': 2204,
  'break-shorter': 2205,
  'break-unconfirmed': 2206,

  'amount-missing': 3000,
  'amount-unreadable': 3001,
  'amount-comma': 3002,
  'amount-decimals': 3003,
  'amount-not-positive': 3004,
  'amount-exponent': 3005,
  'amount-currency': 3006,
  'amount-too-low': 3007,
  'amount-too-high': 3008,
  'amount-not-whole': 3009,
  'amount-absurd': 3010,
  'insufficient-funds': 3011,
  'provider-unavailable': 3012,
  'charges-uncovered': 3015,
  'payee-missing': 3013,
  'paybill-rejected': 3014,

  'slip-empty': 4000,
  'too-many-picks': 4001,
  'too-few-picks': 4002,
  'duplicate-pick': 4003,
  'same-match': 4004,
  'pick-unavailable': 4005,
  'odds-changed': 4006,
  'stake-too-low': 4007,
  'stake-too-high': 4008,
  'system-sizes': 4009,
  'bankers-need-system': 4010,
  'suspended-during-delay': 4011,
  'booking-code-missing': 4012,
  'booking-code-unknown': 4013,
  'booking-live': 4021,
  'nothing-to-load': 4014,
  'cashout-unavailable': 4015,
  'cashout-changed': 4016,
  'cashout-part': 4017,
  'cashout-target': 4018,
  'ticket-closed': 4019,
  'too-many-favourites': 4020,

  'match-not-started': 5000,
  'score-invalid': 5001,
  'runner-unknown': 5002,
  'match-finished': 5003,
  'clock-backwards': 5004,
  'file-missing': 5005,
  'already-decided': 5006,
  'note-missing': 5007,
  'player-unknown': 5008,
  'credit-forbidden': 5009,
} as const;

export type RefusalCode = keyof typeof REFUSAL_NUMBERS;

export interface Refusal {
  ok: false;
  code: RefusalCode;
  /** Values for the message. Amounts are minor units. */
  params?: Record<string, string | number>;
  /** The selections at fault, when a slip is refused. */
  outcomeIds?: number[];
}

export type Result<Value> = { ok: true; value: Value } | Refusal;

export function accept<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse(code: RefusalCode, params?: Refusal['params'], outcomeIds?: number[]): Refusal {
  return { ok: false, code, ...(params && { params }), ...(outcomeIds && { outcomeIds }) };
}

export function isRefusalCode(text: string): text is RefusalCode {
  return Object.hasOwn(REFUSAL_NUMBERS, text);
}
