-- Arguments: the least and the most bytes that the page may have.
require 'tally'
local least, most

function init(args)
  least, most = tonumber(args[1]), tonumber(args[2])
end

function response(status, _, body)
  if status ~= 200 or #body < least or #body > most then
    reject(string.format('One was a %d of %d bytes, and not a 200 of %d to %d.', status, #body, least, most))
  end
end
