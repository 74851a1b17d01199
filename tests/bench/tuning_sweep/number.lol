game duel
report lead = fight(sword())
