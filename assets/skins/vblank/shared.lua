-- What belongs to no one player: the background, the title, the BGA and the tempo.
local layout = require("layout")
local parts = require("parts")
local at, draw, rect, text = parts.at, parts.draw, parts.rect, parts.text

local DIFFICULTIES = { "dim", "green", "blue", "yellow", "red", "violet" }
local HELP_LINES = 3
local TICKER_LENGTH = 9

local function drawTitle()
  local x, y, w = table.unpack(layout.title)
  text("title", { ref = 12, overflow = 1, width = w }, x, y + 9, "white")
  for level, colour in ipairs(DIFFICULTIES) do
    text("label", { ref = 20000 }, x, y + 45, colour, "left", { op = { 149 + level } })
  end
  text("plain", { ref = 14, overflow = 1, width = w - 120 }, x + w, y + 44, "dim", "right")
end

--- Where a song has no picture: a bar for each lane, which its notes kick.
local function drawStandIn()
  local x, y, w, h = table.unpack(layout.bga)
  local lanes = {}
  for _, field in ipairs(layout.fields) do
    for _, lane in ipairs(field.lanes) do
      if lane.isUsed then table.insert(lanes, lane) end
    end
  end

  local pitch = 0.8 * w / #lanes
  for index, lane in ipairs(lanes) do
    local colour = lane.kind == "white" and "cyan" or "magenta"
    local function bar(share) return { x + 0.1 * w + (index - 0.64) * pitch, y + h // 2 - share * h // 1, 0.28 * pitch, share * h // 1 } end
    local kick = { at(bar(0.27), colour, 0.9), at(bar(0.02), colour, 0, 450) }
    kick[1].acc = 2
    draw("beam", bar(0.02), colour, 0.9, { op = { 170, 41 } })
    draw("beam", nil, nil, nil, { op = { 170, 41 }, timer = 50 + lane.id, loop = -1, dst = kick })
  end
end

local function drawTempo()
  local x, y, w, h = table.unpack(layout.tempo)
  local left, right, foot = x + 16, x + w - 16, { x, y + h - 4, w, 4 }
  parts.frame(layout.tempo, "magenta")
  text("label", "BPM", left, y + 14, "dim")
  text("value", { number = 160 }, left, y + 34, "white")
  text("label", "TIME", right, y + 14, "dim", "right")
  text("value", { ref = 20006 }, right, y + 34, "white", "right")
  rect(foot, "line")
  parts.bar(6, foot, "magenta")

  -- In a narrow panel the ticker is small, and between the two labels.
  local font, pitch, top, height = table.unpack(w >= 400 and { "ticker", 26, y + 27, 34 } or { "smallTicker", 13, y + 14, 25 })
  local tickerX = x + (w - pitch * TICKER_LENGTH) // 2
  rect({ tickerX - 2, top - 7, pitch * TICKER_LENGTH + 4, height }, "black")
  text(font, { ref = 20007 }, tickerX, top, "red")
end

local function drawHelp()
  local x, y, w = table.unpack(layout.help)
  for line = 0, HELP_LINES - 1 do
    text("label", { ref = 20008 + 2 * line }, x, y + 22 * line, "white", "left")
    text("label", { ref = 20009 + 2 * line }, x + w, y + 22 * line, "dim", "right")
  end
end

return {
  drawBehind = function() draw("night", { 0, 0, layout.width, layout.height }) end,
  draw = function()
    local x, y, w, h = table.unpack(layout.bga)
    parts.skin.bga = { id = "bga" }
    rect({ x - 2, y - 2, w + 4, h + 4 }, "line")
    rect(layout.bga, 0x000000)
    draw("bga", layout.bga)
    drawStandIn()
    drawTitle()
    drawTempo()
    if layout.help then drawHelp() end
  end,
}
