-- One player's gauge and scores.
local layout = require("layout")
local parts = require("parts")
local skin, palette = parts.skin, parts.palette
local rect, text = parts.rect, parts.text

local function drawGauge()
  local PARTS, LABEL_Y, BAR_Y, FOOT_Y = 50, 618, 640, 681
  -- Parts keep a whole width, so the bar is a little narrower than the field.
  local pitch = (layout.span[3] + 2) // PARTS
  local width = pitch * PARTS - pitch // 3
  local left = layout.span[1] + (layout.span[3] - width) // 2
  local right = left + width

  -- Lit, unlit and tip: each in the clear zone, and then below it. A hard gauge is all clear zone.
  local nodes = {}
  for kind, colour in ipairs(palette.gauges) do
    local clear = kind <= 3 and palette.clear or colour
    for _, node in ipairs({ "lit-" .. clear, "lit-" .. colour, "unlit-" .. clear, "unlit-" .. colour, "lit-white", "lit-white" }) do
      table.insert(nodes, node)
    end
  end
  skin.gauge = { id = "gauge", nodes = nodes, parts = PARTS, type = 3, cycle = 500 }

  rect({ left - 4, BAR_Y - 4, width + 8, 36 }, "black")
  parts.draw("gauge", { left, BAR_Y, pitch * PARTS, 28 })
  text("label", { ref = 20003 }, left, LABEL_Y, "dim")
  text("label", { ref = 20001 }, right - 74, LABEL_Y, "yellow", "right")
  text("value", { number = 107, constantText = "%d%" }, right, LABEL_Y - 7, "white", "right")
  text("label", { number = 313, constantText = "GREEN %d" }, left, FOOT_Y, "green")
  text("label", { ref = 20002 }, right, FOOT_Y, "dim", "right")
end

local function drawScores()
  local x, top, w, h = table.unpack(layout.scores)
  local left, right, width = x + 16, x + w - 16, w - 32
  local barY, hasTarget = top + 92, 20004
  local isRoomy = w >= 190

  parts.frame(layout.scores, "cyan")
  text("label", "EX SCORE", left, top + 18, "dim")
  text("headline", { number = 71 }, right, top + 38, "white", "right")

  rect({ left, barY, width, 8 }, "line")
  -- A, AA and AAA.
  for ninths = 6, 8 do rect({ left + width * ninths // 9, barY - 3, 2, 14 }, "dim") end
  parts.bar(110, { left, barY, width, 8 }, "cyan")
  parts.bar(114, { left, barY + 10, width, 4 }, palette.clear)

  text("label", "PACE", left, top + 122, "dim")
  text("value", { ref = 20004 }, right, top + 117, "yellow", "right")
  if isRoomy then text("label", "VS", left, top + 150, "dim", "left", { op = { hasTarget } }) end
  text("label", { ref = 1 }, left + (isRoomy and 26 or 0), top + 150, "dim")
  text("value", { ref = 20005 }, right, top + 145, palette.ahead, "right", { op = { hasTarget, -20005 } })
  text("value", { ref = 20005 }, right, top + 145, palette.behind, "right", { op = { hasTarget, 20005 } })

  local grades = palette.grades
  local rows = {
    { "PGREAT", "PG", grades[1], 110 },
    { "GREAT", "GR", grades[2], 111 },
    { "GOOD", "GD", grades[3], 112 },
    { "BAD", "BD", grades[4], 113 },
    { "POOR", "PR", grades[5], 426 },
    { "FAST", "FAST", palette.fast, 20002 },
    { "SLOW", "SLOW", palette.slow, 20003 },
    { "MAX COMBO", "MAX", "dim", 105 },
  }
  local pitch = (h - 184) / #rows
  for index, row in ipairs(rows) do
    local long, short, colour, number = table.unpack(row)
    local y = top + 176 + (index - 1) * pitch
    rect({ left, y, width, 1 }, "line", 0.7)
    text("label", isRoomy and long or short, left, y + pitch / 2 - 6, colour)
    text("value", { number = number }, right, y + pitch / 2 - 10, "white", "right")
  end
end

drawGauge()
drawScores()
