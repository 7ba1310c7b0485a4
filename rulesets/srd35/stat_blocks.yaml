# Open Game Content: see LICENSE.md.
#
# What the words of a stat block mean to `skirmish import`. docs/import.md explains the keys.
rules:
  stat_blocks:
    description: What the words of a stat block mean to `skirmish import`.
    archetypes: {without_intelligence: mindless, dragon: dragon}
    # For `hp 40 (5 HD)`. Any other type has d8.
    hit_dice: {construct: 10, dragon: 12, fey: 6, magical_beast: 10, ooze: 10, undead: 12}

    # Case, spaces, hyphens and a plural's `s` never matter.
    spellings:
      hooves: hoof
      tail: tail_slap
      mace: heavy_mace
      chain: spiked_chain
      boulder: rock
      mighty composite longbow: composite_longbow
      mighty composite shortbow: composite_shortbow
      light shield: light_wooden_shield
      heavy shield: heavy_wooden_shield
      small shield: light_wooden_shield
      large shield: heavy_wooden_shield
      plate: full_plate
      banded: banded_mail
      splint: splint_mail
      scale: scale_mail
      petrification: petrifying_bite
      shortsword: short_sword
      inspire courage: bardic_music
      adp: adept
      ari: aristocrat
      bbn: barbarian
      brd: bard
      clr: cleric
      com: commoner
      drd: druid
      exp: expert
      ftr: fighter
      mnk: monk
      pal: paladin
      rgr: ranger
      rog: rogue
      sor: sorcerer
      war: warrior
      wiz: wizard
      empowered: empower_spell
      enlarged: enlarge_spell
      extended: extend_spell
      heightened: heighten_spell
      maximized: maximize_spell
      quickened: quicken_spell
      silent: silent_spell
      silenced: silent_spell
      still: still_spell
      stilled: still_spell
      widened: widen_spell

    # The words around the name of a weapon or armor.
    qualities:
      (armor|armour|barding|primary): {}
      # The printed dice are already those of its size.
      (fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal): {}
      (masterwork|mwk): {masterwork: true}
      adamantine: {tags: [adamantine]}
      cold iron: {tags: [cold_iron]}
      "[alchemical ](silver|silvered)": {tags: [silver]}
      flaming: {extra_damage: {fire: 1d6}}
      frost: {extra_damage: {cold: 1d6}}
      shock: {extra_damage: {electricity: 1d6}}

    # What can follow `immunity to`, besides the types of damage.
    immunities:
      ability damage: [ability_damage]
      blindness: [blinded]
      charm: [charm]
      charm effects: [charm]
      compulsion: [compulsion]
      critical hits: [critical_hits]
      death effects: [death]
      disease: [disease]
      energy drain: [negative_levels]
      fatigue: [fatigued]
      fear: [fear]
      gaze attacks: [gaze]
      mind-affecting effects: [mind_affecting, fear]
      nonlethal damage: [nonlethal]
      paralysis: [paralysis, paralyzed]
      petrification: [petrification, petrified]
      poison: [poison]
      magic sleep: [sleep]
      magic sleep effects: [sleep]
      mind-affecting: [mind_affecting, fear]
      polymorph: [polymorph]
      sleep: [sleep]
      sleep effects: [sleep]
      stunning: [stunned]

    # The entries of the table.
    phrases:
      # Its printed figures have these already.
      (superior two-weapon|multiweapon) fighting: {}
      (oversize|oversized) weapon: {}
      (augmented critical|fiery bite|flight|unearthly grace|dark blessing|resilient): {}
      (divine grace|ac bonus|flurry of blows|unarmed strike|fast movement): {}
      (epic (fortitude|reflexes|will|prowess|toughness)|armor skin|superior initiative) [<words>]: {}
      great (strength|dexterity|constitution|intelligence|wisdom|charisma) [<words>]: {}
      epic weapon (focus|specialization) <words>: {}
      improved natural armor [<number>]: {}
      improved natural (attack|weapon) <words>: {}
      "[<word> ]weapon proficiency [<words>]": {}
      weapon finesse <words>: {}
      (armor|shield) proficiency [<words>]: {}

      (perfect|good) maneuverability: {switches: [hovers]}
      (average|poor|clumsy) maneuverability: {}
      blindsight <number> (ft|feet): {senses: {blindsight: <number>}}
      blindsense <number> (ft|feet): {senses: {blindsense: <number>}}
      tremorsense <number> (ft|feet): {senses: {tremorsense: <number>}}
      scent: {senses: {scent: 30}}
      incorporeal traits: {tags: [incorporeal], specials: [incorporeal]}
      swarm traits: {specials: [swarm_traits], unless: {hive mind: {immunities: [targeted]}}}
      swarm attack <dice>:
        specials: {swarm_attack: {effects: [{damage: <dice>, physical: true}]}}
        needs: [swarm traits]
      distraction: {specials: [distraction]}
      half damage from slashing and piercing: {halves: [slashing, piercing]}
      (immune|immunity) to weapon damage: {immunities: [weapon]}

      fast healing <number>: {fast_healing: <number>}
      (spell resistance|sr) <number>: {spell_resistance: <number>}
      sneak attack +<dice>: {sneak_attack: <dice>}
      +<number> turn resistance: {bonuses: [{turn_resistance: <number>, type: racial}]}
      turn resistance +<number>: {bonuses: [{turn_resistance: <number>, type: racial}]}
      single actions only: {switches: [single_action]}
      mindless: {immunities: [mind_affecting, fear]}
      all-around vision: {switches: [unflankable]}
      natural cunning: {immunities: [flat_footed]}
      can't be tripped: {immunities: [trip]}
      rage <number>/day: {specials: [rage]}
      air mastery: {specials: [air_mastery]}
      earth mastery: {specials: [earth_mastery]}
      water mastery: {specials: [water_mastery]}
      miss chance <number>%: {concealment: <number>%}
      magic strike: {strikes_as: [magic]}
      aligned strike <word> <word2>: {strikes_as: [<word>, <word2>]}
      aligned strike <word>: {strikes_as: [<word>]}
      (divine health|purity of body): {immunities: [disease]}
      still mind: {bonuses: [{saves: 2, against: enchantment, name: still mind}]}
      +<number> [on saves] (against|vs) <word>s: {bonuses: [{saves: <number>, type: racial, against: <word>}]}
      +<number> [on saves] (against|vs) <word>: {bonuses: [{saves: <number>, type: racial, against: <word>}]}
      stability: {bonuses: [{stability: 4, name: dwarf}]}
      drench: {specials: [drench]}
      unnatural aura: {specials: [unnatural_aura]}
      sunlight powerlessness: {specials: [sunlight_powerlessness]}
      (demon|tanar'ri) traits: {specials: [demon_traits]}
      pounce: {specials: [pounce]}
      trip: {specials: [trip]}
      improved grab: {specials: [improved_grab]}
      constrict <dice>:
        includes_strength: true
        specials: {constrict: {effects: [{damage: <dice>, strength: 1, type: bludgeoning, physical: true}]}}
      constrict <dice> plus <dice2> <word>:
        includes_strength: true
        specials:
          constrict:
            effects:
              - {damage: <dice>, strength: 1, type: bludgeoning, physical: true}
              - {damage: <dice2>, type: <word>}
      rend <dice>:
        includes_strength: true
        specials: {rend: {effects: [{damage: <dice>, strength: 1.5, type: slashing, physical: true}]}}
      trample <dice>:
        includes_strength: true
        only_smaller: true
        specials: {trample: {effects: [{damage: <dice>, strength: 1.5, type: bludgeoning, physical: true}]}}
      powerful charge <dice>: {attacks: {first_natural: {charge_damage: <dice>}}}
      <dice> <ability> [damage]:
        specials: {ability_damage: {effects: [ability_damage: {<ability>: <dice>}]}}
      <dice> <ability> drain:
        specials: {ability_damage: {effects: [ability_damage: {<ability>: <dice>}]}}
        caveat: it is taken as damage with no save

      # What a race gives that no printed total has.
      (human|orc|half-orc) traits: {}
      "[half-]elf traits": {immunities: [sleep], bonuses: [{saves: 2, type: racial, against: enchantment}]}
      halfling traits: {bonuses: [{saves: 2, type: morale, against: fear}]}
      dwarf traits:
        bonuses:
          - {saves: 2, type: racial, against: poison}
          - {saves: 2, type: racial, against: spell}
          - {attack: 1, type: racial, against: orc}
          - {attack: 1, type: racial, against: goblinoid}
          - {ac: 4, type: dodge, against: giant}
          - {stability: 4, name: dwarf}
      gnome traits:
        bonuses:
          - {saves: 2, type: racial, against: illusion}
          - {attack: 1, type: racial, against: kobold}
          - {attack: 1, type: racial, against: goblinoid}
          - {ac: 4, type: dodge, against: giant}

      # What a cleric can cast in place of a prepared spell, and the granted powers of domains.
      good cleric spells:
        converts_to: [cure_minor_wounds, cure_light_wounds, cure_moderate_wounds, cure_serious_wounds, cure_critical_wounds]
      evil cleric spells:
        converts_to:
          [inflict_minor_wounds, inflict_light_wounds, inflict_moderate_wounds, inflict_serious_wounds, inflict_critical_wounds]
      chaos domain at level <number>: {stronger_spells: [chaotic]}
      evil domain at level <number>: {stronger_spells: [evil]}
      good domain at level <number>: {stronger_spells: [good]}
      law domain at level <number>: {stronger_spells: [lawful]}
      healing domain at level <number>: {stronger_spells: [healing]}
      death domain at level <number>: {specials: [death_touch: {caster_level: <number>}]}
      destruction domain at level <number>: {specials: [destructive_smite: {caster_level: <number>}]}
      luck domain at level <number>: {specials: [good_fortune]}
      protection domain at level <number>: {specials: [protective_ward: {caster_level: <number>}]}
      strength domain at level <number>: {specials: [feat_of_strength: {caster_level: <number>}]}
      travel domain at level <number>: {specials: [travelers_freedom]}
      # Its feats are printed.
      war domain at level <number>: {}

      # The table does not say enough of these.
      regeneration <number>:
        regeneration: {amount: <number>, except: [fire, acid]}
        caveat: fire and acid stand in for what gets past it
      immunity to magic:
        specials: [magic_immunity]
        caveat: not even the spells that its text names get through
      breath weapon: {caveat: it needs its area and dice and DC}
      powerful charge: {caveat: it needs its dice}
      trample: {only_smaller: true, missing: [trample (it needs its dice)]}
      rake <dice>: {added_attacks: {rake: {damage: <dice>}}, caveat: it needs its attack bonus}
      smite evil [<number>/day]: {specials: [smite_evil], caveat: it has the figures of a paladin}
      rock throwing: {caveat: increments of 120 ft. stand in for its range}

      # The ruleset has only a part of this, whatever its text says.
      rock catching:
        specials: [rock_catching]
        missing: [rock catching (every rock has the DC of a Small one)]

      # Subtypes. One that has no phrase, and is not harmless, is missing.
      fire subtype: {immunities: [fire], vulnerabilities: [cold]}
      cold subtype: {immunities: [cold], vulnerabilities: [fire]}
      chaotic subtype: {attacks: {every: {tags: [chaotic]}}}
      evil subtype: {attacks: {every: {tags: [evil]}}}
      good subtype: {attacks: {every: {tags: [good]}}}
      lawful subtype: {attacks: {every: {tags: [lawful]}}}
      incorporeal subtype: {specials: [incorporeal]}
      swarm subtype:
        specials: [swarm_traits, distraction]
        unless: {hive mind: {immunities: [targeted]}}
      tiny swarm subtype: {halves: [slashing, piercing]}
      (fine|diminutive) swarm subtype:
        unless: {half damage from slashing and piercing: {immunities: [weapon]}}
      angel subtype: {needs: [protective aura]}
      archon subtype: {needs: [aura of menace, magic circle against evil, teleport]}
      # These are tags and no more.
      (air|aquatic|earth|water|extraplanar|native|shapechanger|augmented [<words>]) subtype: {}
      (human|dwarf|elf|gnoll|gnome|goblinoid|halfling|orc|reptilian|<word>folk) subtype: {}
      humanoid with <word> subtype: {}

      # Absent scores.
      (construct|ooze|plant|undead|vermin) with no int score: {}
      (construct|undead) with no con score: {}
      <words> with no int score: {immunities: [mind_affecting, fear]}

      # What goes without saying.
      rock attack: {needs: [rock throwing]}
      bolas attack: {specials: [bolas_trip]}
      named <words> hydra: {missing: [heads that can be severed and grow back]}
      hoof attack: &many_legs {bonuses: [{stability: 4, name: many legs}]}
      named [dire|giant|riding|winter] (badger|boar|cat|dog|hyena|rat|weasel|wolf|wolverine|worg) [skeleton|zombie]: *many_legs
      named [dire|black|brown|polar] (bear|cheetah|leopard|lion|tiger) [skeleton|zombie]: *many_legs
      named [giant|monitor] (basilisk|bison|camel|crocodile|donkey|elephant|lizard|rhinoceros): *many_legs
      named [giant|monstrous] (ant|[<word> ]beetle|centipede|scorpion|spider): *many_legs

    # The text below the table, by the ability that it is about.
    sentences:
      any:
        (the|this) save dc is <ability>-based [and includes a +<number> racial (bonus|adjustment)]:
          save_ability: <ability>
        # The printed total has it.
        <creature> has a +<number> racial bonus on grapple checks: {}
        # So has its attack row.
        (a|the) [<word> ]swarm deals <dice> points of damage to any creature whose space it occupies at the end of its move: {}

      poison:
        "[injury,] [fortitude|fort] dc <number>, <dice> <ability>/<dice2> <ability2>":
          specials:
            poison:
              save: {dc: <number>}
              effects:
                - ability_damage: {<ability>: <dice>}
                - {ability_damage: {<ability2>: <dice2>}, after: 10}
        "[injury,] [fortitude|fort] dc <number>, initial damage <dice> <ability>, secondary damage <dice2> <ability2>":
          specials:
            poison:
              save: {dc: <number>}
              effects:
                - ability_damage: {<ability>: <dice>}
                - {ability_damage: {<ability2>: <dice2>}, after: 10}
        "[injury,] [fortitude|fort] dc <number>, initial and secondary damage <dice> <ability>":
          specials:
            poison:
              save: {dc: <number>}
              effects:
                - ability_damage: {<ability>: <dice>}
                - {ability_damage: {<ability>: <dice>}, after: 10}
        "[injury,] [fortitude|fort] dc <number>, initial damage <dice> <ability>, secondary damage death":
          specials:
            poison:
              save: {dc: <number>}
              effects: [ability_damage: {<ability>: <dice>}, {condition: dead, after: 10}]
      breath weapon:
        "<number>-(foot|ft) <word> [of <words>], [once] every <dice> rounds, [damage] <dice2> <word2>, (reflex|ref) [half] dc <number2> [half]":
          specials:
            breath_weapon:
              tags: [breath, <word2>]
              affects: {cone: null, <word>: <number>}
              recharge: <dice>
              save: {dc: <number2>}
              effects: [{damage: <dice2>, type: <word2>}]
        "<number>-(foot|ft) <word> [of <words>], (1/day|once per day|once per hour), [damage] <dice> <word2>, (reflex|ref) [half] dc <number2> [half]":
          specials:
            breath_weapon:
              tags: [breath, <word2>]
              affects: {cone: null, <word>: <number>}
              recharge: null
              uses: 1
              save: {dc: <number2>}
              effects: [{damage: <dice>, type: <word2>}]
      petrifying gaze:
        turn to stone permanently, [range] <number> feet, fortitude dc <number2> negates:
          specials: {petrifying_gaze: {affects: {gaze: <number>}, save: {dc: <number2>}}}
      paralysis:
        (those|creatures) hit by <creature> <word> [or <word2>] attack must succeed on a dc <number> fortitude save or be paralyzed for <dice> rounds:
          specials:
            paralysis: {save: {dc: <number>}, effects: [{condition: paralyzed, rounds: <dice>}]}
        elves (have immunity|are immune) to this paralysis: {specials: {paralysis: {except: [elf]}}}
        even elves can be affected by this paralysis: {}
      petrification:
        creatures hit by <creature> <word> attack must succeed on a dc <number> fortitude save or instantly turn to stone:
          specials: {petrifying_bite: {save: {dc: <number>}, except: [own_kind]}}
      energy drain:
        living creatures hit by <creature> <word> attack gain one negative level:
          specials: {energy_drain: {effects: [{negative_levels: 1, user_temporary_hp: 5}]}}
          attacks: {<word>: {on_hit: [energy_drain]}}
        living creatures hit by <creature> <word> attack gain two negative levels:
          specials: {energy_drain: {effects: [{negative_levels: 2, user_temporary_hp: 5}]}}
          attacks: {<word>: {on_hit: [energy_drain]}}
        for each [such] negative level bestowed, <creature> gains 5 temporary hit points: {}
        # That save comes a day later.
        the dc is <number> for the fortitude save to remove a negative level: {}
      trample:
        reflex [half] dc <number> [half]: {specials: {trample: {save: {dc: <number>}}}}
      rake:
        attack bonus +<number> melee, damage <dice>: {added_attacks: {rake: {bonus: <number>, damage: <dice>}}}
        # No fight here is in water.
        <creature> also gains two rake attacks when it attacks while swimming: {}
      distraction:
        any living creature [vulnerable to <words> damage] that begins its turn with <creature> in its (space|square) must succeed on a dc <number> fortitude save or be nauseated for 1 round:
          specials: {distraction: {save: {dc: <number>}}}
      rock catching:
        <creature> gains a +<number> racial bonus on its reflex save when attempting to catch a thrown rock:
          bonuses: [{ref: <number>, type: racial, against: rock_catching}]
      despair:
        at the mere sight of <creature>, the viewer must succeed on a dc <number> will save or be paralyzed with fear for <dice> rounds:
          specials: {despair: {save: {dc: <number>}, effects: [{condition: paralyzed, rounds: <dice>}]}}
        whether or not the save is successful, that creature cannot be affected again by <words> for 24 hours: {}
      improved grab:
        to use this ability, <creature> must hit with (a|an|its) <words> or <words2> attack:
          attacks: {<words>: {on_hit: [improved_grab]}, <words2>: {on_hit: [improved_grab]}}
        to use this ability, <creature> must hit [(an opponent|a creature) (of up to|at least) one size [category] smaller [than itself]] with (its|an|a) <words> attack:
          attacks: {<words>: {on_hit: [improved_grab]}}
        to use this ability, <creature> must hit with both <words> attacks:
          specials: {improved_grab: {trigger: second_hit}}
          attacks: {<words>: {on_hit: [improved_grab]}}
        to use this ability, <creature> must hit (a|an) <word> or smaller (opponent|creature) with (its|an|a) <words> attack:
          specials: {improved_grab: {effects: [{maneuver: grapple, max_size: <word>}]}}
          attacks: {<words>: {on_hit: [improved_grab]}}
        to use this ability, <creature> must hit (an opponent|a creature) of any size with (its|an|a) <words> attack:
          specials: {improved_grab: {effects: [{maneuver: grapple, max_size: colossal}]}}
          attacks: {<words>: {on_hit: [improved_grab]}}
        it can then [attempt to] start a grapple as a free action [without provoking (an attack|attacks) of opportunity]: {}
        if it (wins|succeeds on) the grapple check, it [establishes a hold and] can constrict:
          needs: [constrict]
        if it (wins|succeeds on) the grapple check, it [establishes a hold and] can rake: {needs: [rake]}
        if it wins the grapple check, it establishes a hold and can (try|attempt) to swallow the (foe|opponent) [in] the following round:
          needs: [swallow whole]
      trip:
        <creature> that hits with (its|an|a) <word> or <word2> attack can attempt to trip (the|its) opponent [+<number> check modifier] as a free action [+<number2> check modifier] [without making a touch attack or provoking an attack of opportunity]:
          attacks: {<word>: {on_hit: [trip]}, <word2>: {on_hit: [trip]}}
          trip_modifier: <number><number2>
        <creature> that hits with (its|an|a) <word> attack can attempt to trip (the|its) opponent [+<number> check modifier] as a free action [+<number2> check modifier] [without making a touch attack or provoking an attack of opportunity]:
          attacks: {<word>: {on_hit: [trip]}}
          trip_modifier: <number><number2>
        if the attempt fails, the opponent cannot react to trip <creature>: {}
      pounce:
        if <creature> charges [a foe|an opponent], it can make a full attack [in the same round]: {}
        if <creature> charges [a foe|an opponent], it can make a full attack, including <word> rake attacks:
          needs: [rake]
      powerful charge:
        <creature> deals <dice> points of damage when it makes a charge:
          attacks: {first_natural: {charge_damage: <dice>}}
        when <creature> charges, its <words> attack deals <dice> points of damage:
          attacks: {<words>: {charge_damage: <dice>}}
      rend:
        "[if] <creature> [that] hits with (both|two or more) <word> attacks, [it] latches onto the opponent's body and tears the flesh":
          attacks: {<word>: {on_hit: [rend]}}
        this [attack] automatically deals an (extra|additional) <dice> points of damage:
          includes_strength: true
          specials: {rend: {effects: [{damage: <dice>, strength: 1.5, type: slashing, physical: true}]}}
      constrict:
        "[on a successful grapple check,] <creature> deals <dice> points of damage [with a successful grapple check]":
          includes_strength: true
          specials: {constrict: {effects: [{damage: <dice>, strength: 1, type: bludgeoning, physical: true}]}}
        <creature> deals automatic <words> damage (with|on) a successful grapple check: {}
      regeneration:
        <word> [weapons] and <word2> [weapons] deal normal damage to <creature>:
          regeneration: {except: [<word>, <word2>]}
        # No fight here costs a limb.
        if <creature> loses a limb or body part, the lost portion regrows in <dice> minutes: {}
        <creature> can reattach the severed member instantly by holding it to the stump: {}
      rock throwing:
        the range increment is <number> feet for <creature> thrown rocks:
          attacks: {rock: {thrown: <number>}}
      fiery bite:
        <creature> deals an extra <dice> points of fire damage every time it bites an opponent, [as if its bite were a flaming weapon]:
          attacks: {bite: {extra_damage: {fire: <dice>}}}
      mindless:
        immunity to mind-affecting effects [charms, compulsions, phantasms, patterns, and morale effects]: {}
      all-around vision:
        <creature> can't be flanked: {}
      evasion:
        with a successful reflex save against an attack that allows a reflex save for half damage, <creature> takes no damage: {}
      disease:
        "[<words>] incubation period <dice> (day|days), damage <words2>": {}
      ghoul fever:
        "[<words>] incubation period <dice> (day|days), damage <words2>": {}
      curse of lycanthropy:
        <words> must succeed on a dc <number> fortitude save or contract lycanthropy: {}

    # What has no bearing on a fight here, where there is no light or darkness, no Hide skill and no water.
    harmless:
      # Senses and hiding
      - darkvision [<number> (ft|feet)]
      - "[superior] low-light vision"
      - (keen senses|see in darkness|electricity sense|light sensitivity|camouflage|freeze)
      - (detect (magic|good|evil|law|chaos|poison|thoughts)|read magic|locate (creature|object))
      - (improved tracking|find target|find master|trap sense [+<number>])
      # Water
      - swim speed
      - (amphibious|hold breath|water breathing|water dependent|freshwater sensitivity)
      # Speech
      - telepathy [<number> (ft|feet)]
      - (tongues|[comprehend ]languages|speak with <words>|<word> empathy|mimicry|guarded thoughts)
      # What takes days
      - (disease|filth fever|ghoul fever|curse of lycanthropy|dream haunting|tree dependent)
      # Feats for travel and making things, and for skills, whose printed totals have them
      - (acrobatic|agile|alertness|animal affinity|athletic|deceitful|deft hands|diligent|endurance)
      - (investigator|leadership|magical aptitude|negotiator|nimble fingers|persuasive)
      - (self-sufficient|stealthy|track|eschew materials|skill focus <words>)
      - (scribe scroll|brew potion|craft <words>|forge ring|item creation feat <words2>)
      # Nobody has a facing.
      - wingover
      # An alignment that leaves a choice, and titles in the text that name no ability
      - alignment <words>
      - (carrying capacity|combat|description|ecology|source|tactics)
      - (languages|spellbook|personality|appearance|(prohibited|barred) schools [<words>])
      # Class features and domains for skills and travel
      - (trapfinding|stonecunning|bardic knowledge [+<number>]|nature sense|trackless step|illiteracy|aura of (good|evil|law|chaos))
      - (animal|knowledge|magic|trickery) domain
      - (poison use|double damage against objects)
