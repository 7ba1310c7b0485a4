# A ward is worth only the blows that it would stop.
map: 20x5
sides:
  tower: [{name: Wizard, creature: wizard_10, at: [0, 2]}]
  foes: [{creature: kobold, at: [15, 2]}]
script: {initiative: [Wizard]}
expect:
  - {event: effect, target: Wizard, active: true, times: 0, fights: 50}
