# Open Game Content: see ../LICENSE.md.
types:
  aberration: {tags: [living]}
  animal: {tags: [living]}
  construct:
    immunities:
      [mind_affecting, fear, poison, sleep, paralysis, paralyzed, stunned, disease, death, necromancy,
       critical_hits, nonlethal, ability_damage, negative_levels, fatigued, exhausted, fort_saves]
    switches: [destroyed_at_zero]
    bonuses: {concentration: -cha_mod}    # only the undead have Charisma in place of Constitution
  dragon: {tags: [living], immunities: [sleep, paralysis, paralyzed]}
  elemental:
    tags: [living]
    immunities: [poison, sleep, paralysis, paralyzed, stunned, critical_hits]
    switches: [unflankable]
  fey: {tags: [living, hands]}
  giant: {tags: [living, hands]}
  humanoid: {tags: [living, hands]}
  magical_beast: {tags: [living]}
  monstrous_humanoid: {tags: [living, hands]}
  ooze:
    tags: [living, sightless]
    immunities:
      [mind_affecting, fear, gaze, blinded, dazzled, poison, sleep, paralysis, paralyzed, stunned,
       critical_hits, polymorph]
    switches: [unflankable, blind]
    senses: {blindsight: 60}
  outsider: {tags: [living]}
  plant:
    tags: [living]
    immunities: [mind_affecting, fear, poison, sleep, paralysis, paralyzed, stunned, critical_hits, polymorph]
  undead:
    immunities:
      [mind_affecting, fear, poison, sleep, paralysis, paralyzed, stunned, disease, death,
       critical_hits, nonlethal, physical_ability_damage, negative_levels, fatigued, exhausted,
       fort_saves]
    switches: [destroyed_at_zero]
  vermin: {tags: [living], immunities: [mind_affecting, fear]}
