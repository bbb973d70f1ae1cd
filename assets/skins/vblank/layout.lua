-- Where everything goes. Boxes are { x, y, w, h } from the top left, and parts.lua turns them over.
local state = require("main_state")
local chosen = require("header").chosen

local FIELD_WIDTH, DOUBLE_GAP, LANE_GAP = 320, 28, 2
local LANE_WIDTHS = { scratch = 64, white = 38, black = 30 }

--- `room` is the widest that a field can be. A player on the right gets the mirror image.
local WIDE = {
  single = {
    centre = 208, room = 400, title = { 416, 16, 512, 64 }, bga = { 416, 92, 512, 512 },
    tempo = { 416, 624, 512, 76 }, scores = { 964, 92, 276, 512 }, help = { 964, 634, 276, 66 },
  },
  double = {
    centre = 640, room = 342, title = { 20, 16, 256, 64 }, bga = { 20, 92, 256, 256 },
    tempo = { 20, 368, 256, 76 }, scores = { 1004, 92, 256, 512 }, help = { 1004, 634, 256, 66 },
  },
  versus = {
    centre = 176, room = 340, title = { 352, 16, 576, 64 }, bga = { 528, 92, 224, 224 },
    tempo = { 352, 624, 576, 76 }, scores = { 352, 92, 164, 512 },
  },
}
local NARROW = {
  single = {
    centre = 188, room = 360, title = { 376, 16, 560, 64 }, bga = { 376, 92, 344, 344 },
    tempo = { 376, 456, 344, 76 }, scores = { 740, 92, 200, 512 }, help = { 376, 556, 344, 66 },
  },
  double = {
    centre = 354, room = 334, title = { 712, 4, 232, 64 }, bga = { 752, 72, 152, 152 },
    tempo = { 712, 232, 232, 76 }, scores = { 712, 316, 232, 392 },
  },
  versus = {
    centre = 166, room = 324, title = { 338, 4, 284, 64 }, bga = { 404, 72, 152, 152 },
    tempo = { 338, 232, 284, 76 }, scores = { 338, 316, 138, 392 },
  },
}

local isDouble = state.option(162) or state.option(163)
local keyCount = (state.option(161) or state.option(163)) and 5 or 7
local isMirrored = not isDouble and state.option(20000)
local isWide = state.option(20003)
local plan = (isWide and WIDE or NARROW)[isDouble and "double" or state.option(20001) and "versus" or "single"]

local layout = {
  width = isWide and 1280 or 960,
  height = 720,
  judgeY = 520,
  -- Of two players, the left one's skin draws what they share.
  drawsShared = not state.option(20002),
  fields = {},
}

local function place(box)
  return box and { isMirrored and layout.width - box[1] - box[3] or box[1], box[2], box[3], box[4] }
end
for _, name in ipairs({ "title", "bga", "tempo", "scores", "help" }) do layout[name] = place(plan[name]) end

local scale = math.min(chosen("Lane width"), plan.room / FIELD_WIDTH)

--- A lane's `id` is what the format adds to a timer's: 0 for the turntable, then the keys, and 10 more on the right.
local function fieldOf(side, isScratchRight)
  local field = { side = side, lanes = {}, w = -LANE_GAP }
  for at = 0, 7 do
    local key = isScratchRight and (at + 1) % 8 or at
    local kind = key == 0 and "scratch" or key % 2 == 1 and "white" or "black"
    local w = math.floor(LANE_WIDTHS[kind] * scale)
    table.insert(field.lanes, { id = 10 * side + key, kind = kind, x = field.w + LANE_GAP, w = w, isUsed = key <= keyCount })
    field.w = field.w + LANE_GAP + w
  end
  return field
end

layout.fields = { fieldOf(0, isMirrored), isDouble and fieldOf(1, true) or nil }
local width = #layout.fields * (layout.fields[1].w + DOUBLE_GAP) - DOUBLE_GAP
layout.span = place({ plan.centre - width // 2, 0, width, layout.judgeY })

for _, field in ipairs(layout.fields) do
  field.x = layout.span[1] + field.side * (field.w + DOUBLE_GAP)
  for _, lane in ipairs(field.lanes) do lane.x = field.x + lane.x end
end
return layout
