export const messages = {
  none: 'No messages',
  noneHint: 'We write here about your wins, your payments and changes to your account.',
  new: 'New',
  unread: '{{unread}} unread',
  markAll: 'Mark all read',
  all: 'All messages',
  details: 'See details',
};

const NOT_YOU = 'If this was not you, reset your password and end the other logins at once.';

export const notices = {
  'ticket-won-title': 'Ticket {{ticketId}} won',
  'ticket-won': '{{payout, money}} has been paid to your balance.',
  'lottery-won-title': 'Lottery ticket G{{orderId}} won',
  'lottery-won': '{{payout, money}} has been paid to your balance.',
  'ticket-corrected-title': 'Ticket {{ticketId}} was settled again',
  'ticket-corrected':
    'After a correction this ticket pays {{after, money}} instead of {{before, money}}. Your balance has been adjusted.',
  'ticket-voided-title': 'A bet on ticket {{ticketId}} was voided',
  'ticket-voided': 'The reason: {{reason}}',
  'deposit-paid-title': 'Your deposit has arrived',
  'deposit-paid': '{{amount, money}} has been added to your balance.',
  'deposit-held-title': 'A deposit could not be credited',
  'deposit-held':
    'We received {{amount, money}}, but your limits, a break or a missing identity check kept it from your balance. Our staff will return or credit it.',
  'withdrawal-paid-title': 'Your withdrawal has been paid',
  'withdrawal-paid': '{{amount, money}} has been sent to you.',
  'withdrawal-returned-title': 'A withdrawal was not paid',
  'withdrawal-returned': '{{amount, money}} is back in your balance.',
  'identity-passed-title': 'Identity check passed',
  'identity-passed': 'You can now withdraw to your own number or bank account.',
  'identity-failed-title': 'Identity check not passed',
  'identity-failed': 'Your details did not match the records. Check them and send them again.',
  'password-changed-title': 'Your password was changed',
  'password-changed': NOT_YOU,
  'payment-password-changed-title': 'Your payment password was changed',
  'payment-password-changed': NOT_YOU,
  'mobile-changed-title': 'Your mobile number was changed',
  'mobile-changed': NOT_YOU,
};
