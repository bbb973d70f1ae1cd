-- The pictures, fonts and colours, and short ways to put them on the screen.
local chosen = require("header").chosen

local HEIGHT = 720

local parts = {}

parts.colours = {
  white = 0xeef3ff, blue = 0x3d8bff, red = 0xff4152, yellow = 0xffc23d, green = 0x4dea8f,
  violet = 0xb580ff, cyan = 0x2fe6ff, magenta = 0xff3fa8, orange = 0xff8a1f,
  black = 0x000000, panel = 0x0f1630, line = 0x27335c, dim = 0x8493bf, bright = 0xffffff,
}
--- The rows of art.svg.
local ROWS = { "white", "blue", "red", "yellow", "green", "violet", "cyan", "magenta", "orange" }

--- The second tells nothing by red against green, and sets neighbours apart by brightness too.
local PALETTES = {
  usual = {
    scratch = "red", hell = "violet", clear = "magenta", fast = "blue", slow = "magenta", ahead = "green", behind = "red",
    grades = { "cyan", "yellow", "green", "violet", "red", "red" },
    gauges = { "violet", "green", "cyan", "red", "yellow", "white" },
  },
  colourBlind = {
    scratch = "orange", hell = "yellow", clear = "yellow", fast = "cyan", slow = "orange", ahead = "cyan", behind = "orange",
    grades = { "white", "yellow", "blue", "orange", "orange", "orange" },
    gauges = { "blue", "blue", "blue", "orange", "yellow", "white" },
  },
}
parts.palette = PALETTES[chosen("Palette")]

local skin = {
  source = { { id = "art", path = "art.svg" } },
  -- A font with no path is the cabinet's own.
  font = {
    { id = "label", weight = 700, tracking = 1 },
    { id = "value", weight = 700 },
    { id = "plain", weight = 500 },
    { id = "title", weight = 800 },
    { id = "slip", weight = 800, tracking = 2, outline = 2.5 },
    { id = "headline", weight = 800, tracking = 1, outline = 3 },
    { id = "ticker", weight = 700, advance = 26 },
    { id = "smallTicker", weight = 700, advance = 13 },
  },
  image = {}, imageset = {}, text = {}, graph = {}, destination = {},
}
parts.skin = skin
local SIZES = { label = 15, value = 24, plain = 17, title = 30, slip = 22, headline = 48, ticker = 24, smallTicker = 15 }

local function cell(id, x, y, w, h) return { id = id, src = "art", x = x, y = y, w = w, h = h } end
local function image(...) table.insert(skin.image, cell(...)) end

for row, colour in ipairs(ROWS) do
  local y = 80 * (row - 1)
  image("note-" .. colour, 0, y, 48, 12)
  image("body-" .. colour, 0, y + 20, 48, 8)
  image("held-" .. colour, 0, y + 40, 48, 8)
  image("lit-" .. colour, 54, y + 4, 6, 20)
  image("unlit-" .. colour, 66, y + 4, 6, 20)
  image("glow-" .. colour, 84, y, 72, 72)
  image("ring-" .. colour, 164, y, 72, 72)
end
image("mine", 252, 0, 48, 12)
image("key", 252, 24, 32, 36)
image("platter", 252, 72, 66, 66)
image("star", 252, 150, 96, 96)
image("beam", 260, 302, 8, 356)
image("night", 368, 0, 8, 720)
function parts.solid(id) return cell(id, 260, 266, 8, 8) end

--- A keyframe. The format counts y from the bottom.
function parts.at(box, colour, alpha, time)
  local rgb = parts.colours[colour or "bright"] or colour
  return {
    time = time, x = box[1], y = HEIGHT - box[2] - box[4], w = box[3], h = box[4],
    r = rgb >> 16, g = (rgb >> 8) & 255, b = rgb & 255, a = 255 * (alpha or 1),
  }
end

--- `more` has any other fields of the destination, which may be its own keyframes.
function parts.draw(id, box, colour, alpha, more)
  local destination = { id = id, dst = box and { parts.at(box, colour, alpha) } }
  for field, value in pairs(more or {}) do destination[field] = value end
  table.insert(skin.destination, destination)
  return destination
end

function parts.rect(...) return parts.draw(-111, ...) end

function parts.outline(box, colour)
  local x, y, w, h = table.unpack(box)
  for _, edge in ipairs({ { x, y, w, 1 }, { x, y + h - 1, w, 1 }, { x, y, 1, h }, { x + w - 1, y, 1, h } }) do
    parts.rect(edge, colour)
  end
end

function parts.around(x, y, size) return { x - size // 2, y - size // 2, size, size } end

local ALIGNMENTS = { left = 0, centre = 1, right = 2 }

--- `content` is plain words, or the fields that say what it shows. `y` is the top of the line.
function parts.text(font, content, x, y, colour, align, more)
  local text = type(content) == "string" and { constantText = content } or content
  text.id, text.font, text.size, text.align = "text-" .. #skin.text, font, SIZES[font], ALIGNMENTS[align]
  table.insert(skin.text, text)
  local box = { x, y + text.size // 11, text.width or 0, text.size }
  return parts.draw(text.id, box, colour, 1, more), box
end

--- A bar that grows to the right with a rate.
function parts.bar(rate, box, colour, more)
  local graph = parts.solid("bar-" .. #skin.graph)
  graph.type, graph.angle = rate, 0
  table.insert(skin.graph, graph)
  parts.draw(graph.id, box, colour, 1, more)
end

function parts.frame(box, accent)
  parts.rect(box, 0x0e142c)
  parts.outline(box, "line")
  parts.rect({ box[1], box[2], 48, 3 }, accent)
end

return parts
