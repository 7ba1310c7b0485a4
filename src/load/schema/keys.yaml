# Every key of a file, as `KEY: [SHAPE, help]`, from which `skirmish schema` is made. A test holds the
# keys to those that the loader takes.
#
# A shape is one of the `maps` or `forms` below, a kind of definition (for one of its names), or one of
# the engine's lists of words in mod.rs. `SHAPE*` is one of them or a list. Also:
#   {either: [SHAPE, ...]}      {map: SHAPE}, under any names       {words: [WORD, ...]}
#   {mentions: [NAMES, SHAPE]}, for `[NAME, NAME: SHAPE]`           {schema: JSON_SCHEMA}
# with `each: true` for one of them or a list.
forms:
  text: {schema: {type: [string, number, boolean, "null"]}}
  number: {schema: {type: [number, string, "null"], pattern: '^\s*[-+−–—]?\s*\.?[0-9]'}}
  whole: {schema: {type: [integer, string, "null"], pattern: '^\s*[-+−–—]?\s*[0-9]'}}
  flag: {either: [{schema: {type: [boolean, string], pattern: "^(true|false)$"}}, {words: ["yes", "no"]}]}
  dice: {schema: {type: [integer, string, "null"], pattern: '^\s*\+?\s*[dD]?\s*[0-9]'}}
  expression: text
  formula: {schema: {type: [integer, string, "null"]}}
  pair: {schema: {type: [array, "null"], minItems: 2, maxItems: 2, items: {type: [number, string]}}}
  anything: {schema: {}}
  score_or_none: {either: [whole, {words: [none]}]}
  span: {either: [number, pair, bounds]}
  params: {map: {either: [number, flag]}}
  afflictions: {mentions: [conditions, affliction]}
  picker: {either: [{words: [best, weighted]}, draw]}
  normalizer: {either: [{schema: {type: string, examples: [clamp, boolean]}}, normalizer_bounds]}
  any_curve: {either: [curves, curve]}
  route: {either: [pair, pair*]}

