doc: The bramble coat won nine fights in ten.
patch:
  bramble_coat: {fields: {barbs: 4}, bonus: {armour: 15}}
