-- Real searches, each at an address that has not been asked for before, so that none is cached.
local words = { "python", "react", "design", "stack", "market", "sql", "nair", "zzz" }
local run = os.time()
local sent = 0

function request()
  sent = sent + 1
  return wrk.format(nil, wrk.path .. "?q=" .. words[sent % #words + 1] .. "&n=" .. run .. sent)
end
