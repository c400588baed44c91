-- Arguments: how many bets came before; the body, with %d in its request id; then each player's token.
require 'tally'
local sent, body, tokens

function init(args)
  sent, body, tokens = tonumber(args[1]), args[2], { unpack(args, 3) }
end

-- Players take turns, each from an address of their own, as a proxy would pass it on.
function request()
  sent = sent + 1
  local place = sent % #tokens
  local address = string.format('198.18.%d.%d', math.floor(place / 256), place % 256)
  return wrk.format('POST', nil, { ['User-Token'] = tokens[place + 1], ['X-Forwarded-For'] = address }, body:format(sent))
end

function response(status, _, reply)
  if status ~= 200 or not reply:find('"code":0[,}]') then
    reject(string.format('One was a %d: %s', status, reply))
  end
end
