format: 1
game: forge_patched
doc: forge.yaml after a patch. The tests give it the old name, and load the old game's saves into it.

enums:
  metal: [gold, iron, tin]

units:
  smith:
    holds: gear
    fields:
      favourite: {type: class of gear, default: arrow}
      stock: {type: map of class of gear to whole, default: {}}
      ores: {default: {metal.tin: 0}}
      helpers: {type: 'map of text to [smith]', default: {}}

items:
  gear: {abstract: true}
  arrow: {extends: gear}
  bow: {extends: gear}
  axe: {extends: gear}
