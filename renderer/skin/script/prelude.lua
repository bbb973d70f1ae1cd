-- Runs before a skin. It takes away all that could reach out of the skin's package, puts stand-ins
-- in its place, and supplies what beatoraja's Lua 5.2 has. `host` passes only numbers and text.
local host = ...

local OVERLAY_BYTES = 4 * 1024 * 1024
local DEEPEST_TABLE = 12
local TIMER_OFF = -2.0 ^ 63

local getinfo, load, setmetatable, type = debug.getinfo, load, setmetatable, type
local concat, insert, remove, sort, unpack = table.concat, table.insert, table.remove, table.sort, table.unpack
local format, random, tostring = string.format, math.random, tostring

local function truncated(value)
  value = tonumber(value)
  if value and value - value ~= 0 then return 0 end
  return value and (math.modf(value))
end

local function nothing() end

-- Lua 5.2

function math.random(...)
  local low, high = ...
  if high then return random(truncated(low), truncated(high)) end
  if low then return random(truncated(low)) end
  return random()
end
math.randomseed = nothing
math.atan2 = math.atan
function math.pow(base, power) return base ^ power end
function math.ldexp(value, power) return value * 2.0 ^ power end
function math.frexp(value)
  local power = value == 0 and 0 or math.floor(math.log(math.abs(value), 2)) + 1
  return value / 2.0 ^ power, power
end
function math.sinh(value) return (math.exp(value) - math.exp(-value)) / 2 end
function math.cosh(value) return (math.exp(value) + math.exp(-value)) / 2 end
function math.tanh(value) return 1 - 2 / (math.exp(2 * value) + 1) end

function string.format(pattern, ...)
  local values, at = table.pack(...), 0
  for kind in tostring(pattern):gmatch("%%[-+ #%d.]*(.)") do
    if kind ~= "%" then at = at + 1 end
    if kind:find("[dicoxX]") then values[at] = truncated(values[at]) end
  end
  return format(pattern, unpack(values, 1, values.n))
end

--- Lets these take a fraction for a whole number, in each argument from `first` on.
local function truncateFrom(first, library, names)
  for name in names:gmatch("%S+") do
    local strict = library[name]
    library[name] = function(...)
      local values = table.pack(...)
      for at = first, values.n do
        if math.type(values[at]) == "float" then values[at] = truncated(values[at]) end
      end
      return strict(unpack(values, 1, values.n))
    end
  end
end
truncateFrom(1, string, "char")
truncateFrom(2, string, "sub byte rep")
truncateFrom(3, string, "find match")
truncateFrom(2, table, "unpack")
truncateFrom(3, table, "concat")
truncateFrom(2, os, "date")

function table.insert(list, ...)
  local place, value = ...
  if select("#", ...) < 2 then return insert(list, place) end
  place = truncated(place)
  if place < 1 or place > #list then list[place] = value else insert(list, place, value) end
end

function table.remove(list, place)
  if not place then return remove(list) end
  if place >= 1 and place < #list + 1 then return remove(list, truncated(place)) end
end

--- Lua 5.4 throws at an order such as `<=`, which holds both ways.
function table.sort(list, isBefore)
  sort(list, isBefore and function(a, b) return isBefore(a, b) and not isBefore(b, a) end)
end

local function bitwise(start, combine)
  return function(...)
    local result = start
    for _, value in ipairs({ ... }) do result = combine(result, truncated(value)) end
    return result & 0xffffffff
  end
