# A boss gets behind its minion, joins in once that has reached the foe, and lashes out at a signal.
creatures:
  soldier:
    hit_dice: 4d10
    abilities: {str: 14}
    base_attack: 4
    armor: [chain_shirt]
    weapons: [longsword]
  post: {extends: soldier, hit_dice: 20d10}
map: 12x3
sides:
  court:
    - {name: Chief, creature: soldier, at: [5, 0], archetype: boss}
    - {name: Lackey, creature: soldier, at: [4, 1], tags: [minion], archetype: idle}
  foes:
    - {name: Foe, creature: post, at: [8, 1], archetype: idle}
triggers:
  - {when: round >= 3, who: court, signals: [fury]}
max_rounds: 5
script:
  initiative: [Foe, Lackey, Chief]
  orders:
    Lackey:
      2: [move: [7, 1]]
expect:
  - {actor: Chief, round: 1, chooses: hang_back}
  - {event: attack, actor: Chief, round: 1, times: 0}
  - {event: attack, actor: Chief, round: 2}
  - {actor: Chief, round: 2, never_chooses: lash_out}
  - {actor: Chief, round: 3, chooses: lash_out}
  - {description: The fury outlasts the signal, actor: Chief, round: 5, chooses: lash_out}