# Keys that several maps share.
parts:
  described: &described
    description: [text, What it is. Lists and reports show this.]
  extends: &extends
    extends: [text*, "The definitions that this one starts from, left to right. Maps merge by key, and `null` removes a key. Its own name patches its earlier definition."]
  tagged: &tagged
    tags: [tag*, "Words that `using`, `only`, `except`, `immunities` and expressions can ask for."]
  traits: &traits
    bonuses: [bonus*, "Typed bonuses and penalties, as in `{ac: 1, type: deflection}`."]
    switches: [switch*, Changes to the rules for its bearer.]
    immunities: [tag*, "Types of damage, conditions, and tags or names of powers that do nothing to it."]
    vulnerabilities: [tag*, Types of damage of which it takes half as much again.]
    resistances: [{map: formula}, "Points taken off each blow of a type of damage, as in `{fire: 10}`."]
    damage_reduction: [defence*, "Points taken off each physical blow, as in `{amount: 5, except: [magic]}`."]
    regeneration: [defence, "Damage is nonlethal and heals by so much a round, but for the types in `except`."]
    fast_healing: [formula, Hit points regained each round.]
    spell_resistance: [formula, What a caster level check must reach to affect it.]
    concealment: [whole, "The chance that a hit misses it, as in `20%`."]
    sneak_attack: [dice, Extra damage to a foe that is flanked or denied its Dexterity.]
  filter: &filter
    only: [tag*, "Tags or conditions that a subject must all have. `allies`, `enemies`, `own_kind` and `other_type` work too."]
    except: [tag*, Tags or conditions that a subject must not have.]
    min_hit_dice: [formula, The fewest Hit Dice that a subject may have.]
    max_hit_dice: [formula, The most Hit Dice that a subject may have.]
    max_size: [size, The largest subject.]
    min_int: [whole, The least Intelligence that a subject may have.]
  power: &power
    <<: [*described, *tagged, *filter]
    action: [{either: [effort, {words: [round]}]}, "What using it takes; by default `standard`. A `round` takes effect just before the next turn."]
    affects: [{either: [{words: [self, touch, ray, target]}, area]}, "Whom it is aimed at, or its area, as in `{burst: 20}`. By default `self`."]
    range: [{either: [whole, {words: [close, medium, long]}]}, "How far a ray, target, burst, spread or cylinder can be, in feet or by caster level."]
    unmodelled: [text*, "The parts of it that are left out. They are named under the answer for whoever has it."]
    shots: [formula, Missiles or rays to share out.]
    targets: [formula, How many different creatures it takes.]
    apart: [whole, "How far apart its targets may be, in feet."]
    hit_dice_pool: [formula, "It takes the weakest first, up to so many Hit Dice."]
    turning: [flag, Whether a turning check decides whom it takes.]
    save: [saving_throw, "The saving throw and what it does, as in `{ref: half}`."]
    spell_resistance: [anything, "Whether spell resistance applies. With no `effects`, the spell resistance that it gives."]
    bonuses: [bonus*, "Beside `effects`, to the `attack` or the `saves` that it calls for. With none, what it gives its bearer."]
    dispels: [tag*, "On a subject under a power with one of these names or tags, it ends that and does no more."]
    effects: [effect*, What happens to each subject.]
  spell: &spell
    <<: *power
    spell_resistance: [flag, Whether spell resistance applies.]
    level: [whole, "The spell's level, from 0 to 9."]
    gestures: [flag, "`false` if it can be cast in a grapple."]
  item: &item
    <<: [*power, *traits]
    potion: [spells, The spell in the bottle.]
    scroll: [spells, The spell on the scroll.]
    wand: [spells, The spell in the wand.]
    level: [whole, "The spell's level, if its own does not hold."]
    caster_level: [formula, By default the lowest that can cast the spell.]
    charges: [whole, "Its uses; by default 1, or 50 for a wand."]
  count: &count
    count: [whole, How many the creature has.]
  shaped: &shaped
    <<: *described
    inputs: [{map: input}, "Named inputs, each of which gives points. `null` removes an inherited one."]
    combine: [combine, "How the inputs are put together; by default `add`."]
    compensate: [flag, "Beside `combine: multiply`, keeps a long product from shrinking."]
    normalize: [normalizer, "Brings the value to the range from 0 to 1, as in `{range: [0, 60]}`."]
    curve: [any_curve, "The response curve, after `normalize`: a name, a formula or points."]
  formula_curve: &curve
    <<: *described
    type: [curve_type, The formula.]
    slope: [number, "`m` in the formula; by default 1."]
    exponent: [number, "`k` in the formula; by default 1."]
    x_shift: [number, Moves the curve right.]
    y_shift: [number, Moves the curve up.]
    points: [pair*, "In place of a formula, `[x, y]` points in rising order of x, joined by straight lines."]
  sight: &sight
    target: [text, Whom it is aimed at.]
    targets: [text*, "Whom it is aimed at, if it takes several."]
    at: [pair, "The square whose top left corner an area is centred on or points to."]
    hold: [flag, "Casts a touch spell on nobody, and holds the charge."]
    defensively: [flag, "Whether it is used defensively, so as not to provoke."]
  claim: &claim
    <<: *described
    seed: [whole, The seed of the dice; by default 0.]
    fights: [whole, "How many to play; by default 1, or 1000 with `share` or `win_rate`."]
  share: &share
    share: [span, The share of the fights in which it must hold; by default all.]

