# `action` is the price in action points, `costs` the price in resources, and `cooldown` the wait in rounds.
# One with a `trigger` goes off by itself.
specials:
  # Warden
  shield_slam:
    description: A sure hit that may leave a foe exposed.
    action: 1
    cooldown: 2
    affects: target
    range: 5
    save: {grit: partial, dc: 14}
    effects:
      - {damage: 1d6+2, type: steel, when: always}
      - {condition: exposed, rounds: 2}
  rally:
    description: Allies nearby are harder to hit.
    action: free
    costs: {quick: 1}
    cooldown: 4
    affects: {aura: 15}
    only: allies
    effects: [{bonuses: {ac: 2, grit: 2, type: boon}, rounds: 2}]
  riposte:
    description: Strikes back at the first foe to hit it in melee each round.
    trigger: struck
    requires: moment.using.melee
    costs: {reaction: 1}
    effects: [{damage: 4, type: steel}]

  # Stalker
  gash:
    description: A sure cut that bleeds.
    action: free
    costs: {quick: 1}
    cooldown: 2
    affects: target
    range: 5
    effects: [{damage: 1d4, type: steel}, {condition: bleeding, rounds: 3}]
  sidestep:
    description: Avoids one shot a round.
    trigger: targeted
    requires: moment.using.ranged
    costs: {reaction: 1}
    affects: self
    effects: [cancel: true]
  second_wind:
    description: A kill heals it.
    trigger: kills
    affects: self
    effects: [heal: 8]

  # Ranger
  piercing_shot:
    description: Goes through all who stand in a line.
    action: 2
    cooldown: 2
    affects: {line: 60}
    save: {agility: half, dc: 14}
    effects: [{damage: 2d6+3, type: steel}]
  snare:
    description: Roots those in a patch, and leaves it hard to cross.
    action: 1
    cooldown: 3
    affects: {burst: 10}
    range: 40
    save: {agility: negates, dc: 14}
    effects: [{condition: rooted, rounds: 1}, {zone: difficult, rounds: 3}]

  # Pyromancer
  firebolt:
    description: Sets one foe burning.
    action: 1
    costs: {mana: 2}
    affects: ray
    range: 60
    defence: ward
    effects: [{damage: 2d6, type: flame}, {condition: burning, rounds: 2}]
  inferno:
    description: A blast that leaves the ground on fire.
    action: 2
    costs: {mana: 5}
    cooldown: 3
    affects: {burst: 10}
    range: 50
    save: {grit: half, dc: 14}
    effects:
      - {damage: 3d6, type: flame}
      - rounds: 2
        zone:
          triggers:
            - {trigger: enter, effects: [{damage: 3, type: flame}]}
            - {trigger: each_round, effects: [{damage: 3, type: flame}]}
  rekindle:
    description: A kill gives back mana.
    trigger: kills
    affects: self
    effects: [restore: {mana: 3}]

  # Mender
  mend:
    description: Heals an ally, and ends its burning and bleeding.
    tags: [healing]
    action: 1
    costs: {mana: 3}
    affects: target
    range: 30
    effects: [heal: 2d6+4, remove: [burning, bleeding]]
  barrier:
    description: One ally is harder to hit, by weapon or bolt.
    action: free
    costs: {quick: 1}
    cooldown: 2
    affects: target
    range: 30
    effects: [{bonuses: {ac: 3, ward: 3, type: boon}, rounds: 2}]
  frostbolt:
    description: Chills a foe, or freezes one that is chilled.
    action: 1
    costs: {mana: 1}
    cooldown: 1
    affects: ray
    range: 60
    defence: ward
    effects: [{damage: 1d6, type: frost}, {condition: chilled, rounds: 2}]

  # Tinker
  deploy:
    description: Builds a drone, which runs for four rounds.
    action: 2
    costs: {mana: 3}
    cooldown: 2
    affects: place
    range: 20
    effects: [{summon: drone, rounds: 4}]
  repulse:
    description: Throws back the foes around it.
    action: 1
    cooldown: 3
    affects: {aura: 5}
    only: enemies
    save: {grit: partial, dc: 14}
    effects: [{damage: 1d6+2, type: untyped, when: always}, push: 15]
  self_destruct:
    description: Blows up when it is destroyed.
    trigger: dies
    affects: {aura: 5}
    only: enemies
    effects: [{damage: 5, type: flame}]
