# The fights of tests/suite/sweep.rs. SUBJECT is the creature that is tried, or the `caster` with one spell.

# Every scenario has these keys, unless it has its own.
common:
  map: 24x14
  max_rounds: 5
  creatures:
    # It has few Hit Dice, so that no spell is beneath it.
    caster:
      hit_dice: 1d4
      hp: 120
      base_attack: 8
      abilities: {int: 24}
      caster: {level: 17, ability: int}
      skills: {concentration: 20}
    soldier: {hit_dice: 2d8, hp: 60, base_attack: 5, abilities: {str: 14}, armor: [chain_shirt], weapons: [longsword]}
    archer: {hit_dice: 2d8, hp: 60, base_attack: 5, weapons: [longbow]}
    # It hits nearly always and for little, is easy to hit and to hold, and lasts.
    brawler: {hit_dice: 2d8, hp: 400, bonuses: {attack: 50}, strikes_as: [magic], armor: [chain_shirt], weapons: [longsword]}
    runt: {extends: stalwart, size: small, hp: 14, base_saves: {ref: 0}}
    hardy_runt: {extends: runt, hp: 90}
    hulk: {extends: brawler, size: large}
    slayer: {extends: brawler, bonuses: {attack: 50, damage: 40}, strikes_as: [magic, good, cold_iron]}
    wrestler:
      extends: stalwart
      feats: [improved_grapple]
      bonuses: {attack: 50, grapple: 60}
      actions: {grapple: {base: 500}}
    headsman: {extends: brawler, feats: [improved_sunder], bonuses: {attack: 50, damage: 15}, actions: {sunder: {base: 500}}}
    mauler: {type: animal, hit_dice: 2d8, hp: 400, bonuses: {attack: 50}, natural_weapons: {bite: {damage: 1d8}}}
    # Magic and fear are wasted on it, which leaves weapons.
    stalwart:
      hit_dice: 30d8
      hp: 2000
      base_saves: {fort: 40, ref: 40, will: 40}
      spell_resistance: 99
      immunities: [mind_affecting, breath, gaze, gas]
      armor: [chain_shirt]
      weapons: [club]
    deadly_stalwart: {extends: stalwart, bonuses: {attack: 50, damage: 30}, strikes_as: [good, cold_iron]}
    dead_stalwart: {extends: stalwart, type: undead}
    thick_hide: {extends: stalwart, damage_reduction: {amount: 5}}
    eel: {extends: stalwart, bonuses: {grapple: 60}}
    ironclad: {extends: stalwart, natural_armor: 30}
    sprite: {extends: stalwart, size: tiny, reach: 5, bonuses: {damage: -5}, base_saves: {ref: 0}}
    fiery_headsman: {extends: headsman, weapons: [longsword: {extra_damage: {fire: 1d6}}]}
    peasant: {hit_dice: 2d8, hp: 60, abilities: {wis: 3}, archetype: idle}
    beast: {type: animal, hit_dice: 2d8, hp: 60, abilities: {int: 2}, natural_weapons: {bite: {damage: 1d8}}}
    shrub: {extends: beast, type: plant}
    corpse: {extends: beast, type: undead, tags: [evil], abilities: {con: none}}
    fiend: {extends: soldier, type: outsider, tags: [evil, chaotic, extraplanar]}
    angel: {extends: soldier, type: outsider, tags: [good, lawful, extraplanar]}
    lurker: {extends: brawler, switches: [invisible]}
    harrier: {extends: brawler, fly: 60, switches: [hovers]}
    mage:
      hit_dice: 2d4
      hp: 60
      caster: {level: 5, ability: int, arcane: true}
      abilities: {int: 16}
      spells: {five_energies: 9}
    sandman: {hit_dice: 2d4, hp: 60, caster: {level: 2, ability: int}, abilities: {int: 16}, spells: {sleep: 3}}
  spells:
    fever: {level: 1, tags: [disease], affects: target, range: close, effects: [condition: nauseated]}
    five_energies:
      level: 1
      affects: target
      range: medium
      effects:
        - {damage: 1d4, type: acid}
        - {damage: 1d4, type: cold}
        - {damage: 1d4, type: electricity}
        - {damage: 1d4, type: fire}
        - {damage: 1d4, type: sonic}

