# Open Game Content: see LICENSE.md.
#
# What weapons and armor can be made of or enchanted with, as in `longsword: {enhancement: 1, properties: [flaming, keen]}`.
properties:
  # Materials
  silver:
    description: Alchemical silver, which deals 1 less damage.
    tags: [silver]
    bonuses: [{damage: -1, name: silver}]
  cold_iron: {description: It gets past the damage reduction of fey and demons., tags: [cold_iron]}
  adamantine:
    description: A masterwork weapon with a hardness of 20, which gets past the damage reduction of golems.
    tags: [adamantine]
    masterwork: true
    hardness: 20
  adamantine_armor:
    description: A masterwork suit that gives damage reduction of 1 if it is light, 2 if medium and 3 if heavy.
    masterwork: true
    hardness: 20
    adds: {specials: [adamantine_armor]}
  mithral:
    description: Armor or a shield that counts as one kind lighter, and hinders less.
    masterwork: true    # which is the third point off the check penalty
    lighter: true
    hardness: 15
    add: {max_dex: 2, check_penalty: -2, spell_failure: -10%}
  darkwood: {description: A wooden shield with 2 less of a check penalty., masterwork: true, add: {check_penalty: -1}}

  # Weapons
  flaming: {description: It deals 1d6 more of fire., extra_damage: {fire: 1d6}}
  flaming_burst:
    description: As `flaming`, and a critical hit deals 1d10 more for each step of its multiplier.
    extends: flaming
    switches: [confirms_on_immune]
    on_hit: &flaming_burst [flaming_burst, flaming_burst_x3, flaming_burst_x4]
    adds: {specials: *flaming_burst}
  frost: {description: It deals 1d6 more of cold., extra_damage: {cold: 1d6}}
  icy_burst:
    description: As `frost`, and a critical hit deals 1d10 more for each step of its multiplier.
    extends: frost
    switches: [confirms_on_immune]
    on_hit: &icy_burst [icy_burst, icy_burst_x3, icy_burst_x4]
    adds: {specials: *icy_burst}
  shock: {description: It deals 1d6 more of electricity., extra_damage: {electricity: 1d6}}
  shocking_burst:
    description: As `shock`, and a critical hit deals 1d10 more for each step of its multiplier.
    extends: shock
    switches: [confirms_on_immune]
    on_hit: &shocking_burst [shocking_burst, shocking_burst_x3, shocking_burst_x4]
    adds: {specials: *shocking_burst}
  thundering:
    description: A critical hit deals 1d8 of sonic damage for each step of its multiplier, and may deafen.
    switches: [confirms_on_immune]
    on_hit: &thundering [thundering, thundering_x3, thundering_x4]
    adds: {specials: *thundering}
  holy:
    description: It is good, and deals 2d6 more to the evil. One of those who holds it has a negative level.
    tags: [good, holy]
    on_hit: [holy_hit]
    adds: {specials: [holy_hit, holy_burden]}
  unholy:
    description: It is evil, and deals 2d6 more to the good. One of those who holds it has a negative level.
    tags: [evil, unholy]
    on_hit: [unholy_hit]
    adds: {specials: [unholy_hit, unholy_burden]}
  anarchic:
    description: It is chaotic, and deals 2d6 more to the lawful. One of those who holds it has a negative level.
    tags: [chaotic, anarchic]
    on_hit: [anarchic_hit]
    adds: {specials: [anarchic_hit, anarchic_burden]}
  axiomatic:
    description: It is lawful, and deals 2d6 more to the chaotic. One of those who holds it has a negative level.
    tags: [lawful, axiomatic]
    on_hit: [axiomatic_hit]
    adds: {specials: [axiomatic_hit, axiomatic_burden]}
  keen: {description: Its threat range is doubled., tags: [keen], switches: [improved_critical]}
  speed:
    description: While it is in hand a full attack has one more swing, as with haste.
    tags: [weapon_of_speed]
    adds: {triggers: [{trigger: while, requires: self.wields.weapon_of_speed and not self.under.holy_sword, effects: [switches: [extra_attack]]}]}
  ghost_touch: {description: It never passes harmlessly through the incorporeal., tags: [ghost_touch]}
  merciful: {description: "It deals 1d6 more, and all is nonlethal.", nonlethal: true, extra_damage: {nonlethal: 1d6}}
  seeking:
    description: Its shots ignore concealment.
    tags: [seeking]
    adds: {triggers: [{trigger: while, requires: self.wields.seeking, effects: [switches: [ignores_concealment]]}]}
  throwing: {description: A melee weapon that can be thrown., thrown: 10}
  vicious:
    description: A hit deals 2d6 more, and 1d6 to its wielder.
    on_hit: [vicious_hit, vicious_backlash]
    adds: {specials: [vicious_hit, vicious_backlash]}
  wounding:
    description: A hit also deals 1 Constitution damage.
    on_hit: [wounding_hit]
    adds: {specials: [wounding_hit]}
  disruption:
    description: An undead that it hits is destroyed, unless that makes a DC 14 Will save.
    on_hit: [disruption_hit]
    adds: {specials: [disruption_hit]}
  vorpal:
    description: A critical hit on a 20 beheads a foe that needs its head.
    switches: [confirms_on_immune]
    on_hit: [vorpal_hit]
    adds: {specials: [vorpal_hit]}

  # A bane weapon has +2 to hit and damage against its foe, and deals 2d6 more.
  aberration_bane: {tags: [aberration_bane], on_hit: [aberration_bane], adds: {specials: [aberration_bane, aberration_bane_aim]}}
  animal_bane: {tags: [animal_bane], on_hit: [animal_bane], adds: {specials: [animal_bane, animal_bane_aim]}}
  construct_bane: {tags: [construct_bane], on_hit: [construct_bane], adds: {specials: [construct_bane, construct_bane_aim]}}
  dragon_bane: {tags: [dragon_bane], on_hit: [dragon_bane], adds: {specials: [dragon_bane, dragon_bane_aim]}}
  elemental_bane: {tags: [elemental_bane], on_hit: [elemental_bane], adds: {specials: [elemental_bane, elemental_bane_aim]}}
  fey_bane: {tags: [fey_bane], on_hit: [fey_bane], adds: {specials: [fey_bane, fey_bane_aim]}}
  giant_bane: {tags: [giant_bane], on_hit: [giant_bane], adds: {specials: [giant_bane, giant_bane_aim]}}
  magical_beast_bane:
    {tags: [magical_beast_bane], on_hit: [magical_beast_bane], adds: {specials: [magical_beast_bane, magical_beast_bane_aim]}}
  monstrous_humanoid_bane:
    {tags: [monstrous_humanoid_bane], on_hit: [monstrous_humanoid_bane], adds: {specials: [monstrous_humanoid_bane, monstrous_humanoid_bane_aim]}}
  ooze_bane: {tags: [ooze_bane], on_hit: [ooze_bane], adds: {specials: [ooze_bane, ooze_bane_aim]}}
  plant_bane: {tags: [plant_bane], on_hit: [plant_bane], adds: {specials: [plant_bane, plant_bane_aim]}}
  undead_bane: {tags: [undead_bane], on_hit: [undead_bane], adds: {specials: [undead_bane, undead_bane_aim]}}
  vermin_bane: {tags: [vermin_bane], on_hit: [vermin_bane], adds: {specials: [vermin_bane, vermin_bane_aim]}}
  dwarf_bane: {tags: [dwarf_bane], on_hit: [dwarf_bane], adds: {specials: [dwarf_bane, dwarf_bane_aim]}}
  elf_bane: {tags: [elf_bane], on_hit: [elf_bane], adds: {specials: [elf_bane, elf_bane_aim]}}
  gnoll_bane: {tags: [gnoll_bane], on_hit: [gnoll_bane], adds: {specials: [gnoll_bane, gnoll_bane_aim]}}
  gnome_bane: {tags: [gnome_bane], on_hit: [gnome_bane], adds: {specials: [gnome_bane, gnome_bane_aim]}}
  goblinoid_bane: {tags: [goblinoid_bane], on_hit: [goblinoid_bane], adds: {specials: [goblinoid_bane, goblinoid_bane_aim]}}
  halfling_bane: {tags: [halfling_bane], on_hit: [halfling_bane], adds: {specials: [halfling_bane, halfling_bane_aim]}}
  human_bane: {tags: [human_bane], on_hit: [human_bane], adds: {specials: [human_bane, human_bane_aim]}}
  orc_bane: {tags: [orc_bane], on_hit: [orc_bane], adds: {specials: [orc_bane, orc_bane_aim]}}
  reptilian_bane: {tags: [reptilian_bane], on_hit: [reptilian_bane], adds: {specials: [reptilian_bane, reptilian_bane_aim]}}
  chaotic_outsider_bane:
    {tags: [chaotic_outsider_bane], on_hit: [chaotic_outsider_bane], adds: {specials: [chaotic_outsider_bane, chaotic_outsider_bane_aim]}}
  evil_outsider_bane:
    {tags: [evil_outsider_bane], on_hit: [evil_outsider_bane], adds: {specials: [evil_outsider_bane, evil_outsider_bane_aim]}}
  good_outsider_bane:
    {tags: [good_outsider_bane], on_hit: [good_outsider_bane], adds: {specials: [good_outsider_bane, good_outsider_bane_aim]}}
  lawful_outsider_bane:
    {tags: [lawful_outsider_bane], on_hit: [lawful_outsider_bane], adds: {specials: [lawful_outsider_bane, lawful_outsider_bane_aim]}}
  air_outsider_bane:
    {tags: [air_outsider_bane], on_hit: [air_outsider_bane], adds: {specials: [air_outsider_bane, air_outsider_bane_aim]}}
  earth_outsider_bane:
    {tags: [earth_outsider_bane], on_hit: [earth_outsider_bane], adds: {specials: [earth_outsider_bane, earth_outsider_bane_aim]}}
  fire_outsider_bane:
    {tags: [fire_outsider_bane], on_hit: [fire_outsider_bane], adds: {specials: [fire_outsider_bane, fire_outsider_bane_aim]}}
  water_outsider_bane:
    {tags: [water_outsider_bane], on_hit: [water_outsider_bane], adds: {specials: [water_outsider_bane, water_outsider_bane_aim]}}

  # Armor and shields
  light_fortification:
    description: A quarter of the critical hits and sneak attacks on its wearer are plain hits.
    adds: {specials: [light_fortification]}
  moderate_fortification:
    description: Three quarters of the critical hits and sneak attacks on its wearer are plain hits.
    adds: {specials: [moderate_fortification]}
  heavy_fortification:
    description: Its wearer takes no critical hits or sneak attacks.
    adds: {immunities: [critical_hits]}
  invulnerability: {adds: {damage_reduction: [{amount: 5, except: [magic]}]}}
  spell_resistance_13: {adds: {set: {spell_resistance: "max(own, 13)"}}}
  spell_resistance_15: {adds: {set: {spell_resistance: "max(own, 15)"}}}
  spell_resistance_17: {adds: {set: {spell_resistance: "max(own, 17)"}}}
  spell_resistance_19: {adds: {set: {spell_resistance: "max(own, 19)"}}}
  acid_resistance: {adds: {set: {resistances: {acid: "max(own, 10)"}}}}
  improved_acid_resistance: {adds: {set: {resistances: {acid: "max(own, 20)"}}}}
  greater_acid_resistance: {adds: {set: {resistances: {acid: "max(own, 30)"}}}}
  cold_resistance: {adds: {set: {resistances: {cold: "max(own, 10)"}}}}
  improved_cold_resistance: {adds: {set: {resistances: {cold: "max(own, 20)"}}}}
  greater_cold_resistance: {adds: {set: {resistances: {cold: "max(own, 30)"}}}}
  electricity_resistance: {adds: {set: {resistances: {electricity: "max(own, 10)"}}}}
  improved_electricity_resistance: {adds: {set: {resistances: {electricity: "max(own, 20)"}}}}
  greater_electricity_resistance: {adds: {set: {resistances: {electricity: "max(own, 30)"}}}}
  fire_resistance: {adds: {set: {resistances: {fire: "max(own, 10)"}}}}
  improved_fire_resistance: {adds: {set: {resistances: {fire: "max(own, 20)"}}}}
  greater_fire_resistance: {adds: {set: {resistances: {fire: "max(own, 30)"}}}}
  sonic_resistance: {adds: {set: {resistances: {sonic: "max(own, 10)"}}}}
  improved_sonic_resistance: {adds: {set: {resistances: {sonic: "max(own, 20)"}}}}
  greater_sonic_resistance: {adds: {set: {resistances: {sonic: "max(own, 30)"}}}}

