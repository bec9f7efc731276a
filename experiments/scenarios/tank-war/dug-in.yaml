# The German infantry platoon, hidden in the zone `defence`, for Envelopment and Point Defence.
include: forces/german-infantry.yaml
home: north-edge
units:
  lieutenant: {deploy: defence, hidden: true}
  squads: {deploy: defence, hidden: true}
  medic: {deploy: defence, hidden: true}
  machine-gun: {deploy: defence, hidden: true}
  mortar: {deploy: defence, hidden: true}
  sniper: {deploy: defence, hidden: true}
  panzerschreck: {deploy: defence, hidden: true}
  pak: {deploy: defence, hidden: true}
  stug: {deploy: defence, hidden: true}
