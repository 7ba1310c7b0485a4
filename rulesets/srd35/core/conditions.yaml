# Open Game Content: see ../LICENSE.md.
conditions:
  # Wounds. The engine gives these by hit points.
  disabled:
    description: At 0 hit points. One action a turn, and a standard one costs a hit point.
    switches: [single_action, half_speed]
  staggered:
    description: Nonlethal damage equals hit points. One action a turn.
    switches: [single_action]
  dying:
    description: Below 0 hit points, and losing one each turn until stable.
    includes: [unconscious]
  stable:
    description: Below 0 hit points, but no longer bleeding.
    includes: [unconscious]
  dead:
    description: Out of the fight for good.
    switches: [no_actions, beaten]
  unconscious:
    description: Out cold and on the ground.
    includes: [helpless]
    switches: [falls_prone]
  helpless:
    description: Cannot act or dodge, and is open to a coup de grace.
    bonuses: {melee_ac: -4}
    switches: [helpless, no_actions, loses_dex, immobile]

  # Fear. Degrees from different sources add up.
  shaken:
    description: The first degree of fear.
    bonuses: {attack: -2, saves: -2, checks: -2}
  frightened:
    description: The second degree of fear. Flees while it sees the source, and fights if cornered.
    includes: [shaken]
    switches: [flees]
  panicked:
    description: The third degree of fear. Drops what it holds and flees, and cowers if cornered.
    includes: [frightened]
    switches: [drops_held, cowers_if_cornered, no_threat]
  cowering:
    description: Too afraid to act.
    bonuses: {ac: -2}
    switches: [no_actions, loses_dex]
  turned:
    description: Driven off by a cleric. Flees, and cowers if cornered.
    switches: [flees, cowers_if_cornered, no_threat]

  # Position and posture.
  flat_footed:
    description: Has not yet had a turn. No Dexterity bonus to AC, and no attacks of opportunity.
  prone:
    description: On the ground. Easier to strike, harder to shoot, and can only crawl.
    bonuses: {melee_attack: -4, melee_ac: -4, ranged_ac: 4}
  squeezing:
    description: In a gap narrower than its space.
    bonuses: {attack: -4, ac: -4}
  grappling:
    description: In a hold. Threatens nothing, and has its Dexterity bonus only against the others in it.
    bonuses: {attack: -4}
    switches: [no_threat, immobile]
  pinned:
    description: Held still in a grapple. Can try only to break the pin.
    bonuses: {ac: -4, against: outsiders}
  charging:
    description: Has charged this round.
    bonuses: {ac: -2}
  running:
    description: Has run this round.
    switches: [loses_dex]
  total_defense:
    description: Does nothing but defend this round.
    bonuses: {ac: 4, type: dodge}
    switches: [no_opportunities]
  fighting_defensively:
    description: Trades aim for safety this round.
    bonuses: {ac: 2, type: dodge}
  averting_eyes:
    description: Avoids half of all gazes, and misses a gazer one time in five.
  eyes_shut:
    description: Safe from gazes, and blind.
    includes: [blinded]

  # What spells and monsters inflict.
  asleep:
    description: In a magical sleep.
    includes: [unconscious]
  blinded:
    description: Cannot see. Misses half the time.
    bonuses: {ac: -2, escape_artist: -4}
    switches: [blind, loses_dex, half_speed, no_running]
  dazed:
    description: Cannot act, but defends itself as usual.
    switches: [no_actions]
  dazzled:
    description: Half blinded by glare.
    bonuses: {attack: -1}
  deafened:
    description: Cannot hear, and is slow to start.
    bonuses: {initiative: -4}
    switches: [deaf]
  entangled:
    description: Caught up in something, and must concentrate to cast.
    bonuses: {attack: -2, dex: -4}
    switches: [half_speed, no_running, distracted]
  stuck:
    description: Entangled in something that is anchored.
    includes: [entangled]
    switches: [immobile]
  fatigued:
    description: Tired. Cannot run or charge.
    worsens_to: exhausted
    bonuses: {str: -2, dex: -2}
    switches: [no_running]
  exhausted:
    description: Worn out, which is fatigue and more.
    includes: [fatigued]
    bonuses: {str: -4, dex: -4}
    switches: [half_speed]
  nauseated:
    description: Retching. One move action a turn.
    switches: [single_action, no_standard_action, no_casting, no_threat]
  paralyzed:
    description: Frozen where it stands.
    includes: [helpless]
    switches: [limp, obstructs]
  petrified:
    description: Turned to stone, and out of the fight.
    includes: [helpless]
    switches: [beaten, obstructs]
  sickened:
    description: Queasy.
    bonuses: {attack: -2, damage: -2, saves: -2, checks: -2}
  slowed:
    description: One action a turn, at half speed.
    bonuses: {attack: -1, ac: -1, ref: -1}
    switches: [single_action, half_speed]
  stunned:
    description: Reeling. Drops what it holds, and cannot act.
    bonuses: {ac: -2}
    switches: [no_actions, loses_dex, drops_held]

  # Confusion, and what it makes its bearer do for one turn.
  confused:
    description: Rolls each turn for what it does, but goes for whoever has attacked it since its last.
    switches: [single_minded]
    triggers:
      - trigger: turn_start
        requires: not (self.is.provoked or self.is.attacking_source)
        effects:    # the tenth that is left is a turn of its own
          - {condition: attacking_source, rounds: 1, chance: 10%}
          - {condition: babbling, rounds: 1, chance: 30%}
          - {condition: running_away, rounds: 1, chance: 20%}
          - {condition: attacking_nearest, rounds: 1, chance: 30%}
      - trigger: targeted
        tags: [dispel_magic, greater_dispel_magic]    # declares the words, for a ruleset without those spells
        requires: not (moment.using.dispel_magic or moment.using.greater_dispel_magic)
        affects: self
        effects: [condition: provoked]
  provoked:
    description: Was attacked while confused, and will go for the attacker on its next turn if it still is.
    triggers:
      - {trigger: turn_start, effects: [remove: [provoked]]}
      - {trigger: turn_start, requires: self.is.confused, effects: [{condition: attacking_source, rounds: 1}]}
  attacking_source:
    description: Must attack whoever gave it this, or close in.
    switches: [attacks_source]
  attacking_nearest:
    description: Must attack the nearest creature, friend or foe.
    switches: [attacks_nearest]
  babbling:
    description: Does nothing, but defends itself as usual.
    switches: [no_actions]
  running_away:
    description: Flees from whoever gave it this, and does nothing if cornered.
    switches: [flees, no_attacks, no_casting]

  # What spells that send away or win over a foe leave it with
  banished:
    description: Is on another plane, and so out of the fight.
    switches: [no_actions, beaten, untouchable, held_aloft, hovers]
  charmed:
    description: Takes the one who charmed it for a friend, and stays out of the fight until it is hurt.
    switches: [no_standard_action, no_opportunities, no_threat]
  persuaded:
    description: Has been talked into leaving the fight.
    switches: [no_actions, beaten]
