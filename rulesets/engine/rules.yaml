# What lies under every ruleset: a plain game with no saves, abilities or maneuvers, in which a creature is
# out at 0 hit points. Any file may change some of these under its own `rules:`.
rules:
  default_archetype: average
  default_type: creature
  unarmed: unarmed_strike          # the weapon that every creature has
  standoff_rounds: 10              # so many in which nothing happens are a draw, and of only running a defeat
  regeneration_rounds: 10          # one who would be on its feet again within so many is not beaten
  fear_compels: true               # false leaves flight to the archetype's scores

  diagonals: equal                 # each is 5 feet; `alternating` counts 5-10-5
  ceiling: 200                     # feet
  actions: 2                       # a move takes one, and so does a standard action
  standard_actions: 1
  five_foot_step: false
  opportunities: never             # or `moving`, or `all`
  flat_footed: false               # until a creature has had a turn
  basic_actions: []                # besides moving and single attacks
  maneuvers: []
  concentrating: free              # or `standard`
  abilities: false

  critical_hits: true
  confirm_criticals: false         # every threat is a critical hit
  dead_at: 0                       # hit points
  stabilize_chance: 0%             # each turn, for the dying
  stabilize_dc: 10                 # of a Heal check
  massive_damage: 0                # one blow this big forces a save against death; 0 for never
  massive_damage_dc: 0

  flanking_bonus: 0
  charge_bonus: 0
  aid_bonus: 0
  cover_bonus: 2                   # to AC
  cover_reflex_bonus: 0
  into_melee_penalty: 0
  range_penalty: 0                 # for each full range increment
  defensive_fighting_penalty: 0
  defensive_casting_dc: 0          # before the spell's level

  damage_types: [untyped]
  tags: []
  damage_by_size: {}
  stock_tags: [acid, fire, breath, gaze, healing, potion, scroll, wand, flyby_attack, improved_feint,
               improved_overrun, improved_sunder, improved_trip, spring_attack, vip, door, minion]

types:
  creature: {}

weapons:
  unarmed_strike: {damage: 1, type: untyped, grip: light, unarmed: true}
