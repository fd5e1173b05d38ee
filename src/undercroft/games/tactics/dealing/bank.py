# ruff: noqa: E501
"""Every room that is dealt or rated: its rating, its theme, and its file with / between lines.

`scripts/find-rooms bank` prints this. Seeds and puzzles' names depend on it, so once it is released
it never changes.
"""

BANK = """
1161|charge|Clear it in 4/.@._./.Bs../..z../you: rapier/boar: hp 5, aims at you/snake-mage: hp 5, aims at you/zombie: hp 4
1030|bait|Clear it in 2/.ab../.@.../...../archer: hp 4/bloat: hp 2
925|charge|Clear it in 3/.@._./B.s../..a../boar: hp 2/snake-mage: hp 2, aims at you/archer: hp 2
1470|collision|Clear it in 5/..ss./....@/..._./snake-mage at 3 1: hp 2/snake-mage at 4 1: hp 4, aims at you
1013|bomb|Clear it in 2/..O.a/...../....@/you: bomb/ogre: hp 4/archer: hp 4, aims at you
1287|horn|Clear it in 3/...../.as../...@./you: horn/archer: hp 4/snake-mage: hp 3, aims at you
1110|axe|Clear it in 3/.O.s./...../....@/you: axe/ogre: hp 2/snake-mage: hp 3
883|collision|Clear it in 4/.@.../..sa./.Bz_./snake-mage: hp 2, aims at you/archer: hp 2/boar: hp 2, aims at you/zombie: hp 2
919|axe|Clear it in 2/.Os../...@./...../you: axe/ogre: hp 2/snake-mage: hp 3, aims at you
1023|hook|Clear it in 2/@..../a_.../.a.../...../you: spear, hook/archer at 1 2: hp 3/archer at 2 3: hp 2
1359|swap|Clear it in 3/...../...../Bb.K./...@./you: swap/boar: hp 2/bloat: hp 2/knight: hp 2, faces down, aims at you
856|collision|Clear it in 2/.@.../..s../..a../snake-mage: hp 2, aims at you/archer: hp 2
835|collision|Clear it in 3/.@.../.Bs../..a../boar: hp 2, aims at you/snake-mage: hp 2, aims at you/archer: hp 2
1619|charge|Clear it in 5/..._./.aB../....@/archer: hp 4/boar: hp 4
1418|charge|Clear it in 4/@..z./B.s~~/..~~a/you: axe/zombie: hp 2, on water/boar: hp 2, aims at you/snake-mage: hp 2, on water/archer: hp 2
1171|collision|Clear it in 3/...../.as../...@./you: spear/archer: hp 4/snake-mage: hp 3, aims at you
1081|hook|Clear it in 3/@..z./B..../.B.../...../you: spear, hook/zombie: hp 2/boar at 1 2: hp 3, aims at you/boar at 2 3: hp 2
1230|charge|Clear it in 4/@..../B.s../....a/boar: hp 2, aims at you/snake-mage: hp 2/archer: hp 2
1341|bait|Clear it in 3/...~./Kbs@./..~~./you: on water/knight: hp 3, faces right/bloat: hp 2, on water/snake-mage: hp 2, on water
1244|horn|Clear it in 3/...../...../a..K./...@./you: horn/archer: hp 3/knight: hp 2, faces down, aims at you
1346|bait|Clear it in 3/..bs@/z..../...../bloat: hp 2/snake-mage: hp 3/zombie: hp 5
1047|water|Clear it in 3/...../..~../..~B~/.K~@./you: on water/boar: hp 2, on water, aims at you/knight: hp 3, faces right
1100|collision|Clear it in 3/..a../..O../...@./you: spear/archer: hp 4/ogre: hp 3, aims at you
1442|swap|Clear it in 3/...b./...../B...s/....@/you: swap/bloat: hp 2/boar: hp 4/snake-mage: hp 2
1425|swap|Clear it in 4/...../..b.o/.B..s/....@/you: swap/bloat: hp 2/bomber: hp 3, aims at you/boar: hp 5/snake-mage: hp 4
1258|charge|Clear it in 4/@..../B.s../....B/boar at 1 2: hp 2, aims at you/snake-mage: hp 2/boar at 5 3: hp 4
1143|collision|Clear it in 3/K.&../..s@./...&./knight: hp 2, faces right/snake-mage: hp 2
1097|blink|Clear it in 3/..a../..s../....@/you: blink/archer: hp 2/snake-mage: hp 3
1248|blink|Clear it in 3/..aK./.^^../..@../you: blink/archer: hp 2, aims at you/knight: hp 2, faces down
1211|bait|Clear it in 3/O~.../.~~@./...s./you: on water/ogre: hp 4, on water/snake-mage: hp 2, on water
968|collision|Clear it in 3/.b.B./....@/...../bloat: hp 2/boar: hp 4
1086|hook|Clear it in 3/@..b./...../.a.../...../you: hook/bloat: hp 2/archer: hp 2
1169|water|Clear it in 3/K~.../.~s@./.~~~./knight: hp 2, faces right/snake-mage: hp 2, on water
1100|bomb|Clear it in 2/b..../.B.../...@./you: bomb/bloat: hp 2/boar: hp 3
1114|bait|Clear it in 3/....@/..s../..b../snake-mage: hp 2/bloat: hp 2
1525|collision|Clear it in 4/@..z./B.s._/....a/you: axe/zombie: hp 2/boar: hp 2, aims at you/snake-mage: hp 2/archer: hp 2
1363|bait|Clear it in 3/..../..../.bB@/K.../bloat: hp 2/boar: hp 4, aims at you/knight: hp 4, faces right
928|bait|Clear it in 2/.Ob../.._@./...../ogre: hp 4/bloat: hp 2
1721|swap|Clear it in 4/...b./...s./...../.B..@/you: swap/bloat: hp 2/snake-mage: hp 2/boar: hp 6, aims at you
1760|swap|Clear it in 4/...../..b.o/.B.../....@/you: swap/bloat: hp 2/bomber: hp 5, aims at you/boar: hp 5
1187|collision|Clear it in 4/..a../..s../....@/archer: hp 2/snake-mage: hp 3
1374|collision|Clear it in 4/..Bs./...../....@/you: spear/boar: hp 4/snake-mage: hp 3
1343|swap|Clear it in 3/. . . b ./. . . . ,/K . . , s/. . , , @/you: swap, on oil/bloat: hp 2/knight: hp 5, faces right/snake-mage: hp 2, on oil
1314|horn|Clear it in 3/...@./.Bs../...../you: horn/boar: hp 4/snake-mage: hp 4, aims at you
1471|bait|Clear it in 4/...b./...../.B..s/....@/bloat: hp 2/boar: hp 2/snake-mage: hp 4
1142|fire|Clear it in 3/. . . b ./. . . . ./a . . , s/. . , @ ./you: swap, on oil/bloat: hp 2/archer: hp 2/snake-mage: hp 2, aims at you
1172|collision|Clear it in 4/..ss./...../....@/snake-mage at 3 1: hp 2, aims at you/snake-mage at 4 1: hp 3
1436|water|Clear it in 4/@..~./B.s~~/..~~B/boar at 1 2: hp 2, aims at you/snake-mage: hp 5, on water/boar at 5 3: hp 2
1596|swap|Clear it in 3/...../B...b/....s/....@/you: spear, swap/boar: hp 5/bloat: hp 2/snake-mage: hp 2
1471|bait|Clear it in 4/...b./...../.B..s/....@/bloat: hp 2/boar: hp 2/snake-mage: hp 5
883|bait|Clear it in 2/..b.@/..s../...../bloat: hp 2/snake-mage: hp 2
1261|horn|Clear it in 3/...B./.a.../...@./you: horn/boar: hp 4, aims at you/archer: hp 4
1231|bomb|Clear it in 3/...../.sK@./...../you: bomb/snake-mage: hp 4/knight: hp 4, faces right, aims at you
1465|swap|Clear it in 4/...b./...s./B..../....@/you: swap/bloat: hp 2/snake-mage: hp 2/boar: hp 6
1070|bomb|Clear it in 2/...../.Bb_./....@/you: bomb/boar: hp 3/bloat: hp 2
1200|blink|Clear it in 4/_...@/..so./...../you: blink/snake-mage: hp 3/bomber: hp 2, aims at you
1009|collision|Clear it in 3/b._.@/..s../...../bloat: hp 2/snake-mage: hp 2
1017|spear|Clear it in 3/..a../..s../....@/you: spear/archer: hp 2/snake-mage: hp 3
921|pit|Clear it in 3/...../...../.B.../_K.@./boar: hp 2/knight: hp 4, faces right
836|swap|Clear it in 3/...../.@.a./...a./...../you: swap/archer at 4 2: hp 3, aims at you/archer at 4 3: hp 3
1017|collision|Clear it in 3/....@/..s../..a../snake-mage: hp 2/archer: hp 2
933|blink|Clear it in 2/..aK./...../..._@/you: blink/archer: hp 2/knight: hp 2, faces down
1359|swap|Clear it in 3/...../..b../B..K./...@./you: swap/bloat: hp 2/boar: hp 4/knight: hp 2, faces down, aims at you
1370|horn|Clear it in 4/...../.as../....@/you: horn/archer: hp 3/snake-mage: hp 3
1026|charge|Clear it in 3/.@._./..B../..B../boar at 3 2: hp 3/boar at 3 3: hp 4
925|collision|Clear it in 2/.b.B./....@/...../you: hammer/bloat: hp 2/boar: hp 4
1472|hook|Clear it in 3/..@b./...../.a.../...../you: hook/bloat: hp 2, aims at you/archer: hp 4
1142|fire|Clear it in 3/. . . b ./. . . . ./B . . , s/. . , @ ./you: swap, on oil/bloat: hp 2/boar: hp 4/snake-mage: hp 2, aims at you
1065|charge|Clear it in 4/.@._./.Bs../...../boar: hp 4, aims at you/snake-mage: hp 4, aims at you
1568|swap|Clear it in 4/...b./...s./a..../....@/you: swap/bloat: hp 2/snake-mage: hp 2/archer: hp 2
755|collision|Clear it in 2/.aK../...@./...../archer: hp 2/knight: hp 2, faces right, aims at you
1110|collision|Clear it in 3/....@/.&s../.a.../you: hammer/snake-mage: hp 3/archer: hp 2
1144|water|Clear it in 3/..@~./.~s~./.a~~./snake-mage: hp 2, on water/archer: hp 4
1335|collision|Clear it in 4/..a../..s../....@/you: spear/archer: hp 3/snake-mage: hp 3
1439|water|Clear it in 4/@..~./B.s~~/..~~a/boar: hp 2, aims at you/snake-mage: hp 2, on water/archer: hp 2
932|axe|Clear it in 2/..../@.../o.../_b../you: axe/bomber: hp 5/bloat: hp 2
1322|bomb|Clear it in 3/...a./.K._./..b.@/you: bomb/archer: hp 3/knight: hp 4, faces right/bloat: hp 2
1469|horn|Clear it in 4/...../...../s..K./...@./you: horn/snake-mage: hp 6/knight: hp 4, faces down, aims at you
1491|horn|Clear it in 4/...../...../a..K./...@./you: horn/archer: hp 3/knight: hp 5, faces down, aims at you
1326|hook|Clear it in 3/@..../B..../.a.../...../you: spear, hook/boar: hp 3, aims at you/archer: hp 4
1047|hook|Clear it in 3/@.z../a..../.B.../...../you: spear, hook/zombie: hp 2/archer: hp 3/boar: hp 2
1180|horn|Clear it in 4/...B./.as../.@.../you: horn/boar: hp 5/archer: hp 4/snake-mage: hp 3, aims at you
1071|water|Clear it in 3/.~~~/@~~./o~../.a../bomber: hp 2/archer: hp 3
1160|collision|Clear it in 3/.@.../..K&&/....a/knight: hp 2, faces left, aims at you/archer: hp 2
1184|horn|Clear it in 4/...B./.as../...@./you: horn/boar: hp 5, aims at you/archer: hp 4/snake-mage: hp 3, aims at you
1171|fire|Clear it in 3/. . . . ./. . . . ./B . . K ./. . , @ ./you: swap, on oil/boar: hp 4/knight: hp 2, faces down, on oil, aims at you
1007|axe|Clear it in 2/.O.s./...@./...../you: axe/ogre: hp 2/snake-mage: hp 3
1171|fire|Clear it in 3/. . . . ./. . . . ./a . . K ./. , , @ ,/you: swap, on oil/archer: hp 3/knight: hp 2, faces down, on oil, aims at you
1336|collision|Clear it in 4/.@.../..K.&/....a/knight: hp 3, faces left, aims at you/archer: hp 2
1075|bomb|Clear it in 2/...../.as../....@/you: hammer, bomb/archer: hp 2/snake-mage: hp 3
1067|spear|Clear it in 3/..^l./...@./....a/you: spear/lancer: hp 6/archer: hp 4
1070|horn|Clear it in 2/...../.Os@./...../you: horn/ogre: hp 4/snake-mage: hp 3
1285|wall|Clear it in 4/..K._/..s../....@/knight: hp 2, faces right/snake-mage: hp 3
958|axe|Clear it in 3/..../@..O/o.../_a../you: axe/ogre: hp 3/bomber: hp 4/archer: hp 2
"""
