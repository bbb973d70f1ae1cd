-- The lanes and all that happens on them, from the back to the front.
local chosen = require("header").chosen
local layout = require("layout")
local parts = require("parts")
local skin, palette = parts.skin, parts.palette
local at, around, draw, rect, text = parts.at, parts.around, parts.draw, parts.rect, parts.text

local TIMERS = { ready = 40, judgement = 46, bomb = 50, hold = 70, keyOn = 100, keyOff = 120, beat = 140, verdict = 20000, mine = 20020 }
local LIFT, COVER, HIDDEN, NOTES, JUDGE, JUDGE_DETAIL = 3, 4, 5, 30, 32, 33
local ADD = 2

local JUDGE_Y, DECK_HEIGHT, RAIL = layout.judgeY, 84, 3
local FLOORS = { white = 0x0c0f1a, black = 0x020308, scratch = 0x020308 }
local KEYS = { white = 0x66739e, black = 0x2c3a6e }
local LIT_KEYS = { white = "bright", black = "cyan" }
local noteColours = chosen("Note colours")
local COLOURS = { white = noteColours[1], black = noteColours[2], scratch = palette.scratch }

local function eachLane(act)
  for _, field in ipairs(layout.fields) do
    for _, lane in ipairs(field.lanes) do act(lane, lane.x + lane.w // 2, field) end
  end
end

--- Full on each beat, and gone before the next.
local function onTheBeat(id, from, to, more)
  from.acc, to.time = 2, 1000
  more.dst, more.timer, more.blend = { from, to }, TIMERS.beat, ADD
  draw(id, nil, nil, nil, more)
end

--- Lit while a lane is pressed, and fading once it is let go.
local function whilePressed(lane, id, box, fadedBox, colour, alpha, more)
  local function with(fields)
    for field, value in pairs(more) do fields[field] = value end
    return fields
  end
  draw(id, box, colour, alpha, with({ timer = TIMERS.keyOn + lane.id }))
  local fade = { at(box, colour, alpha), at(fadedBox, colour, 0, 110) }
  draw(id, nil, nil, nil, with({ timer = TIMERS.keyOff + lane.id, loop = -1, dst = fade }))
end

-- The empty field and its deck

for _, field in ipairs(layout.fields) do
  local x, w = field.x, field.w
  rect({ x - RAIL, 0, w + 2 * RAIL, JUDGE_Y }, 0x19213d)
  rect({ x - RAIL, JUDGE_Y, w + 2 * RAIL, DECK_HEIGHT }, "panel")
  parts.outline({ x - RAIL, JUDGE_Y, w + 2 * RAIL, DECK_HEIGHT }, "line")
  for _, railX in ipairs({ x - RAIL, x + w }) do
    draw("beam", { railX, 0, RAIL, JUDGE_Y }, "cyan", 0.9, { blend = ADD })
  end
  for _, lane in ipairs(field.lanes) do
    rect({ lane.x, 0, lane.w, JUDGE_Y }, lane.isUsed and FLOORS[lane.kind] or "panel")
  end
  local glow = { x, JUDGE_Y - 44, w, 40 }
  onTheBeat("beam", at(glow, "blue", 0.42), at(glow, "blue", 0.12), { offset = LIFT })
end

eachLane(function(lane, centreX, field)
  if lane.kind == "scratch" then
    local size, y = math.min(66, lane.w + 2), JUDGE_Y + DECK_HEIGHT // 2
    local ring = around(centreX, y, size + 6)
    draw("platter", around(centreX, y, size), nil, nil, { offset = 1 + field.side, filter = 1 })
    whilePressed(lane, "ring-" .. palette.scratch, ring, ring, nil, 1, { blend = ADD })
  else
    local key = { centreX - 16, JUDGE_Y + (lane.kind == "white" and 41 or 8), 32, 36 }
    draw("key", key, KEYS[lane.kind], lane.isUsed and 1 or 0.25)
    whilePressed(lane, "key", key, key, LIT_KEYS[lane.kind], 1, {})
  end

  local height = chosen("Key beams")
  if height == 0 or not lane.isUsed then return end
  local beam = { lane.x, JUDGE_Y - height, lane.w, height }
  local thinBeam = { centreX - lane.w // 6, JUDGE_Y - height, lane.w // 3, height }
  whilePressed(lane, "beam", beam, thinBeam, COLOURS[lane.kind], 0.5, { blend = ADD, offset = LIFT })
end)

-- Notes. Their lists have each side's keys, and then its turntable.

local note = { id = "notes", group = {} }
local function add(list, value)
  note[list] = note[list] or {}
  table.insert(note[list], value)
end

for _, field in ipairs(layout.fields) do
  local lanes = { table.unpack(field.lanes) }
  table.sort(lanes, function(a, b) return (a.id - 1) % 10 < (b.id - 1) % 10 end)
  for _, lane in ipairs(lanes) do
    if lane.isUsed then
      local colour = COLOURS[lane.kind]
      add("dst", at({ lane.x, 0, lane.w, JUDGE_Y }))
      add("size", chosen("Note height"))
      add("mine", "mine")
      for _, list in ipairs({ "note", "lnstart", "lnend", "hcnstart", "hcnend" }) do add(list, "note-" .. colour) end
      add("lnbody", "body-" .. colour)
      add("lnbodyActive", "held-" .. colour)
      add("hcnbody", "body-" .. palette.hell)
      add("hcnbodyActive", "held-" .. palette.hell)
      add("hcnbodyReactive", "held-" .. palette.hell)
      add("hcnbodyMiss", "body-red")
    end
  end
  add("group", { id = -111, offset = LIFT, dst = { at({ field.x, JUDGE_Y - 1, field.w, 1 }, "dim", 0.7) } })
  rect({ field.x, JUDGE_Y - 4, field.w, 4 }, palette.scratch, 1, { offset = LIFT })
end
skin.note = note
draw("notes", nil, nil, nil, { offset = NOTES })

-- Covers. They wait outside the lanes, and their offsets bring them in.

skin.hiddenCover, skin.liftCover = { parts.solid("hidden") }, { parts.solid("lift") }
skin.hiddenCover[1].disapearLine = layout.height - JUDGE_Y + 4
skin.liftCover[1].disapearLine = layout.height - JUDGE_Y

for _, field in ipairs(layout.fields) do
  local x, w = field.x, field.w
  rect({ x, -JUDGE_Y, w, JUDGE_Y }, "panel", 1, { offset = COVER })
  rect({ x, -3, w, 3 }, "cyan", 1, { offset = COVER })
  text("label", { number = 20004 }, x + w // 2, -24, "white", "centre", { offset = COVER, op = { 271 } })
  draw("lift", { x, JUDGE_Y, w, JUDGE_Y }, "panel")
  draw("hidden", { x, JUDGE_Y, w, JUDGE_Y }, "panel")
  rect({ x, JUDGE_Y, w, 3 }, "cyan", 1, { offsets = { LIFT, HIDDEN } })
end

-- Flashes, in the colour of the lane's last result

local function byResult(shape, lane)
  local id, images = shape .. "-lane-" .. lane.id, {}
  for result, grade in ipairs({ 1, 1, 2, 2, 3, 3 }) do images[result] = shape .. "-" .. palette.grades[grade] end
  table.insert(skin.imageset, { id = id, ref = 500 + lane.id, images = images })
  return id
end

eachLane(function(lane, x)
  local y = JUDGE_Y - 4
  local function flash(timer, id, fromSize, toSize, alpha)
    local dst = { at(around(x, y, fromSize), nil, alpha), at(around(x, y, toSize), nil, 0, 200) }
    draw(id, nil, nil, nil, { timer = timer + lane.id, loop = -1, blend = ADD, offset = LIFT, dst = dst })
  end
  local held = { at(around(x, y, 84), nil, 0.8), at(around(x, y, 60), nil, 0.8, 300) }

  draw("glow-cyan", around(x, y, 72), nil, 0.75, { timer = TIMERS.hold + lane.id, blend = ADD, offset = LIFT })
  draw("star", nil, nil, nil, { timer = TIMERS.hold + lane.id, blend = ADD, offset = LIFT, dst = held })
  flash(TIMERS.bomb, byResult("glow", lane), 68, 68, 1)
  flash(TIMERS.bomb, byResult("ring", lane), 44, 88, 1)
  flash(TIMERS.bomb, "star", 96, 0, 0.8)
  flash(TIMERS.mine, "glow-red", 96, 96, 1)
end)

-- The judgement, with FAST or SLOW above it and the combo below

for _, field in ipairs(layout.fields) do
  local x, top = field.x + field.w // 2, JUDGE_Y - chosen("Judgement's place")
  local function say(font, content, y, colour, op, offset)
    local more = { timer = TIMERS.judgement + field.side, loop = -1, op = op, offsets = { LIFT, JUDGE, offset } }
    local destination, box = text(font, content, x, y, colour, "centre", more)
    local hopped = { box[1], box[2] - 8, box[3], box[4] }
    destination.dst = { at(hopped, colour), at(box, colour, 1, 90), at(box, colour, 1, 800) }
  end

  for grade, word in ipairs({ "PGREAT", "GREAT", "GOOD", "BAD", "POOR", "POOR" }) do
    local op = 20009 + 10 * field.side + grade
    say("headline", word, top, palette.grades[grade], { op })
    if grade <= 3 then say("headline", { number = 20000 + field.side }, top + 48, "bright", { op }) end
    if grade >= 2 and grade <= 4 then
      say("slip", "FAST", top - 28, palette.fast, { op, 1242 + 20 * field.side }, JUDGE_DETAIL)
      say("slip", "SLOW", top - 28, palette.slow, { op, 1243 + 20 * field.side }, JUDGE_DETAIL)
    end
  end
end

-- The words across the field before the first note and after the last

local function banner(words, colour, timer, op, fades)
  local x, y, w = layout.span[1], 200, layout.span[3]
  local function timed(destination, box, tint, alpha)
    destination.timer, destination.op, destination.dst = timer, op, {}
    for _, fade in ipairs(fades) do table.insert(destination.dst, at(box, tint, alpha * fade[2], fade[1])) end
    local last = fades[#fades]
    destination.loop = last[2] == 0 and -1 or last[1]
  end
  timed(rect(), { x, y - 14, w, 72 }, "black", 0.75)
  timed(rect(), { x, y - 14, w, 2 }, colour, 1)
  timed(rect(), { x, y + 56, w, 2 }, colour, 1)
  local destination, box = text("headline", { constantText = words, overflow = 1, width = w }, x + w // 2, y, colour, "centre")
  timed(destination, box, colour, 1)
end

local FADE_IN = { { 0, 0 }, { 300, 1 } }
banner("READY", "white", TIMERS.ready, {}, { { 0, 1 }, { 1200, 1 }, { 1500, 0 } })
banner("FULL COMBO", "cyan", TIMERS.verdict, { 20007 }, FADE_IN)
banner("FAILED", palette.behind, TIMERS.verdict, { 20006 }, FADE_IN)
banner("CLEAR", palette.ahead, TIMERS.verdict, { -20006, -20007 }, FADE_IN)
