# Open Game Content: see LICENSE.md.
#
# Sneak attack and a barbarian's damage reduction are trait keys on the creature.
specials:
  turn_undead:
    description: Drives off the undead within 60 feet, and destroys those of up to half the turner's level. Rebuking and commanding them are not modelled.
    affects: {aura: 60}
    only: undead
    turning: true
    uses: 3 + cha_mod
    effects:
      - {condition: dead, max_hit_dice: caster_level / 2}
      - {condition: turned, min_hit_dice: caster_level / 2 + 1, rounds: 10, ends: approach}

  # It lasts 3 rounds and the Constitution modifier, which it has itself raised by 2.
  rage:
    description: Once a fight, +4 Strength and Constitution, +2 Will and -2 AC, no spells or Combat Expertise, and then fatigue. Ending it early is not modelled.
    action: free
    uses: 1
    effects:
      - bonuses: [{str: 4, con: 4, ac: -2}, {will: 2, type: morale}]
        switches: [no_casting]
        rounds: max(5 + con_mod, 1)
        helpful: true
      - {condition: fatigued, after: "max(5 + con_mod, 1)"}

  # A paladin with other Hit Dice gives its paladin level as `caster_level`.
  smite_evil:
    description: Its next swing this round adds its Charisma bonus to hit and its level to damage, if the foe is evil.
    action: free
    uses: min(1 + caster_level / 5, 5)
    effects:
      - bonuses: {melee_attack: "max(cha_mod, 0)", melee_damage: caster_level, against: evil}
        rounds: 1
        ends: attack

  fast_movement:
    description: Adds 10 feet of speed on land, but not in heavy armor.
    bonuses: {land_speed: 10, unless: heavy_armor}

  evasion:
    description: Takes nothing on a Reflex save for half, in light armor or none.
    switches: [evasion]

  improved_evasion:
    description: Evasion, and only half damage on a failed save.
    switches: [improved_evasion]

  uncanny_dodge:
    description: Keeps its Dexterity bonus to AC when flat-footed.
    switches: [uncanny_dodge]

  improved_uncanny_dodge:
    description: Uncanny dodge, and cannot be flanked. That a rogue four levels higher still can is not modelled.
    switches: [uncanny_dodge, unflankable]
