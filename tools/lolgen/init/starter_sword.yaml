# yaml-language-server: $schema=../@STEM@.schema.json
items:
  sword:
    doc: Adds 3 to its owner's attack.
    extends: gear
    slot: hand
    bonus: {attack: 3}
    examples:
      a sword adds to the attack: |
        let ada = fighter()
        expect ada.attack == 4
        ada.equip(sword())
        expect ada.attack == 7
