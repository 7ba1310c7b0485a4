# Open Game Content: see LICENSE.md.
#
# What the words of a stat block mean to `skirmish import`. docs/import.md explains the keys.
rules:
  stat_blocks:
    description: What the words of a stat block mean to `skirmish import`.
    archetypes: {without_intelligence: mindless, dragon: dragon}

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
      charm: [charm]
      charm effects: [charm]
      compulsion: [compulsion]
      critical hits: [critical_hits]
      death effects: [death]
      disease: [disease]
      energy drain: [negative_levels]
      fear: [fear]
      mind-affecting effects: [mind_affecting, fear]
      nonlethal damage: [nonlethal]
      paralysis: [paralysis, paralyzed]
      petrification: [petrification, petrified]
      poison: [poison]
      sleep: [sleep]
      stunning: [stunned]

    # The entries of the table.
    phrases:
      # Its type, or its printed figures, have these already.
      (construct|elemental|ooze|plant|undead|vermin) traits: {}
      (superior two-weapon|multiweapon) fighting: {}
      (oversize|oversized) weapon: {}
      (augmented critical|fiery bite|flight|unearthly grace|dark blessing|resilient): {}
      improved natural armor [<number>]: {}
      improved natural (attack|weapon) <words>: {}
      "[<word> ]weapon proficiency [<words>]": {}
      (armor|shield) proficiency [<words>]: {}

      fast healing <number>: {fast_healing: <number>}
      (spell resistance|sr) <number>: {spell_resistance: <number>}
      sneak attack +<dice>: {sneak_attack: <dice>}
      +<number> turn resistance: {bonuses: [{turn_resistance: <number>, type: racial}]}
      turn resistance +<number>: {bonuses: [{turn_resistance: <number>, type: racial}]}
      single actions only: {switches: [single_action]}
      mindless: {immunities: [mind_affecting, fear]}
      all-around vision: {switches: [unflankable]}
      natural cunning: {immunities: [flat_footed]}
      can't be tripped: {immunities: [prone]}
      rage <number>/day: {specials: [rage]}
      trip: {specials: [trip]}
      improved grab: {specials: [improved_grab]}
      constrict <dice>:
        specials: {constrict: {effects: [{damage: <dice>, type: bludgeoning, physical: true}]}}
      constrict <dice> plus <dice2> <word>:
        specials:
          constrict:
            effects:
              - {damage: <dice>, type: bludgeoning, physical: true}
              - {damage: <dice2>, type: <word>}
      rend <dice>: {specials: {rend: {effects: [{damage: <dice>, type: slashing, physical: true}]}}}
      powerful charge <dice>: {attacks: {first_natural: {charge_damage: <dice>}}}
      <dice> <ability> [damage]:
        specials: {ability_damage: {effects: [ability_damage: {<ability>: <dice>}]}}
      <dice> <ability> drain:
        specials: {ability_damage: {effects: [ability_damage: {<ability>: <dice>}]}}
        caveat: it is taken as damage with no save

      # The table does not say enough of these.
      regeneration <number>:
        regeneration: {amount: <number>, except: [fire, acid]}
        caveat: fire and acid stand in for what gets past it
      immunity to magic:
        specials: [magic_immunity]
        caveat: not even the spells that its text names get through
      breath weapon: {caveat: it needs its area and dice and DC}
      rock throwing: {caveat: increments of 120 ft. stand in for its range}
      fly speed: {unmodelled: [altitude (it flies at ground level)]}

      fire subtype: {immunities: [fire], vulnerabilities: [cold]}
      cold subtype: {immunities: [cold], vulnerabilities: [fire]}
      chaotic subtype: {attacks: {every: {tags: [chaotic]}}}
      evil subtype: {attacks: {every: {tags: [evil]}}}
      good subtype: {attacks: {every: {tags: [good]}}}
      lawful subtype: {attacks: {every: {tags: [lawful]}}}
      incorporeal (subtype|traits): {unmodelled: [incorporeal traits]}
      swarm (subtype|traits): {unmodelled: [swarm traits]}

    # The text below the table, by the ability that it is about.
    sentences:
      any:
        the save dc is <ability>-based [and includes a +<number> racial (bonus|adjustment)]: {}
      poison:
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
      breath weapon:
        "<number>-(foot|ft) <word> [of <words>], [once] every <dice> rounds, [damage] <dice2> <word2>, (reflex|ref) dc <number2> half":
          specials:
            breath_weapon:
              tags: [breath, <word2>]
              affects: {cone: null, <word>: <number>}
              recharge: <dice>
              save: {dc: <number2>}
              effects: [{damage: <dice2>, type: <word2>}]
        "<number>-(foot|ft) <word> [of <words>], (1/day|once per day|once per hour), [damage] <dice> <word2>, (reflex|ref) dc <number2> half":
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
        (those|creatures) hit by <words> must succeed on a dc <number> fortitude save or be paralyzed for <dice> rounds:
          specials:
            paralysis: {save: {dc: <number>}, effects: [{condition: paralyzed, rounds: <dice>}]}
      improved grab:
        to use this ability, <words> must hit with (a|an|its) <words2> or <words3> attack:
          attacks: {<words2>: {on_hit: [improved_grab]}, <words3>: {on_hit: [improved_grab]}}
        to use this ability, <words> must hit with (its|an|a) <words2> attack:
          attacks: {<words2>: {on_hit: [improved_grab]}}
        to use this ability, <words> must hit with both <words2> attacks:
          specials: {improved_grab: {trigger: second_hit}}
          attacks: {<words2>: {on_hit: [improved_grab]}}
        to use this ability, <words> must hit a <word> or smaller (opponent|creature) with (its|an|a) <words2> attack:
          specials: {improved_grab: {effects: [{maneuver: grapple, max_size: <word>}]}}
          attacks: {<words2>: {on_hit: [improved_grab]}}
        it can then [attempt to] start a grapple as a free action [without provoking an attack of opportunity]: {}
        # Each of these is an ability of its own.
        if it wins <words> and can (constrict|rake|try to swallow <words2>): {}
      trip:
        <words> hits with (its|an|a) <word> or <word2> attack can attempt to trip (the|its) opponent [+<number> check modifier] as a free action [without <words2>]:
          attacks: {<word>: {on_hit: [trip]}, <word2>: {on_hit: [trip]}}
        <words> hits with (its|an|a) <word> attack can attempt to trip (the|its) opponent [+<number> check modifier] as a free action [without <words2>]:
          attacks: {<word>: {on_hit: [trip]}}
        if the attempt fails, the opponent cannot react <words>: {}
      pounce:
        if <words> charges [a foe], it can make a full attack [including <word> rake attacks]: {}
      rend:
        <words> hits with both <word> attacks <words2> tears the flesh: {attacks: {<word>: {on_hit: [rend]}}}
        this [attack] automatically deals an (extra|additional) <dice> points of damage:
          specials: {rend: {effects: [{damage: <dice>, type: slashing, physical: true}]}}
      constrict:
        "[on a successful grapple check,] <words> deals <dice> points of damage [with a successful grapple check]":
          specials: {constrict: {effects: [{damage: <dice>, type: bludgeoning, physical: true}]}}
      regeneration:
        <word> [weapons] and <word2> deal normal damage to <words>:
          regeneration: {except: [<word>, <word2>]}
        (if <words> loses a limb|<words2> can reattach) <words3>: {}
      rock throwing:
        the range increment is <number> feet <words>: {attacks: {rock: {thrown: <number>}}}

    # What is left out, but has no bearing on a fight in the open with everyone in sight.
    harmless:
      - (darkvision|blindsense|tremorsense|lifesense|telepathy) [<number> ft]
      - "[superior] low-light vision"
      - "[keen] scent"
      - keen senses
      - see in darkness
      - electricity sense
      - (climb|swim) speed
      - spider climb
      - (aquatic subtype|amphibious|hold breath|water breathing|water dependent|freshwater sensitivity)
      - (tongues|speak with <words>|<word> empathy|mimicry|guarded thoughts)
      - detect (magic|good|evil|thoughts)
      - (improved tracking|find target|find master|poison use|tree dependent|trap sense +<number>)
      - (create spawn|curse of lycanthropy|disease|ghoul fever|dream haunting|astral projection)
      - double damage against objects
      - (languages|carrying capacity)
      - (acrobatic|agile|alertness|athletic|deceitful|diligent|endurance|investigator|leadership)
      - (negotiator|persuasive|self-sufficient|stealthy|track|eschew materials)
      - skill focus <words>
      - (scribe scroll|brew potion|craft <words>|forge ring|item creation feat <words2>)