# Each creature fights this once. LEVEL is its challenge rating. The seer can hurt anything, so that there is an end.
against_its_match:
  scenario:
    max_rounds: 100
    creatures:
      champion:
        hit_dice: LEVELd10
        hp: LEVEL5
        base_attack: LEVEL
        abilities: {str: 16}
        strikes_as: [magic]
        armor: [chain_shirt]
        weapons: [longsword, longbow]
      seer:
        hit_dice: LEVELd4
        hp: LEVEL0
        senses: {true_seeing: 200}
        specials: [smiting_word]
    specials:
      smiting_word: {affects: target, range: 200, effects: [{damage: LEVELd4, type: divine}]}
    sides:
      subject: [{creature: SUBJECT, at: [1, 1]}]
      party: [{creature: champion, at: [14, 5]}, {creature: seer, at: [17, 6]}]

# A spell or special is tried in the situations that are `for` it, or else in turn in those that have no `for`.
situations:
  at_the_start:
    scenario:
      sides:
        subject:
          - {creature: SUBJECT, at: [1, 1]}
          - {creature: soldier, at: [1, 9], hp: 20}
          - {creature: beast, at: [2, 9]}
          - {creature: archer, at: [0, 9]}
        foes: [{creature: soldier, count: 3, at: [18, 6]}, {creature: mage, at: [21, 6]}]
  beset:
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: brawler, count: 3, at: [10, 4]}]
  in_a_menagerie:
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes:
          - {creature: corpse, count: 2, at: [13, 4]}
          - {creature: beast, at: [13, 6]}
          - {creature: shrub, at: [14, 6]}
          - {creature: fiend, at: [14, 4]}
          - {creature: angel, at: [14, 5]}
  under_fire:
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: mage, count: 2, at: [14, 5], spells: [haste, mage_armor]}]

  # Situations for particular names. One without SUBJECT has creatures whose own `actions` or gear bring the use about.
  against_the_unseen:
    for: [invisibility_purge, see_invisibility, true_seeing]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: soldier, at: [5, 3]}]
        foes: [{creature: lurker, count: 2, at: [6, 3]}]
  far_from_the_displaced:
    for: [avoral_true_seeing]
    scenario:
      map: 220x6
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: brawler, count: 2, at: [215, 3], spells: [displacement]}]
  beside_the_afflicted:
    for: [remove_blindness_deafness, remove_curse, remove_paralysis, stone_to_flesh]
    scenario:
      sides:
        subject:
          - {creature: SUBJECT, at: [1, 1]}
          - {creature: soldier, at: [2, 1], conditions: [blinded, paralyzed]}
          - {creature: soldier, at: [1, 2], spells: [bestow_curse, contagion]}
          - {creature: soldier, at: [2, 2], conditions: [petrified]}
        foes: [{creature: soldier, count: 2, at: [20, 8]}]
  against_animals:
    for: [calm_animals, charm_reptiles, unnatural_aura]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: monitor_lizard, count: 2, at: [9, 4]}, {creature: beast, at: [9, 6]}]
  against_fire:
    for: [drench, quench]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: soldier, at: [2, 1], conditions: [alight]}]
        foes: [{creature: medium_fire_elemental, count: 2, at: [14, 6]}]
  under_arrows:
    for: [darkmantle_darkness, fog_cloud, obscuring_mist, sleet_storm, wind_wall]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: archer, count: 4, at: [22, 10]}]
  as_a_warrior:
    for: [holy_sword, polymorph]
    scenario:
      creatures:
        veteran: {hit_dice: 12d8, hp: 90, base_attack: 8, weapons: [longsword]}
        caster: {extends: veteran, caster: {level: 12, ability: wis}, abilities: {wis: 18}}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: veteran, at: [2, 1]}]
        foes: [{creature: veteran, count: 2, at: [20, 8]}]
  in_the_mud:
    for: [transmute_mud_to_rock]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: soldier, count: 3, at: [14, 6], conditions: [in_mud]}]
  in_a_hurt_crowd:
    for: [formian_workers_cure]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: formian_worker, count: 8, at: [2, 3], hp: 2}]
        foes: [{creature: soldier, at: [22, 12]}]
  in_company:
    for: [barghest_change_shape, dance_of_ruin, formian_hive_guard, hound_archon_change_shape, shocker_lethal_shock]
    scenario:
      sides:
        subject:
          - {creature: SUBJECT, at: [8, 6]}
          - {creature: SUBJECT, at: [10, 6]}
          - {creature: SUBJECT, at: [8, 8]}
          - {creature: SUBJECT, at: [10, 8]}
        foes: [{creature: brawler, at: [20, 6]}]
  in_a_costly_dance:
    for: [broken_dance]
    scenario:
      sides:
        subject:
          - {creature: SUBJECT, at: [8, 6], hp: 20}
          - {creature: SUBJECT, at: [10, 6], hp: 20}
          - {creature: SUBJECT, at: [8, 8], hp: 20}
          - {creature: SUBJECT, at: [10, 8], hp: 20}
        foes: [{creature: slayer, at: [22, 6]}]
  out_of_its_element:
    for:
      [echolocation, mephit_healing, sunlight_powerlessness,
       sunlight_vulnerability]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], conditions: [in_sunlight, in_daylight, deafened, in_its_element]}]
        foes: [{creature: soldier, at: [10, 4]}]
  against_the_evil:
    for: [celestial_smite, holy_hit, smite_evil]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: fiend, count: 4, at: [6, 3]}]
  against_the_good:
    for: [fiendish_smite, jarl_smite_good]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: angel, count: 4, at: [6, 3]}]
  against_the_dead:
    for: [greater_turning, ravid_lash, rebuke_undead, turn_undead]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: corpse, count: 6, at: [8, 4]}]
  against_the_small:
    for: [crush, tail_sweep]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: runt, count: 16, at: [10, 6]}]
  against_the_large:
    for: [grab_large]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: hulk, at: [4, 2]}]
  bitten:
    for: [babau_slime, burning_body, frost_worm_cold]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: mauler, count: 2, at: [6, 3]}]
  held:
    for: [abundant_step, archon_teleport, efreeti_heat]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: wrestler, at: [3, 2]}]
  slain:
    for: [death_throes, defensive_roll, frost_worm_throes]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], hp: 20}]
        foes: [{creature: slayer, count: 3, at: [6, 3]}]
  cut_at:
    for: [lose_head, lose_tentacle, regrow_heads]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: headsman, count: 2, at: [6, 3]}]
  in_a_long_duel:
    for:
      [balor_vorpal_sword, cloaker_bite, cloaker_engulf, cloaker_wrap, derro_poison, devourer_trap_essence,
       dissolve_held_armor, entangling_whip, horned_devil_stun, kraken_grip, nightcrawler_gizzard, quivering_palm,
       roper_latch, roper_weakness, stirge_attach, succubus_embrace]
    scenario:
      max_rounds: 20
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: stalwart, at: [7, 3]}]
  under_rocks:
    for: [rock_catching]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: hill_giant, count: 2, at: [20, 10], archetype: skirmisher}]
  against_a_flier:
    for: [air_mastery]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: harrier, count: 2, at: [6, 3], height: 10}]
  desperate:
    for:
      [couatl_jaunt, empty_body, ghaele_alternate_form, nightmare_etherealness, quasit_alternate_form,
       vampire_gaseous_form, wisp_invisibility]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], hp: 3}, {creature: soldier, at: [12, 6]}]
        foes: [{creature: stalwart, count: 2, at: [21, 10]}]
  against_a_chain:
    for: [chain_devil_seize_chain]
    scenario:
      creatures: {chainman: {hit_dice: 2d8, hp: 200, weapons: [spiked_chain]}}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: chainman, at: [5, 3]}]
  against_the_blurred:
    for: [faerie_fire]
    scenario:
      sides:
        subject: [{creature: drow_warrior, at: [1, 1]}, {creature: soldier, count: 2, at: [5, 3]}]
        foes: [{creature: soldier, count: 2, at: [16, 6], spells: [displacement]}]
  against_drow:
    for: [daylight]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: drow_warrior, count: 4, at: [9, 4]}]
  beside_the_sick:
    for: [remove_disease]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: soldier, at: [2, 1], spells: [fever]}]
        foes: [{creature: soldier, count: 2, at: [20, 8]}]
  before_celestials:
    for: [align_weapon]
    scenario:
      map: 60x10
      sides:
        subject: [{creature: marilith, at: [1, 1]}, {creature: archer, at: [3, 1]}]
        foes: [{creature: angel, count: 2, at: [58, 4]}]
  at_a_distance:
    for: [cloaker_unnerve]
    scenario:
      sides:
        subject: [{creature: SUBJECT, count: 2, at: [1, 1]}]
        foes: [{creature: archer, count: 2, at: [12, 6]}]
  with_a_friend:
    for: [cyclone_sweep, nymph_veil]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: soldier, at: [1, 5]}]
        foes: [{creature: soldier, count: 2, at: [12, 6]}]
  against_a_few_small:
    for: [barbed_devil_impale, salamander_coil]
    scenario:
      max_rounds: 10
      creatures:
        small_stalwart: {size: small, hit_dice: 2d8, hp: 400, spell_resistance: 99, immunities: [fire], weapons: [club]}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: small_stalwart, count: 3, at: [8, 4]}]
  worn_down:
    for: [hive_mind]
    scenario:
      creatures:
        burner: {hit_dice: 8d4, hp: 60, caster: {level: 5, ability: int}, abilities: {int: 16}, spells: {lightning_bolt: 5}}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], hp: 24}]
        foes: [{creature: burner, count: 2, at: [14, 3]}]
  cut_at_with_fire:
    for: [regrow_scorched_heads]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: fiery_headsman, count: 2, at: [6, 3]}]
  against_the_frail:
    for: [chaos_beast_spawn, shadow_kill, succubus_kiss, vargouille_dread, weasel_gnaw]
    scenario:
      max_rounds: 12
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: peasant, count: 2, at: [7, 3]}]
  against_a_small_thick_hide:
    for: [rast_blood_drain]
    scenario:
      creatures:
        tortoise: {size: small, hit_dice: 2d8, hp: 200, damage_reduction: {amount: 5}, immunities: [gaze], weapons: [club]}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: tortoise, at: [7, 3]}]
  against_thick_hide:
    for: [cloaker_lash]
    scenario:
      max_rounds: 10
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: thick_hide, count: 2, at: [7, 3]}]
  against_the_slippery:
    for: [kraken_let_go]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: eel, at: [7, 3]}]
  against_heavy_armor:
    for: [death_touch, delver_touch]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: ironclad, at: [7, 3], hp: 30}]
  against_a_dead_stalwart:
    for: [astral_deva_disruption, solar_destroying_arrow]
    scenario:
      map: 60x10
      max_rounds: 20
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: dead_stalwart, at: [55, 3]}]
  from_afar:
    for: [jarl_bloodroot, solar_slaying_arrow]
    scenario:
      map: 60x10
      max_rounds: 20
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: stalwart, at: [55, 3]}]
  against_giants:
    for: [cloud_giant_heavy_rocks]
    scenario:
      map: 60x10
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: hill_giant, count: 2, at: [55, 3]}]
  under_a_low_roof:
    for: [astral_deva_stun]
    scenario:
      max_rounds: 10
      rules: {ceiling: 5}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: stalwart, at: [5, 2]}]
  from_the_air:
    for: [wyvern_sting]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], height: 5}]
        foes: [{creature: peasant, count: 2, at: [3, 1]}]
  in_a_whirlwind:
    for: [djinni_eject, whirlwind_release]
    scenario:
      sides:
        subject: [{creature: djinni, at: [4, 6], hp: 20}, {creature: large_air_elemental, at: [16, 6], hp: 28}]
        foes: [{creature: sprite, count: 5, at: [3, 6]}, {creature: sprite, count: 5, at: [15, 6]}]
  over_the_small:
    for: [keep_crushing]
    scenario:
      max_rounds: 8
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: hardy_runt, count: 9, at: [10, 6]}]
  against_the_warded:
    for: [vampire_blood_drain]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], hp: 14}]
        foes: [{creature: peasant, at: [3, 1], spells: [death_ward, mind_blank]}]
  against_a_hardy_foe:
    for: [pixie_sleep]
    scenario:
      max_rounds: 10
      creatures: {hardy: {hit_dice: 2d8, hp: 200, spell_resistance: 99, weapons: [club]}}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: hardy, at: [7, 3]}]
  among_the_small:
    for: [snatch_release]
    scenario:
      creatures: {small_brawler: {size: small, hit_dice: 2d8, hp: 400, bonuses: {attack: 50}, weapons: [longsword]}}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: small_brawler, count: 6, at: [8, 4]}]
  disarmed:
    for: [bearded_devil_beard, werewolf_lord_form]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], conditions: [stunned: {rounds: 1}]}]
        foes: [{creature: stalwart, at: [3, 2]}]
  to_the_death:
    for: [balor_lets_go]
    scenario:
      max_rounds: 10
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], hp: 150}]
        foes: [{creature: deadly_stalwart, at: [5, 2]}]
  those_who_slip_away:
    for: [ethereal_jaunt, etherealness, gaseous_form, levitate]
    scenario:
      sides:
        subject:
          - {creature: janni, at: [1, 1], hp: 3}
          - {creature: night_hag, at: [1, 4], hp: 3}
          - {creature: djinni, at: [1, 7], hp: 3}
          - {creature: drider, at: [1, 11], hp: 15}
          - {creature: soldier, at: [12, 6]}
        foes: [{creature: stalwart, count: 2, at: [21, 10]}]
  left_alone:
    for: [end_jaunt]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], conditions: [jaunting]}, {creature: soldier, at: [12, 6], hp: 1}]
        foes: [{creature: slayer, at: [14, 6]}]
  surrounded:
    for: [whirlwind_debris, whirlwind_sweep]
    scenario:
      max_rounds: 8
      sides:
        subject: [{creature: SUBJECT, at: [10, 6], hp: 8}]
        foes: [{creature: sprite, count: 5, at: [8, 6]}]
  mobbed:
    for: [whirlwind_buffet, whirlwind_entered, whirlwind_lift, whirlwind_touched]
    scenario:
      max_rounds: 8
      creatures:
        # It has no reach, so it must enter a foe's space to bite.
        gnat: {size: tiny, hit_dice: 2d8, hp: 400, fly: 30, bonuses: {attack: 50}, natural_weapons: {bite: {damage: 1}}}
        biter: {extends: gnat, size: small, natural_weapons: {bite: {damage: 1d8}}}
      sides:
        subject: [{creature: large_air_elemental, at: [10, 6]}]
        foes: [{creature: biter, count: 6, at: [9, 6]}, {creature: gnat, count: 4, at: [20, 6]}]
  under_a_hex:
    for: [allip_madness, tarrasque_carapace]
    scenario:
      creatures:
        hexer:
          hit_dice: 2d8
          hp: 200
          immunities: [fear]
          specials: [hex_ray]
          actions: {hex: {do: use_special, using: hex_ray, base: 30}}
          spell_like: {caster_level: 9, at_will: [command_undead]}
      specials: {hex_ray: {affects: ray, range: 200, effects: [{damage: 6d6, type: sonic}]}}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: hexer, count: 2, at: [14, 6]}]
  beside_its_master:
    for: [homunculus_bond]
    scenario:
      creatures:
        master: {hit_dice: 2d8, hp: 200, tags: [homunculus_master]}
        sniper: {hit_dice: 2d8, hp: 60, base_attack: 10, weapons: [longbow]}
      sides:
        subject: [{creature: SUBJECT, at: [5, 1], hp: 1}, {creature: master, at: [1, 1]}]
        foes: [{creature: sniper, count: 2, at: [12, 3]}]
  knocked_from_the_air:
    for: [silver_dragon_feather_fall, silver_dragon_second_feather_fall]
    scenario:
      max_rounds: 8
      creatures:
        storm:
          hit_dice: 9d8
          hp: 900
          fly: 30
          switches: [hovers]
          spell_resistance: 99
          immunities: [breath, fear]
          specials: [downdraft]
          actions: {improvise: null, approach: null}
      specials: {downdraft: {affects: target, range: 200, only: airborne, effects: [damage: 10, condition: prone]}}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], height: 30}]
        foes: [{creature: storm, at: [14, 6], height: 40}]
  against_demons_and_devils:
    for: [harpy_archer_cold_iron_arrow, harpy_archer_silver_arrow]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: dretch, at: [14, 4]}, {creature: lemure, at: [14, 8]}]
  with_other_weapons:
    for: [awesome_strike, holy_burden, thundering, thundering_x3, thundering_x4]
    scenario:
      max_rounds: 20
      creatures:
        post: {size: small, hit_dice: 2d8, hp: 9000, base_saves: {fort: 40}, archetype: idle}
        swordsman:
          hit_dice: 20d8
          base_attack: 20
          tags: [evil]
          weapons: [longsword: {enhancement: 1, properties: [thundering, holy]}]
        axeman: {hit_dice: 20d8, base_attack: 20, weapons: [greataxe: {enhancement: 1, properties: [thundering]}]}
        reaper: {hit_dice: 20d8, base_attack: 20, weapons: [scythe: {enhancement: 1, properties: [thundering]}]}
        ogre_bully: {extends: ogre, abilities: {str: 25}, feats: [awesome_blow]}
      sides:
        subject:
          - {creature: swordsman, at: [1, 1]}
          - {creature: axeman, at: [1, 3]}
          - {creature: reaper, at: [1, 5]}
          - {creature: ogre_bully, at: [1, 8]}
        foes: [{creature: post, at: [4, 4]}]
  before_a_host_of_the_dead:
    for: [consecrate]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: soldier, count: 3, at: [2, 6]}]
        foes: [{creature: corpse, count: 9, at: [15, 6]}]
  leading_the_dead:
    for: [desecrate]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: corpse, count: 9, at: [4, 5]}]
        foes: [{creature: soldier, count: 6, at: [21, 10]}]
  against_the_blinking:
    for: [dimensional_anchor]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: soldier, count: 2, at: [5, 3]}]
        foes: [{creature: brawler, at: [16, 6], spells: [blink]}]
  before_a_sleep_spell:
    for: [lullaby]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: sandman, at: [1, 3]}]
        foes: [{creature: soldier, count: 6, at: [21, 10]}]
  with_a_bow_against_swords:
    for: [overland_flight]
    scenario:
      creatures:
        caster: {hit_dice: 9d4, hp: 40, base_attack: 6, abilities: {int: 20}, caster: {level: 9, ability: int}, weapons: [longbow]}
        soldier: {hit_dice: 9d8, hp: 90, base_attack: 9, abilities: {str: 18}, weapons: [greatsword]}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: soldier, count: 2, at: [21, 10]}]
  beside_the_frightened:
    for: [remove_fear]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: soldier, count: 3, at: [3, 3], conditions: [frightened]}]
        foes: [{creature: soldier, count: 3, at: [20, 8]}]
  before_many_light_blows:
    for: [statue]
    scenario:
      map: 60x10
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}, {creature: soldier, at: [2, 1]}]
        foes: [{creature: soldier, count: 6, at: [40, 4]}]
  hurt_before_a_file:
    for: [ankheg_spit]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], hp: 13}]
        foes: [{creature: soldier, at: [6, 1]}, {creature: soldier, at: [7, 1]}, {creature: soldier, at: [8, 1]}]
  across_a_plain:
    for: [cheetah_sprint]
    scenario:
      map: 60x10
      sides:
        subject: [{creature: SUBJECT, at: [1, 4]}]
        foes: [{creature: archer, at: [55, 4]}]
  held_with_no_way_out:
    for: [flaming_body]
    scenario:
      rules: {ceiling: 5}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], spells: [dimensional_anchor]}]
        foes: [{creature: wrestler, count: 2, at: [3, 2]}]
  against_a_deadly_sword:
    for: [nightwalker_crush_item]
    scenario:
      max_rounds: 12
      creatures:
        paragon:
          hit_dice: 16d10
          hp: 600
          spell_resistance: 99
          base_attack: 16
          abilities: {str: 20}
          base_saves: {fort: 10, ref: 10, will: 15}
          bonuses: {ac: 15}
          strikes_as: [silver]
          armor: [full_plate: {enhancement: 5}]
          weapons: [longsword: {enhancement: 5, properties: [holy]}]
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: paragon, at: [6, 2], spells: [death_ward, mind_blank]}]
  against_a_swordsman:
    for: [shocker_stunning_shock]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: soldier, at: [5, 2]}]
  cornered_and_bleeding:
    for: [squid_jet]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [8, 6], hp: 3}]
        foes: [{creature: soldier, at: [7, 6]}]
  as_a_true_believer:
    for: [blasphemy, dictum, holy_word, word_of_chaos]
    scenario:
      creatures:
        # A word strikes its own speaker too, unless that has the word's alignment.
        caster: {hit_dice: 1d4, hp: 120, tags: [good, evil, lawful, chaotic], abilities: {wis: 24}, caster: {level: 17, ability: wis}}
        soldier: {hit_dice: 2d8, hp: 60, weapons: [longsword]}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: soldier, count: 3, at: [10, 4]}]
  before_vermin:
    for: [repel_vermin]
    scenario:
      sides:
        subject: [{creature: SUBJECT, at: [1, 1]}]
        foes: [{creature: large_monstrous_scorpion, count: 3, at: [20, 8]}]
  against_the_unshaken:
    for: [androsphinx_shock_wave]
    scenario:
      map: 14x12
      max_rounds: 10
      creatures: {unshaken: {hit_dice: 9d8, hp: 400, abilities: {str: 12}, immunities: [fear, paralysis], weapons: [longsword]}}
      sides:
        subject: [{creature: SUBJECT, at: [1, 1], conditions: [roared_twice]}]
        foes: [{creature: unshaken, count: 9, at: [11, 8]}]
