format: 1
rules:
  default_archetype: still
  default_type: folk
  fear_compels: true
  standoff_rounds: 5
  diagonals: alternating
  confirm_criticals: true
  dead_at: -30
  stabilize_chance: 1%
  stabilize_dc: 15
  massive_damage: 0
  massive_damage_dc: 15
  flanking_bonus: 2
  charge_bonus: 2
  aid_bonus: 2
  cover_bonus: 4
  cover_reflex_bonus: 2
  into_melee_penalty: 4
  range_penalty: 2
  defensive_fighting_penalty: 4
  defensive_casting_dc: 15
conditions:
  rattled: {description: A little afraid., includes: [dazzled], worsens_to: shaken, bonuses: {saves: -1}}
types:
  folk: {extends: humanoid, tags: [townsfolk]}
feats:
  follow_through: {switches: [cleave, improved_trip, improved_disarm, improved_grapple, improved_bull_rush]}
  favourite: {choose: weapon, bonuses: {attack: 1}}
archetypes:
  still: {actions: {end_turn: {}}}
