-- What a player can set.
local nextOp = 900

--- Each choice is a name and what it stands for. `chosen(name)` gives the latter.
local values = {}
local function option(name, usual, choices)
  local items = {}
  for at, choice in ipairs(choices) do
    items[at] = { name = choice[1], op = nextOp }
    values[nextOp] = choice[2]
    nextOp = nextOp + 1
  end
  return { name = name, def = usual, item = items }
end

-- Players' settings name an op, so a new choice goes at the very end.
return {
  type = 0,
  everyMode = true,
  name = "Vblank",
  playstart = 0,
  judgetimer = 2,
  property = {
    option("Lane width", "100%", {
      { "80%", 0.8 }, { "90%", 0.9 }, { "100%", 1 }, { "110%", 1.1 }, { "125%", 1.25 },
    }),
    option("Note height", "12", {
      { "6", 6 }, { "9", 9 }, { "12", 12 }, { "16", 16 }, { "20", 20 }, { "26", 26 },
    }),
    option("Note colours", "White, blue", {
      { "White, blue", { "white", "blue" } },
      { "White, cyan", { "white", "cyan" } },
      { "White, yellow", { "white", "yellow" } },
      { "White, green", { "white", "green" } },
      { "Yellow, blue", { "yellow", "blue" } },
      { "All white", { "white", "white" } },
    }),
    option("Palette", "Usual", { { "Usual", "usual" }, { "Colour-blind", "colourBlind" } }),
    option("Judgement's place", "Middle", {
      { "Lowest", 110 }, { "Low", 150 }, { "Middle", 198 }, { "High", 280 }, { "Highest", 380 },
    }),
    option("Key beams", "Medium", { { "Off", 0 }, { "Short", 90 }, { "Medium", 180 }, { "Long", 400 } }),
  },
  chosen = function(name) return values[skin_config.option[name]] end,
}