conditions:
  fortified:
    description: Its armor turns a critical hit or sneak attack by this blow into a plain hit.
    immunities: [critical_hits]

specials:
  # The dice go by the weapon's critical multiplier.
  flaming_burst:
    description: A critical hit with it bursts into flame.
    trigger: hit
    requires: &double moment.is_critical and moment.multiplier == 2
    effects: [{damage: 1d10, type: fire}]
  flaming_burst_x3:
    extends: flaming_burst
    requires: &triple moment.is_critical and moment.multiplier == 3
    effects: [{damage: 2d10, type: fire}]
  flaming_burst_x4:
    extends: flaming_burst
    requires: &quadruple moment.is_critical and moment.multiplier >= 4
    effects: [{damage: 3d10, type: fire}]
  icy_burst:
    description: A critical hit with it bursts into frost.
    trigger: hit
    requires: *double
    effects: [{damage: 1d10, type: cold}]
  icy_burst_x3: {extends: icy_burst, requires: *triple, effects: [{damage: 2d10, type: cold}]}
  icy_burst_x4: {extends: icy_burst, requires: *quadruple, effects: [{damage: 3d10, type: cold}]}
  shocking_burst:
    description: A critical hit with it bursts into sparks.
    trigger: hit
    requires: *double
    effects: [{damage: 1d10, type: electricity}]
  shocking_burst_x3: {extends: shocking_burst, requires: *triple, effects: [{damage: 2d10, type: electricity}]}
  shocking_burst_x4: {extends: shocking_burst, requires: *quadruple, effects: [{damage: 3d10, type: electricity}]}
  thundering:
    description: A critical hit with it deals sonic damage, and may deafen for good.
    tags: [sonic]
    trigger: hit
    requires: *double
    save: {fort: partial, dc: 14}
    effects: [{damage: 1d8, type: sonic, when: always}, condition: deafened]
  thundering_x3: {extends: thundering, requires: *triple, effects: [{damage: 2d8, type: sonic, when: always}, condition: deafened]}
  thundering_x4: {extends: thundering, requires: *quadruple, effects: [{damage: 3d8, type: sonic, when: always}, condition: deafened]}
  holy_hit: {description: It deals 2d6 more to the evil., trigger: hit, only: evil, effects: [damage: 2d6]}
  holy_burden:
    description: It has a negative level while it holds the weapon, if it is evil.
    trigger: while
    requires: self.tagged.evil and self.wields.holy
    effects: [negative_levels: 1]
  unholy_hit: {description: It deals 2d6 more to the good., trigger: hit, only: good, effects: [damage: 2d6]}
  unholy_burden:
    description: It has a negative level while it holds the weapon, if it is good.
    trigger: while
    requires: self.tagged.good and self.wields.unholy
    effects: [negative_levels: 1]
  anarchic_hit: {description: It deals 2d6 more to the lawful., trigger: hit, only: lawful, effects: [damage: 2d6]}
  anarchic_burden:
    description: It has a negative level while it holds the weapon, if it is lawful.
    trigger: while
    requires: self.tagged.lawful and self.wields.anarchic
    effects: [negative_levels: 1]
  axiomatic_hit: {description: It deals 2d6 more to the chaotic., trigger: hit, only: chaotic, effects: [damage: 2d6]}
  axiomatic_burden:
    description: It has a negative level while it holds the weapon, if it is chaotic.
    trigger: while
    requires: self.tagged.chaotic and self.wields.axiomatic
    effects: [negative_levels: 1]
  vicious_hit: {description: It deals 2d6 more., trigger: hit, effects: [damage: 2d6]}
  vicious_backlash: {description: A hit with it deals 1d6 to its wielder., trigger: hit, affects: self, effects: [damage: 1d6]}
  wounding_hit:
    description: It deals 1 Constitution damage to a foe that has vital parts.
    trigger: hit
    except: [construct, elemental, incorporeal, ooze, plant, swarm, undead]
    effects: [ability_damage: {con: 1}]
  disruption_hit:
    description: It destroys an undead that fails a Will save.
    trigger: hit
    only: undead
    save: {will: negates, dc: 14}
    effects: [condition: dead]
  vorpal_hit:
    description: A critical hit on a 20 beheads a foe that needs its head.
    trigger: hit
    requires: >-
      moment.is_critical and moment.die == 20 and (target.tagged.vampire or not target.tagged.undead)
    except:
      [chimera, darkmantle, ettin, gibbering_mouther, hydra, lantern_archon, mimic, otyugh, roper, will_o_wisp,
       minor_xorn, average_xorn, elder_xorn, construct, elemental, ooze, plant, swarm]
    effects: [condition: dead]

  bane_aim:
    description: It has +2 to hit and damage against the foe that it was made for.
    trigger: attack
    affects: self
    effects: [{bonuses: {attack: 2, damage: 2, name: bane}, rounds: 1, ends: attack}]
  bane_hit: {description: It deals 2d6 more to the foe that it was made for., trigger: hit, effects: [damage: 2d6]}
  aberration_bane: {extends: bane_hit, only: aberration}
  aberration_bane_aim: {extends: bane_aim, requires: moment.using.aberration_bane and target.tagged.aberration}
  animal_bane: {extends: bane_hit, only: animal}
  animal_bane_aim: {extends: bane_aim, requires: moment.using.animal_bane and target.tagged.animal}
  construct_bane: {extends: bane_hit, only: construct}
  construct_bane_aim: {extends: bane_aim, requires: moment.using.construct_bane and target.tagged.construct}
  dragon_bane: {extends: bane_hit, only: dragon}
  dragon_bane_aim: {extends: bane_aim, requires: moment.using.dragon_bane and target.tagged.dragon}
  elemental_bane: {extends: bane_hit, only: elemental}
  elemental_bane_aim: {extends: bane_aim, requires: moment.using.elemental_bane and target.tagged.elemental}
  fey_bane: {extends: bane_hit, only: fey}
  fey_bane_aim: {extends: bane_aim, requires: moment.using.fey_bane and target.tagged.fey}
  giant_bane: {extends: bane_hit, only: giant}
  giant_bane_aim: {extends: bane_aim, requires: moment.using.giant_bane and target.tagged.giant}
  magical_beast_bane: {extends: bane_hit, only: magical_beast}
  magical_beast_bane_aim: {extends: bane_aim, requires: moment.using.magical_beast_bane and target.tagged.magical_beast}
  monstrous_humanoid_bane: {extends: bane_hit, only: monstrous_humanoid}
  monstrous_humanoid_bane_aim: {extends: bane_aim, requires: moment.using.monstrous_humanoid_bane and target.tagged.monstrous_humanoid}
  ooze_bane: {extends: bane_hit, only: ooze}
  ooze_bane_aim: {extends: bane_aim, requires: moment.using.ooze_bane and target.tagged.ooze}
  plant_bane: {extends: bane_hit, only: plant}
  plant_bane_aim: {extends: bane_aim, requires: moment.using.plant_bane and target.tagged.plant}
  undead_bane: {extends: bane_hit, only: undead}
  undead_bane_aim: {extends: bane_aim, requires: moment.using.undead_bane and target.tagged.undead}
  vermin_bane: {extends: bane_hit, only: vermin}
  vermin_bane_aim: {extends: bane_aim, requires: moment.using.vermin_bane and target.tagged.vermin}
  dwarf_bane: {extends: bane_hit, only: dwarf}
  dwarf_bane_aim: {extends: bane_aim, requires: moment.using.dwarf_bane and target.tagged.dwarf}
  elf_bane: {extends: bane_hit, only: elf}
  elf_bane_aim: {extends: bane_aim, requires: moment.using.elf_bane and target.tagged.elf}
  gnoll_bane: {extends: bane_hit, only: gnoll}
  gnoll_bane_aim: {extends: bane_aim, requires: moment.using.gnoll_bane and target.tagged.gnoll}
  gnome_bane: {extends: bane_hit, only: gnome}
  gnome_bane_aim: {extends: bane_aim, requires: moment.using.gnome_bane and target.tagged.gnome}
  goblinoid_bane: {extends: bane_hit, only: goblinoid}
  goblinoid_bane_aim: {extends: bane_aim, requires: moment.using.goblinoid_bane and target.tagged.goblinoid}
  halfling_bane: {extends: bane_hit, only: halfling}
  halfling_bane_aim: {extends: bane_aim, requires: moment.using.halfling_bane and target.tagged.halfling}
  human_bane: {extends: bane_hit, only: human}
  human_bane_aim: {extends: bane_aim, requires: moment.using.human_bane and target.tagged.human}
  orc_bane: {extends: bane_hit, only: orc}
  orc_bane_aim: {extends: bane_aim, requires: moment.using.orc_bane and target.tagged.orc}
  reptilian_bane: {extends: bane_hit, only: reptilian}
  reptilian_bane_aim: {extends: bane_aim, requires: moment.using.reptilian_bane and target.tagged.reptilian}
  chaotic_outsider_bane: {extends: bane_hit, only: [outsider, chaotic]}
  chaotic_outsider_bane_aim:
    {extends: bane_aim, requires: moment.using.chaotic_outsider_bane and target.tagged.outsider and target.tagged.chaotic}
  evil_outsider_bane: {extends: bane_hit, only: [outsider, evil]}
  evil_outsider_bane_aim:
    {extends: bane_aim, requires: moment.using.evil_outsider_bane and target.tagged.outsider and target.tagged.evil}
  good_outsider_bane: {extends: bane_hit, only: [outsider, good]}
  good_outsider_bane_aim:
    {extends: bane_aim, requires: moment.using.good_outsider_bane and target.tagged.outsider and target.tagged.good}
  lawful_outsider_bane: {extends: bane_hit, only: [outsider, lawful]}
  lawful_outsider_bane_aim:
    {extends: bane_aim, requires: moment.using.lawful_outsider_bane and target.tagged.outsider and target.tagged.lawful}
  air_outsider_bane: {extends: bane_hit, only: [outsider, air]}
  air_outsider_bane_aim:
    {extends: bane_aim, requires: moment.using.air_outsider_bane and target.tagged.outsider and target.tagged.air}
  earth_outsider_bane: {extends: bane_hit, only: [outsider, earth]}
  earth_outsider_bane_aim:
    {extends: bane_aim, requires: moment.using.earth_outsider_bane and target.tagged.outsider and target.tagged.earth}
  fire_outsider_bane: {extends: bane_hit, only: [outsider, fire]}
  fire_outsider_bane_aim:
    {extends: bane_aim, requires: moment.using.fire_outsider_bane and target.tagged.outsider and target.tagged.fire}
  water_outsider_bane: {extends: bane_hit, only: [outsider, water]}
  water_outsider_bane_aim:
    {extends: bane_aim, requires: moment.using.water_outsider_bane and target.tagged.outsider and target.tagged.water}

  adamantine_armor:
    description: Damage reduction by the weight of its suit.
    damage_reduction: {amount: 1}
    triggers:
      - {trigger: while, requires: self.tagged.medium_armor, effects: [damage_reduction: {amount: 2}]}
      - {trigger: while, requires: self.tagged.heavy_armor, effects: [damage_reduction: {amount: 3}]}
  # The chance is rolled before each attack, and holds for that one.
  light_fortification:
    description: One time in four, a critical hit or sneak attack is a plain hit.
    trigger: targeted
    affects: self
    effects: [remove: [light_fortification], {condition: fortified, chance: 25%, rounds: 1, helpful: true}]
  moderate_fortification:
    description: Three times in four, a critical hit or sneak attack is a plain hit.
    trigger: targeted
    affects: self
    effects: [remove: [moderate_fortification], {condition: fortified, chance: 75%, rounds: 1, helpful: true}]

  # Worn items that take a standard action to command are listed under `specials`.
  major_cloak_of_displacement:
    description: For 15 rounds, half of all attacks miss its wearer.
    uses: 1
    caster_level: 7
    effects: [{concealment: 50%, switches: [displaced], rounds: 15}]
  ring_of_invisibility:
    description: Its wearer cannot be seen until it attacks.
    caster_level: 3
    effects: [{switches: [invisible], rounds: 30, ends: attack}]
  winged_boots:
    description: Three times a day, their wearer flies as by the spell.
    uses: 3
    caster_level: 5
    effects: [{fly: 60, switches: [floats], rounds: 50}]
