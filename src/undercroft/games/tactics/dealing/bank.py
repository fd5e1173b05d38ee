# ruff: noqa: E501
"""Every room that is dealt or rated: its rating, its theme, and its file with / between lines.

`scripts/find-rooms bank` prints this. Seeds and puzzles' names depend on it, so once it is released
it never changes.
"""

BANK = """
1304|hook|Clear it in 4/@..z./B..../.B.../...../you: spear, hook/zombie: hp 3/boar at 1 2: hp 3, aims at you/boar at 2 3: hp 4
1359|swap|Clear it in 3/...../...../Bb.K./...@./you: swap/boar: hp 4/bloat: hp 2/knight: hp 2, faces down, aims at you
1065|charge|Clear it in 4/.@._./.Bs../...../boar: hp 4, aims at you/snake-mage: hp 4, aims at you
932|axe|Clear it in 2/..../@.../o.../_b../you: axe/bomber: hp 5/bloat: hp 2
958|axe|Clear it in 3/..../@..O/o.../_a../you: axe/ogre: hp 3/bomber: hp 4/archer: hp 2
946|swap|Clear it in 2/.a.../...../...../@..../.Bz../you: swap/archer: hp 2/boar: hp 3/zombie: hp 4
1094|collision|Clear it in 3/b..s./...../....@/you: hammer/bloat: hp 2/snake-mage: hp 3
1424|fire|Clear it in 4/a . . . ./. . . @ ./. . . K ,/. . , , ,/you: swap, on oil/archer: hp 3/knight: hp 6, faces up, on oil, aims at you
925|collision|Clear it in 2/.b.B./....@/...../you: hammer/bloat: hp 2/boar: hp 4
1160|collision|Clear it in 3/.@.../..K&&/....a/knight: hp 2, faces left, aims at you/archer: hp 2
1760|swap|Clear it in 4/...../..b.o/.B.../....@/you: swap/bloat: hp 2/bomber: hp 5, aims at you/boar: hp 5
1442|swap|Clear it in 3/...b./...../B...s/....@/you: swap/bloat: hp 2/boar: hp 4/snake-mage: hp 2
1017|collision|Clear it in 3/....@/..s../..a../snake-mage: hp 2/archer: hp 2
968|axe|Clear it in 2/..B../.O.@./...../you: axe/boar: hp 2/ogre: hp 2
1604|swap|Clear it in 4/...../...@./a..O./...../you: swap/archer: hp 4/ogre: hp 6, aims at you
1219|swap|Clear it in 2/...../...../...B./_K.@./you: swap/boar: hp 3, aims at you/knight: hp 4, faces right
1100|bomb|Clear it in 3/.O.../...@./...o./...../...../you: bomb/ogre: hp 2/bomber: hp 4
1363|bait|Clear it in 3/..../..../.bB@/K.../bloat: hp 2/boar: hp 4, aims at you/knight: hp 4, faces right
1171|collision|Clear it in 3/...../.as../...@./you: spear/archer: hp 4/snake-mage: hp 3, aims at you
1184|horn|Clear it in 4/...B./.as../...@./you: horn/boar: hp 5, aims at you/archer: hp 4/snake-mage: hp 3, aims at you
848|swap|Clear it in 2/....@/...b./..Ka./...../you: swap/bloat: hp 2/knight: hp 3, faces right/archer: hp 2
1009|collision|Clear it in 3/b._.@/..s../...../bloat: hp 2/snake-mage: hp 2
1248|blink|Clear it in 3/..aK./.^^../..@../you: blink/archer: hp 2, aims at you/knight: hp 2, faces down
919|axe|Clear it in 2/.Os../...@./...../you: axe/ogre: hp 2/snake-mage: hp 3, aims at you
1203|blink|Clear it in 3/..a../...../b.@../you: blink/archer: hp 2, aims at you/bloat: hp 2
1361|swap|Clear it in 4/...../...../a..K./...@./you: swap/archer: hp 3/knight: hp 2, faces down, aims at you
1171|fire|Clear it in 3/. . . . ./. . . . ./a . . K ./. , , @ ,/you: swap, on oil/archer: hp 3/knight: hp 2, faces down, on oil, aims at you
1099|bait|Clear it in 3/...../...../.._o./.K.@./bomber: hp 3/knight: hp 3, faces right
1171|fire|Clear it in 3/. . . . ./. . . . ./a . . K ./. , , @ ,/you: swap, on oil/archer: hp 4/knight: hp 2, faces down, on oil, aims at you
1100|collision|Clear it in 3/..a../..O../...@./you: spear/archer: hp 4/ogre: hp 3, aims at you
1213|bomb|Clear it in 3/....K./..@.../....b./..z.../you: bomb/knight: hp 5, faces left/bloat: hp 2/zombie: hp 4
1771|swap|Clear it in 3/a...B/...@_/...O./...../you: swap/archer: hp 4/boar: hp 2/ogre: hp 3, aims at you
1436|water|Clear it in 4/@..~./B.s~~/..~~B/boar at 1 2: hp 2, aims at you/snake-mage: hp 5, on water/boar at 5 3: hp 2
1439|water|Clear it in 4/@..~./B.s~~/..~~a/boar: hp 2, aims at you/snake-mage: hp 2, on water/archer: hp 2
1285|wall|Clear it in 4/..K._/..s../....@/knight: hp 2, faces right/snake-mage: hp 3
1110|axe|Clear it in 3/.O.s./...../....@/you: axe/ogre: hp 2/snake-mage: hp 3
1075|bomb|Clear it in 2/...../.as../....@/you: hammer, bomb/archer: hp 2/snake-mage: hp 3
1568|swap|Clear it in 4/...b./...s./a..../....@/you: swap/bloat: hp 2/snake-mage: hp 2/archer: hp 2
1141|swap|Clear it in 2/...../.K.@./...o./...../...../you: swap/knight: hp 3, faces right/bomber: hp 3
944|swap|Clear it in 2/...../.B.../...../@..../.Ba../you: swap/boar at 2 2: hp 3/boar at 2 5: hp 3/archer: hp 3
1491|horn|Clear it in 4/...../...../a..K./...@./you: horn/archer: hp 3/knight: hp 5, faces down, aims at you
1221|blink|Clear it in 4/...../..z../.a.&s/...@./you: blink/zombie: hp 2/archer: hp 3/snake-mage: hp 3, aims at you
1047|hook|Clear it in 3/@.z../a..../.B.../...../you: spear, hook/zombie: hp 2/archer: hp 3/boar: hp 2
836|swap|Clear it in 3/...../.@.a./...a./...../you: swap/archer at 4 2: hp 3, aims at you/archer at 4 3: hp 3
1781|swap|Clear it in 3/a...B/...@_/...O./...../you: swap/archer: hp 3/boar: hp 6/ogre: hp 6, aims at you
994|swap|Clear it in 2/.B.../...../...../..@../zB.../you: swap/boar at 2 1: hp 2/zombie: hp 4/boar at 2 5: hp 3
1549|charge|Clear it in 4/@..../B&B../....a/boar at 1 2: hp 3, aims at you/boar at 3 2: hp 3/archer: hp 2
1140|swap|Clear it in 2/...../.K.@o/...../...../...../you: swap/knight: hp 2, faces right/bomber: hp 2
1399|hammer|Clear it in 4/..../..../...@/B.b./you: hammer/boar: hp 4/bloat: hp 2
925|charge|Clear it in 3/.@._./B.s../..a../boar: hp 2/snake-mage: hp 2, aims at you/archer: hp 2
1019|pit|Clear it in 3/...../...../...B./_s.@./you: rapier/boar: hp 2, aims at you/snake-mage: hp 6
1346|bait|Clear it in 3/..bs@/z..../...../bloat: hp 2/snake-mage: hp 3/zombie: hp 5
1474|hook|Clear it in 5/.@.z./B..../.a.../...../you: spear, hook/zombie: hp 3/boar: hp 3/archer: hp 4, aims at you
1596|swap|Clear it in 3/...../B...b/....s/....@/you: spear, swap/boar: hp 5/bloat: hp 2/snake-mage: hp 2
1144|water|Clear it in 3/..@~./.~s~./.a~~./snake-mage: hp 2, on water/archer: hp 4
1359|swap|Clear it in 3/...../...../Bb.K./...@./you: swap/boar: hp 2/bloat: hp 2/knight: hp 2, faces down, aims at you
1235|water|Clear it in 3/...~./.~~@s/.a~~B/you: on water/snake-mage: hp 2/archer: hp 2/boar: hp 6
1471|bait|Clear it in 4/...b./...../.B..s/....@/bloat: hp 2/boar: hp 2/snake-mage: hp 4
1096|charge|Clear it in 3/.@._./B.B_./..B../boar at 1 2: hp 2/boar at 3 2: hp 2/boar at 3 3: hp 4
1211|bait|Clear it in 3/O~.../.~~@./...s./you: on water/ogre: hp 4, on water/snake-mage: hp 2, on water
1326|hook|Clear it in 3/@..../B..../.a.../...../you: spear, hook/boar: hp 3, aims at you/archer: hp 4
1003|collision|Clear it in 2/...../...../...B./.K.@./boar: hp 2, aims at you/knight: hp 2, faces right
1024|water|Clear it in 3/..@~./.~~~./.B~s./you: rapier, swap/boar: hp 4/snake-mage: hp 6, on water
1172|collision|Clear it in 4/..ss./...../....@/snake-mage at 3 1: hp 2, aims at you/snake-mage at 4 1: hp 3
1359|swap|Clear it in 3/...../...../ab.K./...@./you: swap/archer: hp 3/bloat: hp 2/knight: hp 2, faces down, aims at you
1371|swap|Clear it in 3/...../...../K.@K./...../...../you: swap/knight at 1 3: hp 2, faces right/knight at 4 3: hp 2, faces left, aims at you
1019|horn|Clear it in 3/..z../.za@./...../you: horn/zombie at 3 1: hp 5/zombie at 2 2: hp 6/archer: hp 3
1370|horn|Clear it in 4/...../.as../....@/you: horn/archer: hp 3/snake-mage: hp 3
1287|horn|Clear it in 3/...../.as../...@./you: horn/archer: hp 4/snake-mage: hp 3, aims at you
944|horn|Clear it in 3/..z../.aa@./...../you: horn/zombie: hp 4/archer at 2 2: hp 2, aims at you/archer at 3 2: hp 3
1180|horn|Clear it in 4/...B./.as../.@.../you: horn/boar: hp 5/archer: hp 4/snake-mage: hp 3, aims at you
1013|bomb|Clear it in 2/..O.a/...../....@/you: bomb/ogre: hp 4/archer: hp 4, aims at you
1353|fire|Clear it in 4/. . . . ./. . . . ./a . , K ./. , , @ ./you: swap, on oil/archer: hp 2/knight: hp 5, faces down, on oil, aims at you
1267|bomb|Clear it in 4/.@._./..s../..B../you: bomb/snake-mage: hp 6, aims at you/boar: hp 5
1282|swap|Clear it in 4/...../...../.asK./...@./you: swap/archer: hp 3/snake-mage: hp 2, aims at you/knight: hp 2, faces down, aims at you
1258|charge|Clear it in 4/@..../B.s../....B/boar at 1 2: hp 2, aims at you/snake-mage: hp 2/boar at 5 3: hp 4
1110|collision|Clear it in 3/....@/.&s../.a.../you: hammer/snake-mage: hp 3/archer: hp 2
1603|horn|Clear it in 3/...B./...O./...../_K.@./you: horn/boar: hp 3, aims at you/ogre: hp 6/knight: hp 4, faces right
1030|bait|Clear it in 2/.ab../.@.../...../archer: hp 4/bloat: hp 2
928|bait|Clear it in 2/.Ob../.._@./...../ogre: hp 4/bloat: hp 2
1078|fire|Clear it in 4/, @ . . ./B , B . ./. . B . ./you: hammer, on oil/boar at 1 2: hp 2, on oil/boar at 3 2: hp 3/boar at 3 3: hp 4
1485|swap|Clear it in 4/...../...@./a._O./...B./you: swap/archer: hp 2/ogre: hp 6, aims at you/boar: hp 5, aims at you
1017|spear|Clear it in 3/..a../..s../....@/you: spear/archer: hp 2/snake-mage: hp 3
1231|bomb|Clear it in 3/...../.sK@./...../you: bomb/snake-mage: hp 4/knight: hp 4, faces right, aims at you
1058|horn|Clear it in 2/...../...../.b.../.O.@./you: horn/bloat: hp 2/ogre: hp 2
856|collision|Clear it in 2/.@.../..s../..a../snake-mage: hp 2, aims at you/archer: hp 2
1261|horn|Clear it in 3/...B./.a.../...@./you: horn/boar: hp 4, aims at you/archer: hp 4
1140|swap|Clear it in 2/...../.O.@o/...../...../...../you: swap/ogre: hp 4/bomber: hp 2
1001|water|Clear it in 3/..@~./.~~~./.B~s./you: rapier, swap/boar: hp 6/snake-mage: hp 6, on water
1091|charge|Clear it in 5/.@._./..s../..B../snake-mage: hp 6, aims at you/boar: hp 5
1346|swap|Clear it in 3/..O../...../...O@/you: hammer, swap/ogre at 3 1: hp 3/ogre at 4 3: hp 4, aims at you
1525|collision|Clear it in 4/@..z./B.s._/....a/you: axe/zombie: hp 2/boar: hp 2, aims at you/snake-mage: hp 2/archer: hp 2
1114|bait|Clear it in 3/....@/..s../..b../snake-mage: hp 2/bloat: hp 2
1011|horn|Clear it in 2/...../.Ks@./...../you: horn/knight: hp 6, faces right/snake-mage: hp 3
883|collision|Clear it in 4/.@.../..sa./.Bz_./snake-mage: hp 2, aims at you/archer: hp 2/boar: hp 2, aims at you/zombie: hp 2
1071|water|Clear it in 3/.~~~/@~~./o~../.a../bomber: hp 2/archer: hp 3
1359|swap|Clear it in 3/...../..b../B..K./...@./you: swap/bloat: hp 2/boar: hp 4/knight: hp 2, faces down, aims at you
1314|horn|Clear it in 3/...@./.Bs../...../you: horn/boar: hp 4/snake-mage: hp 4, aims at you
1634|swap|Clear it in 3/....B/...@_/a..O./...../you: swap/boar: hp 2/archer: hp 3/ogre: hp 6, aims at you
1123|swap|Clear it in 2/..z../...../..@o./...../...../you: swap/zombie: hp 5/bomber: hp 3
1270|hammer|Clear it in 4/..../B..b/...@/..../you: hammer/boar: hp 4/bloat: hp 2, aims at you
1418|charge|Clear it in 4/@..z./B.s~~/..~~a/you: axe/zombie: hp 2, on water/boar: hp 2, aims at you/snake-mage: hp 2, on water/archer: hp 2
1047|water|Clear it in 3/...../..~../..~B~/.K~@./you: on water/boar: hp 2, on water, aims at you/knight: hp 3, faces right
990|swap|Clear it in 2/.a.../...../...../..@../aB.../you: swap/archer at 2 1: hp 2/archer at 1 5: hp 2/boar: hp 3
898|swap|Clear it in 2/....@/...b./....B/....b/you: swap/bloat at 4 2: hp 2/boar: hp 5, aims at you/bloat at 5 4: hp 2
1005|collision|Clear it in 3/..s../..s../....@/you: hammer/snake-mage at 3 1: hp 2, aims at you/snake-mage at 3 2: hp 4
1071|bomb|Clear it in 2/..._./...@./.O.o./...../...../you: bomb/ogre: hp 4/bomber: hp 2
1070|horn|Clear it in 2/...../.Os@./...../you: horn/ogre: hp 4/snake-mage: hp 3
1067|spear|Clear it in 3/..^l./...@./....a/you: spear/lancer: hp 6/archer: hp 4
1081|hook|Clear it in 3/@..z./B..../.B.../...../you: spear, hook/zombie: hp 2/boar at 1 2: hp 3, aims at you/boar at 2 3: hp 2
1230|charge|Clear it in 4/@..../B.s../....a/boar: hp 2, aims at you/snake-mage: hp 2/archer: hp 2
1029|bomb|Clear it in 2/...../...../...o@/z..../you: bomb/bomber: hp 4/zombie: hp 3
755|collision|Clear it in 2/.aK../...@./...../archer: hp 2/knight: hp 2, faces right, aims at you
1242|hook|Clear it in 4/@.z../a..../.a.../...../you: spear, hook/zombie: hp 2/archer at 1 2: hp 3/archer at 2 3: hp 4
1335|collision|Clear it in 4/..a../..s../....@/you: spear/archer: hp 3/snake-mage: hp 3
1322|bomb|Clear it in 3/...a./.K._./..b.@/you: bomb/archer: hp 3/knight: hp 4, faces right/bloat: hp 2
1472|hook|Clear it in 3/..@b./...../.a.../...../you: hook/bloat: hp 2, aims at you/archer: hp 4
1161|charge|Clear it in 4/.@._./.Bs../..z../you: rapier/boar: hp 5, aims at you/snake-mage: hp 5, aims at you/zombie: hp 4
1078|fire|Clear it in 4/, @ . . ./B , B . ./. . B . ./you: on oil/boar at 1 2: hp 2, on oil/boar at 3 2: hp 6/boar at 3 3: hp 4
1071|collision|Clear it in 3/...../.Bs../....@/you: hammer/boar: hp 2/snake-mage: hp 3
1187|collision|Clear it in 4/..a../..s../....@/archer: hp 2/snake-mage: hp 3
1341|bait|Clear it in 3/...~./Kbs@./..~~./you: on water/knight: hp 3, faces right/bloat: hp 2, on water/snake-mage: hp 2, on water
1619|charge|Clear it in 5/..._./.aB../....@/archer: hp 4/boar: hp 4
933|blink|Clear it in 2/..aK./...../..._@/you: blink/archer: hp 2/knight: hp 2, faces down
959|water|Clear it in 2/..@~./.~~~./.a~s./you: swap/archer: hp 3/snake-mage: hp 2, on water
1142|fire|Clear it in 3/. . . b ./. . . . ./a . . , s/. . , @ ./you: swap, on oil/bloat: hp 2/archer: hp 2/snake-mage: hp 2, aims at you
968|collision|Clear it in 3/.b.B./....@/...../bloat: hp 2/boar: hp 4
1112|horn|Clear it in 2/..../@.../o.../.a../you: horn/bomber: hp 2/archer: hp 4
1343|swap|Clear it in 3/. . . b ./. . . . ,/K . . , s/. . , , @/you: swap, on oil/bloat: hp 2/knight: hp 5, faces right/snake-mage: hp 2, on oil
1425|swap|Clear it in 4/...../..b.o/.B..s/....@/you: swap/bloat: hp 2/bomber: hp 3, aims at you/boar: hp 5/snake-mage: hp 4
1250|hammer|Clear it in 4/..O.@/...../...s./you: hammer/ogre: hp 4/snake-mage: hp 4
1142|fire|Clear it in 3/. . . b ./. . . . ./B . . , s/. . , @ ./you: swap, on oil/bloat: hp 2/boar: hp 4/snake-mage: hp 2, aims at you
1469|horn|Clear it in 4/...../...../s..K./...@./you: horn/snake-mage: hp 6/knight: hp 4, faces down, aims at you
1009|collision|Clear it in 3/B..../.O.@./...../boar: hp 2/ogre: hp 4
1193|blink|Clear it in 4/_...@/..so./...b_/you: blink/snake-mage: hp 3/bomber: hp 2, aims at you/bloat: hp 2
1143|collision|Clear it in 3/K.&../..s@./...&./knight: hp 2, faces right/snake-mage: hp 2
1488|swap|Clear it in 3/...../...../K@.O./...../...../you: swap/knight: hp 5, faces right, aims at you/ogre: hp 5
1470|collision|Clear it in 5/..ss./....@/..._./snake-mage at 3 1: hp 2/snake-mage at 4 1: hp 4, aims at you
1317|fire|Clear it in 4/. . a . ./. . . . ./. . , O ./. , , @ ./you: swap, on oil/archer: hp 2/ogre: hp 5, on oil, aims at you
1026|charge|Clear it in 3/.@._./..B../..B../boar at 3 2: hp 3/boar at 3 3: hp 4
970|collision|Clear it in 2/B..../.O.@./...../boar: hp 2/ogre: hp 2
1336|collision|Clear it in 4/.@.../..K.&/....a/knight: hp 3, faces left, aims at you/archer: hp 2
1171|fire|Clear it in 3/. . . . ./. . . . ./B . . K ./. . , @ ./you: swap, on oil/boar: hp 4/knight: hp 2, faces down, on oil, aims at you
1374|collision|Clear it in 4/..Bs./...../....@/you: spear/boar: hp 4/snake-mage: hp 3
1721|swap|Clear it in 4/...b./...s./...../.B..@/you: swap/bloat: hp 2/snake-mage: hp 2/boar: hp 6, aims at you
1199|swap|Clear it in 4/..@../.._../.B.s_/you: swap/boar: hp 5/snake-mage: hp 6
1164|axe|Clear it in 3/..B../...../.O..@/you: axe/boar: hp 3/ogre: hp 2
1097|blink|Clear it in 3/..a../..s../....@/you: blink/archer: hp 2/snake-mage: hp 3
921|pit|Clear it in 3/...../...../.B.../_K.@./boar: hp 2/knight: hp 4, faces right
1207|horn|Clear it in 3/..../@.../..../oa../you: horn/bomber: hp 2, aims at you/archer: hp 4
1278|blink|Clear it in 3/b.a../.&.../..@../you: blink/bloat: hp 2/archer: hp 2, aims at you
1200|blink|Clear it in 4/_...@/..so./...../you: blink/snake-mage: hp 3/bomber: hp 2, aims at you
835|collision|Clear it in 3/.@.../.Bs../..a../boar: hp 2, aims at you/snake-mage: hp 2, aims at you/archer: hp 2
1465|swap|Clear it in 4/...b./...s./B..../....@/you: swap/bloat: hp 2/snake-mage: hp 2/boar: hp 6
1023|hook|Clear it in 2/@..../a_.../.a.../...../you: spear, hook/archer at 1 2: hp 3/archer at 2 3: hp 2
1007|axe|Clear it in 2/.O.s./...@./...../you: axe/ogre: hp 2/snake-mage: hp 3
1334|charge|Clear it in 4/.@.._/..sb./.B.../snake-mage: hp 5, aims at you/bloat: hp 2/boar: hp 6, aims at you
1169|water|Clear it in 3/K~.../.~s@./.~~~./knight: hp 2, faces right/snake-mage: hp 2, on water
959|water|Clear it in 2/..@~./.~~~./.B~s./you: swap/boar: hp 6/snake-mage: hp 3, on water
1472|hammer|Clear it in 5/....@/.O..s/...../you: hammer/ogre: hp 4/snake-mage: hp 3
1049|water|Clear it in 2/..@~./.~s~./.a~~./you: swap/snake-mage: hp 2, on water/archer: hp 4
1058|horn|Clear it in 2/...../..b../...../.O.@./you: horn/bloat: hp 2/ogre: hp 2
1471|bait|Clear it in 4/...b./...../.B..s/....@/bloat: hp 2/boar: hp 2/snake-mage: hp 5
1407|collision|Clear it in 4/...^./.zs../.^..@/you: spear/zombie: hp 4/snake-mage: hp 3
1070|bomb|Clear it in 2/...../.Bb_./....@/you: bomb/boar: hp 3/bloat: hp 2
1103|horn|Clear it in 2/...../...B./...../_K.@./you: horn/boar: hp 3, aims at you/knight: hp 4, faces right
1086|hook|Clear it in 3/@..b./...../.a.../...../you: hook/bloat: hp 2/archer: hp 2
1630|collision|Clear it in 5/...../.as.s/....@/archer: hp 2/snake-mage at 3 2: hp 3/snake-mage at 5 2: hp 2
1164|wall|Clear it in 3/.~~./..@./...b/K.../you: on water/bloat: hp 2/knight: hp 2, faces right
1100|bomb|Clear it in 2/b..../.B.../...@./you: bomb/bloat: hp 2/boar: hp 3
883|bait|Clear it in 2/..b.@/..s../...../bloat: hp 2/snake-mage: hp 2
1374|pit|Clear it in 5/._s../..s../....@/snake-mage at 3 1: hp 5, aims at you/snake-mage at 3 2: hp 3
1109|horn|Clear it in 2/...../...../.b.../_K.@./you: horn/bloat: hp 2/knight: hp 4, faces right
1244|horn|Clear it in 3/...../...../a..K./...@./you: horn/archer: hp 3/knight: hp 2, faces down, aims at you
811|bomb|Clear it in 3/...../...../...../s.B@./you: bomb/snake-mage: hp 6/boar: hp 4, aims at you
"""
