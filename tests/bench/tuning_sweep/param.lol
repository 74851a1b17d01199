game duel
param bonus = 10
report lead = fight(set_sword(plus = bonus))