end
bit32 = {
  band = bitwise(-1, function(a, b) return a & b end),
  bor = bitwise(0, function(a, b) return a | b end),
  bxor = bitwise(0, function(a, b) return a ~ b end),
  bnot = bitwise(0, function(_, b) return ~b end),
  lshift = function(value, count) return (value << count) & 0xffffffff end,
  rshift = function(value, count) return (value & 0xffffffff) >> count end,
  arshift = function(value, count) return ((value << 32) // (1 << 32) >> count) & 0xffffffff end,
  extract = function(value, first, width) return (value >> first) & ((1 << (width or 1)) - 1) end,
}
truncateFrom(1, bit32, "lshift rshift arshift extract")
function bit32.btest(...) return bit32.band(...) ~= 0 end

-- Files. What is written stays in memory, over the package, and goes with the skin.

local overlay, overlayBytes = {}, 0

local function contentOf(path)
  local written = overlay[host.key(path)]
  if written ~= nil then return written or nil, path end
  return host.read(path)
end

--- `false` removes it.
local function store(path, content)
  local key = host.key(path)
  local growth = #(content or "") - (overlay[key] == nil and -#key or #(overlay[key] or ""))
  if overlayBytes + growth > OVERLAY_BYTES then return nil, path .. ": No space left" end
  overlay[key], overlayBytes = content, overlayBytes + growth
  return true
end

local File = { flush = nothing, setvbuf = nothing, close = function() return true end }
File.__index = File

local function readOne(file, how)
  local content, from = file.content, file.position + 1
  local kind = type(how) == "number" and "count" or (how or "l"):match("%a")
  local found, after
  if kind == "a" then
    found, after = content:sub(from), #content + 1
  elseif from > #content then
    return nil
  elseif kind == "count" then
    found, after = content:sub(from, from + how - 1), from + how
  elseif kind == "n" then
    found, after = content:match("^%s*([-+%w.]+)()", from)
    found = tonumber(found)
  else
    found, after = content:match(kind == "L" and "([^\n]*\n?)()" or "([^\r\n]*)\r?\n?()", from)
  end
  file.position = math.min(#content, (after or from) - 1)
  return found
end

function File:read(how, ...)
  if ... then return readOne(self, how), self:read(...) end
  return readOne(self, how)
end

function File:lines(how)
  return function() return readOne(self, how) end
end

function File:seek(whence, offset)
  local starts = { set = 0, cur = self.position, ["end"] = #self.content }
  self.position = math.max(0, starts[whence or "cur"] + (offset or 0))
  return self.position
end

function File:write(...)
  local pieces, content = { ... }, self.content
  for at, piece in ipairs(pieces) do pieces[at] = tostring(piece) end
  local text, position = concat(pieces), self.appends and #content or self.position
  content = content:sub(1, position) .. text .. content:sub(position + #text + 1)

  local isStored, problem = store(self.path, content)
  if not isStored then return nil, problem end
  self.content, self.position = content, position + #text
  return self
end

local function open(path, mode)
  local kind = (mode or "r"):sub(1, 1)
  local content = kind ~= "w" and contentOf(path)
  if not content and kind == "r" then return nil, path .. ": No such file or directory", 2 end
  if not content then store(path, "") end
  return setmetatable({ path = path, content = content or "", position = 0, appends = kind == "a" }, File)
end

io = {
  open = open,
  close = File.close,
  write = nothing,
  flush = nothing,
  stdout = { write = nothing, flush = nothing },
  stderr = { write = nothing, flush = nothing },
  lines = function(path, how) return assert(open(path)):lines(how) end,
  type = function(file) return getmetatable(file) == File and "file" or nil end,
}
os = {
  time = os.time,
  date = os.date,
  clock = os.clock,
  difftime = os.difftime,
  remove = function(path) return store(path, false) end,
}
debug, string.dump, print, warn = nil, nil, nothing, nothing

-- Modules. Only source text is loaded, since bad bytecode can corrupt Lua's memory.

function _G.load(source, name, _, ...) return load(source, name, "t", ...) end

--- beatoraja reads an escape that means nothing, such as `\.`, as the letter alone.
local function withoutStrayEscapes(source)
  return (source:gsub("\\(.)", function(mark) return mark:match("[^abfnrtvxz%d\\\"'\r\n]") end))
end

function loadfile(path, _, ...)
  local source, file = contentOf(path)
  if not source then return nil, "cannot open " .. path end
  source = source:gsub("^#[^\n]*", "")
  local script = load(source, "@" .. file, "t", ...)
  if script then return script end
  return load(withoutStrayEscapes(source), "@" .. file, "t", ...)
end

function dofile(path) return assert(loadfile(path))() end

package = { path = "?.lua;" .. host.folder() .. "/?.lua", loaded = {}, preload = {}, config = "/\n;\n?\n!\n-\n" }

function require(name)
  if package.loaded[name] == nil then
    local module, file = package.preload[name], name:gsub("%.", "/"):gsub("%%", "%%%%")
    for pattern in package.path:gmatch("[^;]+") do
      local path = pattern:gsub("%?", file)
      if not module and contentOf(path) then module = assert(loadfile(path)) end
    end
    if not module then error("module '" .. name .. "' not found", 2) end

    local result = module(name)
    if result ~= nil then package.loaded[name] = result end
    if package.loaded[name] == nil then package.loaded[name] = true end
  end
  return package.loaded[name]
end

-- Java does nothing, and answers no to every question, such as whether a key is pressed.
local inert = {}
setmetatable(inert, {
  __index = function(_, name)
    local isQuestion = type(name) == "string" and (name:find("^is%u") or name:find("^has%u") or name == "exists")
    return isQuestion and function() return false end or type(name) == "string" and inert or nil
  end,
  __call = function() return inert end,
  __newindex = nothing,
  __concat = function() return "" end,
})
luajava = inert

-- beatoraja's modules

local function timer(id) return host.timer(id) or TIMER_OFF end
local function number(id) return function() return host.number(id) end end
local function float(id) return function() return host.float(id) end end
local function fullVolume() return 1 end

local function linesOf(path)
  local lines = {}
  for line in (open(path) or open("", "w")):lines() do insert(lines, line) end
  return lines
end

local function writer(mode)
  return function(path, text) return open(path, mode):write(text or "") ~= nil end
end

local state = {
  option = host.option,
  number = host.number,
  float_number = host.float,
  text = host.text,
  event_index = host.index,
  timer = timer,
  timer_off_value = TIMER_OFF,
  time = host.time,
  set_timer = host.setTimer,
  event_exec = host.queueEvent,
  offset = function(id)
    local x, y, w, h, r, a = host.offset(id)
    return { x = x, y = y, w = w, h = h, r = r, a = a }
  end,
  judge = function(grade) return host.number(grade == 5 and 420 or 110 + grade) end,
  gauge = float(1107),
  gauge_type = function() return host.index(40) end,
  exscore = number(71),
  exscore_best = number(150),
  exscore_rival = number(121),
  rate = float(1102),
  rate_best = float(112),
  rate_rival = float(115),
  key_pressed = function() return false end,
  volume_sys = fullVolume,
  volume_key = fullVolume,
  volume_bg = fullVolume,
  file_exists = function(path) return contentOf(path) ~= nil or host.list(path) ~= "" end,
  file_mkdir = function() return true end,
  file_list = function(folder, pattern)
    local found = {}
    for name in host.list(folder):gmatch("[^\n]+") do
      local path = folder .. "/" .. name
      local first, last = path:find((pattern or "") == "" and ".*" or pattern)
      if first then insert(found, path:sub(first, last)) end
    end
    return concat(found, "\n") .. (#found > 0 and "\n" or ""), #found
  end,
  file_read_lines = linesOf,
  file_count_lines = function(path) return #linesOf(path) end,
  file_write = writer("w"),
  file_clear = writer("w"),
  file_append = writer("a"),
}
for name in ([[set_volume_sys set_volume_key set_volume_bg http_get http_get_lines
  audio_play audio_loop audio_preload audio_stop audio_dispose]]):gmatch("%S+") do
  state[name] = nothing
end

local function isOn(startUs) return startUs ~= TIMER_OFF end

local timerUtil = {
  is_timer_on = isOn,
  is_timer_off = function(startUs) return not isOn(startUs) end,
  now_timer = function(startUs) return isOn(startUs) and host.time() - startUs or 0 end,
  timer_function = function(id) return function() return timer(id) end end,
  timer_observe_boolean = function(holds)
    local startUs = TIMER_OFF
    return function()
      startUs = not holds() and TIMER_OFF or isOn(startUs) and startUs or host.time()
      return startUs
    end
  end,
  new_passive_timer = function()
    local startUs = TIMER_OFF
    return {
      timer = function() return startUs end,
      turn_on = function() startUs = isOn(startUs) and startUs or host.time() end,
      turn_on_reset = function() startUs = host.time() end,
      turn_off = function() startUs = TIMER_OFF end,
    }
  end,
}

--- Acts whenever what is read changes to something true.
local function observe(read, act)
  local before
  return function()
    local now = read()
    if now and now ~= before then act() end
    before = now
    return true
  end
end

local eventUtil = {
  event_observe_turn_true = function(holds, act) return observe(function() return holds() and true end, act) end,
  event_observe_timer_on = function(read, act) return observe(function() return isOn(read()) end, act) end,
  event_observe_timer_off = function(read, act) return observe(function() return not isOn(read()) end, act) end,
  event_observe_timer = function(read, act)
    return observe(function()
      local startUs = read()
      return isOn(startUs) and startUs
    end, act)
  end,
  event_min_interval = function(intervalMs, act)
    local lastUs = -math.huge
    return function()
      if host.time() - lastUs >= 1000 * intervalMs then
        lastUs = host.time()
        act()
      end
      return true
    end
  end,
}

local modules = { main_state = state, timer_util = timerUtil, event_util = eventUtil }
local members = setmetatable({}, { __index = _G, __newindex = _G })
for name, module in pairs(modules) do
  package.loaded[name] = module
  for key, member in pairs(module) do rawset(members, key, member) end
end
for _, name in ipairs({ "luajava", "io", "os", "math", "string", "table", "bit32", "coroutine" }) do
  package.loaded[name] = _G[name]
end

-- What the host calls

--- The skin's functions, by handle.
local scripts = {}

local function handleOf(script)
  scripts[#scripts + 1] = script
  return #scripts
end

local function quoted(text)
  return '"' .. text:gsub('[%c"\\]', function(mark) return format("\\u%04x", mark:byte()) end) .. '"'
end

--- A table with names becomes an object, and any other a list in the order of its keys.
local function toJson(value, within, depth)
  local kind = type(value)
  if kind == "string" then return quoted(value) end
  if kind == "boolean" then return tostring(value) end
  if kind == "function" then return '{"handle":' .. handleOf(value) .. "}" end
  if kind == "number" then return value - value == 0 and format("%.14g", value) or "null" end
  if kind ~= "table" or within[value] or depth > DEEPEST_TABLE then return "null" end

  local places, names, entries = {}, {}, {}
  for key in next, value do
    if type(key) == "number" then insert(places, key) elseif type(key) == "string" then insert(names, key) end
  end
  sort(places)
  sort(names)

  within[value] = true
  for at, key in ipairs(places) do
    entries[at] = (#names > 0 and '"' .. at .. '":' or "") .. toJson(value[key], within, depth + 1)
  end
  for _, key in ipairs(names) do
    insert(entries, quoted(key) .. ":" .. toJson(value[key], within, depth + 1))
  end
  within[value] = nil
  return #names > 0 and "{" .. concat(entries, ",") .. "}" or "[" .. concat(entries, ",") .. "]"
end

local function runEntry(path, config)
  if config then config.get_path = host.resolve end
  skin_config = config
  return toJson(dofile(path), {}, 0)
end

--- An expression may give a function, which then stands for it.
local function compile(source)
  local script = load("return " .. source, "=" .. source, "t", members)
    or assert(load(source, "=" .. source, "t", members))
  return handleOf(function()
    local result = script()
    if type(result) ~= "function" then return result end
    script = result
    return script()
  end)
end

--- Names the skin's own line, also for a fault that arose in here.
local function explain(problem)
  problem = tostring(problem):gsub("^vblank:%d+: ", "")
  if problem:find("^[^\n]-:%d+: ") then return problem end
  for level = 2, 50 do
    local place = getinfo(level, "Sl")
    if not place then break end
    if place.currentline > 0 and place.short_src ~= "vblank" then
      return place.short_src .. ":" .. place.currentline .. ": " .. problem
    end
  end
  return problem
end

local function placeOf(handle)
  local place = getinfo(scripts[handle], "S")
  return place.short_src == "vblank" and "an expression" or place.short_src .. ":" .. place.linedefined
end

return explain, scripts, runEntry, compile, placeOf