maps:
  file:
    format: [whole, The version of the file format; 1 is the only one.]
    ruleset: [text, "A built-in ruleset or a folder; by default `srd35`."]
    include: [text*, "Files to lay under this one, relative to it."]
    name: [text, "The scenario's name; by default the file's."]
    description: [text, What the scenario is about.]
    map: [text*, "Under `map: |`, rows of `.` floor, `#` wall, `~` difficult ground, `_` pit and `>` exit. Or a size, as in `20x12`."]
    sides: [{map: entry*}, "Two or more sides by name, each a list of entries."]
    surprised: [text*, Sides that do not act in the surprise round.]
    max_rounds: [whole, The fight is a draw after so many; by default 100.]
    script: [script, "Fixed initiative, rolls and orders."]
    triggers: [trigger*, Things that happen once when an expression first holds.]
    expect: [{either: [decision, winner, event], each: true}, "What should happen, for `skirmish test`."]
    rules: [rules, Rule constants. They merge by key.]
    conditions: [{map: condition}, Conditions by name.]
    types: [{map: type}, Creature types by name.]
    weapons: [{map: weapon}, Weapons by name.]
    armor: [{map: suit}, Suits of armor and shields by name.]
    items: [{map: item}, "Potions, scrolls, wands and worn items by name."]
    feats: [{map: feat}, Feats by name.]
    spells: [{map: spell}, Spells by name.]
    specials: [{map: special}, Special attacks and qualities by name.]
    creatures: [{map: creature}, Creatures by name.]
    curves: [{map: named_curve}, Response curves by name.]
    archetypes: [{map: archetype}, Ways of fighting by name.]

  rules:
    default_archetype: [archetypes, What a creature plays unless it names another.]
    default_type: [types, A creature's type unless it names another.]
    unarmed: [weapons, The weapon that every creature has.]
    fear_compels: [flag, "`false` leaves flight to the archetype's scores."]
    standoff_rounds: [whole, "So many rounds in which nothing happens are a draw, and so many of only running a defeat."]
    regeneration_rounds: [whole, One who would be on its feet again within so many rounds is not beaten.]
    diagonals: [diagonals, "`alternating` counts 5-10-5 feet, and `equal` 5 feet each."]
    confirm_criticals: [flag, "`false` makes every threat a critical hit."]
    dead_at: [whole, The hit points at which a creature dies.]
    stabilize_chance: [whole, "The chance each turn that the dying stop bleeding, as in `10%`."]
    stabilize_dc: [whole, The DC of first aid.]
    massive_damage: [whole, One blow this big forces a save against death; 0 for never.]
    massive_damage_dc: [whole, The DC of that save.]
    flanking_bonus: [whole, "To attack, when flanking."]
    charge_bonus: [whole, "To attack, on a charge."]
    aid_bonus: [whole, "To attack or AC, from aid."]
    cover_bonus: [whole, "To AC, from cover."]
    cover_reflex_bonus: [whole, "To Reflex saves, from cover."]
    into_melee_penalty: [whole, For shooting into a melee.]
    range_penalty: [whole, For each full range increment.]
    defensive_fighting_penalty: [whole, "To attack, when fighting defensively."]
    defensive_casting_dc: [whole, "The DC to cast defensively, before the spell's level."]
    damage_types: [text*, Every type of damage.]
    tags: [text*, Words that need no definition to carry them before they can be used.]
    damage_by_size: [{map: resizing}, What a Medium weapon's dice become at other sizes.]
    stat_blocks: [anything, What the words of a stat block mean to `skirmish import`.]
  resizing:
    smaller: [dice, One size down.]
    larger: [dice, One size up.]

  condition:
    <<: [*described, *extends, *traits]
    includes: [conditions*, Conditions that come with it.]
    worsens_to: [conditions, What it becomes when it is given again.]
  type: {<<: [*described, *extends, *tagged, *traits]}
  feat:
    <<: [*described, *extends, *traits]
    choose: [{words: [weapon, tag]}, What a creature names when it takes the feat.]
    prerequisites: [{map: whole}, "Ability scores, as in `{str: 13}`. The feat lapses while a fight has brought one below that."]
  defence:
    amount: [formula, How many points.]
    except: [tag*, The tags or types of damage that get past it.]
  # Each stat, and each word for several, is a key too.
  bonus:
    type: [bonus_type, "Of most types only the best bonus counts; by default `untyped`, which stacks."]
    against: [tag, "Limits it to opponents, powers or occasions with this tag."]
    within: [whole, Limits it to targets within so many feet.]
    unless: [tag, "It does not count for a bearer with this tag, such as `heavy_armor`."]
    up_to_double: [flag, Whether it adds no more to a speed than that speed itself.]
    name: [text, What a roll's list of modifiers calls it.]

  creature:
    <<: [*described, *extends, *tagged, *traits]
    size: [size, "By default `medium`."]
    type: [types, "Brings the type's traits; by default `humanoid`."]
    hit_dice: [dice, "As in `2d10` or `3d6+2d8`. The engine adds Constitution."]
    hp: [whole, "The total; by default the average, rounded down."]
    speed: [whole, "In feet, before armor; by default 30."]
    fly: [whole, Its flying speed in feet.]
    reach: [whole, Natural reach in feet; by default that of a tall creature.]
    abilities: [abilities, "Scores, or `none`; by default 10."]
    base_attack: [whole, The base attack bonus.]
    base_saves: [base_saves, "The base saves, before abilities."]
    natural_armor: [whole, The natural armor bonus.]
    armor: [{mentions: [armor, own_suit]}, At most one suit and one shield.]
    weapons: [{mentions: [weapons, own_weapon]}, "The first is in hand. Changes follow a name, as in `longsword: {enhancement: 1}`."]
    off_hand: [{mentions: [weapons, own_weapon]}, "A second weapon, held along with the first."]
    natural_weapons: [{mentions: [weapons, own_weapon]}, "The first is primary and the rest secondary, unless `primary` says."]
    full_attacks: [{mentions: [weapons, {either: [whole, swing]}], each: true}, "Full attacks written out, each a list of weapons, in place of those that the engine would derive."]
    feats: [{mentions: [feats, text*]}, "`NAME`, or `NAME: CHOICE`. Prerequisites are not checked."]
    skills: [skills, Ranks in the skills that matter in a fight.]
    caster: [caster, "As in `{level: 3, ability: int}`."]
    spells: [{mentions: [spells, {either: [whole, prepared_spell]}]}, "Castings prepared, as in `{magic_missile: 2}`."]
    slots: [{map: whole}, A spontaneous caster's slots by spell level.]
    known: [{mentions: [spells, known_spell]}, A spontaneous caster's spells.]
    items: [{mentions: [items, {either: [whole, own_item]}]}, How many of each. They start stowed.]
    specials: [{mentions: [specials, own_special]}, Its special attacks and qualities.]
    missing: [text*, "Abilities that bear on a fight and are not there. It is played only with `--ignore-missing`."]
    unmodelled: [text*, "Abilities that are knowingly left out. Every answer names them."]
    archetype: [archetypes, "How it fights; by default `rules.default_archetype`."]
    actions: [{map: action}, "Its own actions, merged into whichever archetype it plays."]
    params: [params, Its own values for its archetype's parameters.]
  abilities:
    str: [score_or_none, Strength.]
    dex: [score_or_none, Dexterity.]
    con: [score_or_none, Constitution.]
    int: [score_or_none, Intelligence.]
    wis: [score_or_none, Wisdom.]
    cha: [score_or_none, Charisma.]
  base_saves:
    fort: [whole, Fortitude.]
    ref: [whole, Reflex.]
    will: [whole, Will.]
  skills:
    concentration: [whole, To cast when threatened or hurt.]
    escape_artist: [whole, To slip a hold or a net.]
    heal: [whole, For first aid.]
  caster:
    level: [whole, The caster level.]
    ability: [ability, The ability that its save DCs come from.]
    arcane: [flag, Whether armor can spoil its spells.]
  swing:
    count: [whole, How many such swings.]
    attack: [whole*, "Added to the derived attack bonus. A list gives one swing for each, as in `[0, -5]`."]
    damage: [whole, Added to the derived damage.]
    ranged: [flag, Whether the weapon is thrown or shot.]
    which: [whole, "Which of several weapons of this name, from 1."]

  own_weapon: &weapon
    <<: [*described, *tagged]
    damage: [{either: [dice, {words: [none]}]}, "Dice for a Medium wielder, or `none`. Those in a creature's own entry are not resized."]
    type: [tag*, Its types of damage.]
    threat: [whole, The lowest die that threatens a critical hit; by default 20.]
    multiplier: [whole, The critical multiplier; by default 2.]
    grip: [grip, "By default `one_handed`."]
    reach: [{either: [whole, {words: [long, both]}]}, "`long` for a reach weapon, `both` if it also strikes close, or feet."]
    melee: [flag, "`false` for a weapon that is only thrown."]
    thrown: [whole, The range increment in feet of a thrown weapon.]
    projectile: [whole, The range increment in feet of a bow or sling.]
    reload: [effort, What loading it takes.]
    magazine: [whole, The shots that one loading gives.]
    usable_prone: [flag, Whether it can be shot from the ground.]
    strength: [number, The multiple of the Strength bonus on damage; by default by grip and hand.]
    strength_rating: [whole, "The most Strength bonus that adds. A weaker archer takes -2 to hit."]
    max_strength: [whole, The most Strength bonus that adds.]
    unarmed: [flag, "Whether it is an unarmed strike, which Improved Unarmed Strike makes lethal."]
    nonlethal: [flag, Whether its damage is nonlethal.]
    touch: [flag, Whether it needs only to touch.]
    finesse: [flag, Whether Weapon Finesse applies; by default if it is light.]
    trip: [flag, Whether it can trip.]
    threatens: [flag, "`false` if it makes no attacks of opportunity."]
    double: [other_end, The other end of a double weapon.]
    natural: [flag, Whether it is a natural weapon.]
    holds: [flag, Whether this natural weapon is unused while a weapon is held.]
    primary: [flag, Whether this natural weapon is primary.]
    count: [whole, "How many can be thrown; of a natural weapon, its number of attacks."]
    ammunition: [whole, How many shots; by default unlimited.]
    masterwork: [flag, Gives +1 to hit.]
    enhancement: [whole, "Adds to attack and damage, and makes it `magic`."]
    extra_damage: [{map: dice}, "As in `{fire: 1d6}`. Criticals do not multiply it."]
    charge_damage: [{either: [dice, charge_damage]}, "Its damage on a charge: the total at rest, or as in `{dice: 4d6, strength: 3}`."]
    on_hit: [specials*, Specials of its owner that a hit sets off.]
    bonuses: [bonus*, "To `attack`, `damage` or `disarm`, with this weapon alone."]
    switches: [switch*, "Changes to the rules, with this weapon alone."]
  weapon: {<<: [*weapon, *extends]}
  charge_damage:
    dice: [dice, In place of the weapon's own.]
    strength: [number, The multiple of the Strength bonus that adds.]
  other_end:
    damage: [dice, Its dice.]
    multiplier: [whole, Its critical multiplier.]
  own_suit: &suit
    <<: [*described, *tagged]
    kind: [armor_kind, "How heavy a suit it is, or which kind of shield."]
    bonus: [whole, What it adds to AC.]
    max_dex: [whole, The most Dexterity bonus to AC that it allows.]
    check_penalty: [whole, The armor check penalty.]
    spell_failure: [whole, "The chance that it spoils an arcane spell, as in `20%`."]
    bash: [weapons, The weapon that bashing with this shield is.]
    wearer_tags: [tag*, "Tags that its wearer gains, such as `metal_armor`."]
    masterwork: [flag, Lessens the check penalty by 1.]
    enhancement: [whole, Adds to its bonus.]
    bonuses: [bonus*, What else it gives its wearer.]
  suit: {<<: [*suit, *extends]}

  spell: {<<: [*spell, *extends]}
  known_spell: *spell
  prepared_spell: {<<: [*spell, *count]}
  item: {<<: [*item, *extends]}
  own_item: {<<: [*item, *count]}
  own_special: &special
    <<: [*power, *traits]
    spell: [spells, Makes it a spell-like ability.]
    trigger: [occasion, "When it goes off; by default when its owner uses it."]
    once: [{either: [flag, {words: [saved]}]}, "Whether a creature faces it only once, or with `saved`, until it has made a save."]
    needs_wound: [flag, "Whether damage reduction that stops all of a hit stops this too; by default for `poison` and `disease`."]
    uses: [formula, How often it can be used; by default without limit.]
    recharge: [formula, "The rounds until it can be used again, as dice."]
    caster_level: [formula, By default its owner's Hit Dice.]
  special: {<<: [*special, *extends]}
  area:
    burst: [whole, "A radius in feet, which walls block."]
    spread: [whole, "A radius in feet, which turns corners."]
    cylinder: [whole, "A radius in feet, within which nothing blocks it."]
    cone: [whole, A length in feet.]
    line: [whole, A length in feet.]
    aura: [whole, A radius in feet around its user.]
    gaze: [whole, "A range in feet, for all who see its user."]
  saving_throw:
    fort: [save_result, What a Fortitude save does.]
    ref: [save_result, What a Reflex save does.]
    will: [save_result, What a Will save does.]
    ability: [ability, The ability whose modifier adds to the DC.]
    dc: [formula, A fixed DC.]
    bonus: [whole, Added to the DC.]
  effect:
    <<: [*traits, *filter]
    damage: [formula, Dice of damage.]
    heal: [formula, Dice of healing.]
    temporary_hp: [formula, Dice of temporary hit points.]
    condition: [conditions, "A condition to give; `dead` kills."]
    ability_damage: [ability_dice, "As in `{con: 1d4}`."]
    ability_penalty: [ability_dice, "As in `{str: 1d6}`. It lowers no score below 1."]
    negative_levels: [formula, Dice of negative levels.]
    remove: [tag*, "Ends these conditions, and the harm from powers with these tags."]
    maneuver: [maneuver, A free attempt.]
    zone: [conditions, "`difficult`, or a condition for those in it. The area stays difficult ground."]
    times: [formula, Multiplies the dice.]
    plus: [formula, "Adds to the dice, after `times`."]
    type: [tag, The type of damage.]
    strength: [number, "The multiple of its user's Strength bonus that adds to damage."]
    user_temporary_hp: [whole, What its user gains for each negative level.]
    physical: [flag, Whether damage reduction counts.]
    rounds: [formula, "How long it lasts, as dice or a number; by default for good."]
    rounds_longer: [formula, "In place of `rounds`, how much longer it lasts than the effect before it."]
    ends: [ending, What ends it early.]
    prevents: [formula, How much damage its `damage_reduction` or `resistances` stop before it ends.]
    escape: [escape, The DCs to break free with a full round.]
    when: [when, "After which result of the save it happens; by default `failed`."]
    after: [formula, "It happens only after so many rounds, with a new save."]
    repeats: [formula, "With `after`, how many times."]
    helpful: [flag, Whether it is meant for allies.]
  ability_dice:
    str: [formula, To Strength.]
    dex: [formula, To Dexterity.]
    con: [formula, To Constitution.]
    int: [formula, To Intelligence.]
    wis: [formula, To Wisdom.]
    cha: [formula, To Charisma.]
  escape:
    str: [whole, The DC of a Strength check.]
    escape_artist: [whole, The DC of an Escape Artist check.]

  archetype:
    <<: [*described, *extends]
    actions: [{map: action}, "Actions and groups by name. `null` removes an inherited one."]
    pick: [picker, "How it chooses among its actions; by default `best`."]
    params: [params, "Numbers or truths that expressions read as `params.NAME`."]
    inputs: [{map: input}, "Inputs that any action can `use`."]
    reactions: [reactions, Its choices outside its own turn.]
  action:
    <<: *shaped
    do: [verb, What it does; by default its name.]
    using: [tag*, "Names or tags, of which the weapon, spell, item or special must have one."]
    except: [tag*, Names or tags that it must not have.]
    styles: [style*, "The ways to `attack` or `charge` that are weighed; by default `plain`."]
    requires: [expression, "An expression that must hold; no score outvotes it."]
    base: [number, The score before its inputs. Only a score above 0 is ever picked.]
    pick: [picker, "How it chooses among the things that it could use, or a group among its actions."]
    actions: [{map: action}, "Makes it a group, which competes as one."]
    rank: [whole, "If it scores above 0, it beats all its siblings of a lower rank."]
    commit: [flag, Whether it keeps to its plan and its target once it is chosen.]
    momentum: [number, Added if it was chosen in this round or the last.]
    cooldown: [whole, The rounds for which it is unavailable after it is chosen.]
  input:
    <<: *shaped
    if: [expression, "An expression that gives `then` if it holds and `else` if not. See `skirmish list inputs`."]
    then: [number, "The points if `if` holds; by default 0."]
    else: [number, The points if it does not; by default 0.]
    value: [expression, "An expression to normalize, curve and weigh. See `skirmish list inputs`."]
    weight: [number, Multiplies the result; by default 1.]
    use: [text, One of the archetype's shared inputs. Keys beside it override its own.]
  reactions:
    attack_of_opportunity: [reaction, To take an opening; by default yes.]
    counter_trip: [reaction, To answer a failed trip in kind; by default yes.]
    counter_disarm: [reaction, To answer a failed disarm in kind; by default yes.]
    avert_eyes: [reaction, To look away from a gaze for a round; by default no.]
    shut_eyes: [reaction, To shut its eyes against a gaze for a round; by default no.]
  reaction:
    <<: *shaped
    base: [number, The score before its inputs. It is taken if it scores above 0.]
  draw:
    within: [number, "An even draw among all within this share of the highest score, as in `10%`."]
    top: [whole, An even draw among so many of the highest.]
  normalizer_bounds:
    clamp: [pair, "The value, kept between two bounds."]
    max: [expression, "The value over this, clamped."]
    range: [pair, 0 at the first bound and 1 at the second.]
    at_least: [expression, "1 if the value is at least this, and else 0."]
    at_most: [expression, "1 if the value is at most this, and else 0."]
    in_range: [pair, "1 if the value is between two bounds, and else 0."]
  curve: *curve
  named_curve: {<<: [*curve, *extends]}

  entry:
    creature: [creatures, What it is.]
    at: [pair, "`[x, y]` from the top left, from 0; for a big creature its top left square."]
    name: [text, "By default the creature's, numbered in file order."]
    count: [whole, How many. The others fill the nearest free squares.]
    hp: [whole, Its current hit points.]
    archetype: [archetypes, In place of the creature's own.]
    conditions: [afflictions, "As in `[prone]` or `[frightened: {rounds: 3, source: Orc 1}]`."]
    spells: [{mentions: [spells, spell_in_force]}, Spells that are already on it.]
    surprised: [flag, Whether it sits out the surprise round.]
    arrives: [expression, "It joins the fight in the first round in which this holds, as in `round >= 3`."]
  affliction:
    rounds: [whole, How long it lasts; by default for good.]
    source: [text, The combatant that caused it.]
  spell_in_force:
    caster_level: [whole, The level at which it was cast.]
  trigger:
    name: [text, What the story calls it.]
    when: [expression, "An expression of `round`, `sides.SIDE.standing` and combatants, as in `orc_1.hp < 3`."]
    who: [text*, "The combatants that `conditions` and `archetype` are for."]
    conditions: [afflictions, Conditions to give them.]
    archetype: [archetypes, What they play from now on.]
    end: [text, "The side that wins, or `draw`."]

  script:
    initiative: [text*, "Those who go first, in this order."]
    rolls: [{map: whole*}, "By combatant, its next d20s after initiative."]
    orders: [{map: {map: {either: [bare_order, order], each: true}}}, "By combatant and round, what it does in place of its archetype."]
  order:
    attack: [{either: [text, blow]}, One swing at this combatant.]
    full_attack: [{either: [text, blow]}, "Every swing that reaches, until the target falls."]
    charge: [{either: [text, blow]}, A charge at this combatant.]
    trip: [text, Whom to trip.]
    grapple: [text, "Whom to grab, or if it is held, to crush."]
    pin: [text, Whom to pin.]
    disarm: [text, Whom to disarm.]
    bull_rush: [{either: [text, push]}, Whom to push.]
    coup_de_grace: [text, Whom to finish off.]
    aid_another: [aid, Whom to aid against whom.]
    stabilize: [text, Whom to give first aid.]
    move: [route, "A goal `[x, y]`, or the squares in order."]
    step: [route, The square of a five-foot step.]
    withdraw: [route, "A goal, or the squares in order."]
    run: [route, "A goal, or the squares in order."]
    draw_weapon: [weapons, The weapon to draw.]
    load: [weapons, The weapon to load.]
    fetch: [{either: [items, item_order]}, The item to take in hand.]
    cast: [{either: [spells, spell_order]}, "A spell, on itself unless it is aimed."]
    use_item: [{either: [items, item_order]}, "An item, on itself unless it is aimed."]
    use_special: [{either: [specials, special_order]}, "A special, on itself unless it is aimed."]
  blow:
    target: [text, Whom to strike.]
    using: [weapons, "The weapon, which is drawn if need be."]
    defensively: [flag, Whether it fights defensively.]
    power_attack: [whole, The points to move from attack to damage.]
    combat_expertise: [whole, The points to move from attack to AC.]
    bull_rush: [flag, Whether a charge ends in a bull rush.]
  push:
    target: [text, Whom to push.]
    follow: [flag, Whether it goes along to push farther.]
  aid:
    ally: [text, Who is aided.]
    enemy: [text, Against whom.]
    using: [text, "`aid_attack`, the default, or `aid_defense`."]
  spell_order: {spell: [spells, The spell.], <<: *sight}
  item_order: {item: [items, The item.], <<: *sight}
  special_order: {special: [specials, The special.], <<: *sight}

  decision:
    <<: [*claim, *share]
    actor: [text, The combatant that decides.]
    round: [whole, The round; by default any.]
    decision: [whole, "Which decision, from 1, in the round or else in the fight."]
    chooses: [text, The action or group that it takes.]
    never_chooses: [text, An action or group that it never takes.]
    using: [text, What it uses.]
    target: [text, Whom it aims at.]
    scores: [{map: span}, "By action, the span that its score is in."]
  winner:
    <<: *claim
    winner: [text, "The side that wins, or `draw`."]
    win_rate: [span, "The share of the fights that it wins, as in `[60%, 80%]`."]
  # Each field of an event is a key too.
  event:
    <<: [*claim, *share]
    event: [event_kind, The kind of event.]
    round: [anything, The round in which it comes.]
    times: [span, How often it comes; by default at least once.]
  bounds:
    min: [number, The least.]
    max: [number, The most.]
