# ruff: noqa: E501
"""Every room that is dealt or rated: its rating, its theme, and its file with / between lines.

`scripts/find-rooms bank` prints this. Seeds and puzzles' names depend on it, so once it is released
it never changes.
"""

BANK = """
1292|blink|Clear it in 3/....@/.a.../..B../you: blink/archer: hp 2/boar: hp 5
1427|fire|Clear it in 4/. a . . ./. a , , ,/. . , . @/you: blink/archer at 2 1: hp 4/archer at 2 2: hp 3
946|spikes|Clear it in 3/..B../...O./..^../.b.@./boar: hp 2/ogre: hp 3/bloat: hp 2
1244|horn|Clear it in 3/...../...../a..K./...@./you: horn/archer: hp 3/knight: hp 2, faces down, aims at you
1123|swap|Clear it in 2/..z../...../..@o./...../...../you: swap/zombie: hp 5/bomber: hp 3
1237|bomb|Clear it in 3/....@/.zK../....K/you: bomb/zombie: hp 2/knight at 3 2: hp 2, faces right/knight at 5 3: hp 3, faces up
1199|swap|Clear it in 4/..@../.._../.B.s_/you: swap/boar: hp 5/snake-mage: hp 6
1045|axe|Clear it in 2/....z./...s../...@../....../you: axe/zombie: hp 2/snake-mage: hp 2
1175|bomb|Clear it in 2/....../..@._./....b./..z.../you: bomb/bloat: hp 2/zombie: hp 4
1399|charge|Clear it in 5/. @ , z ./B , , . ./B . . B ./you: rapier, on oil/zombie: hp 4/boar at 1 2: hp 2/boar at 1 3: hp 5/boar at 4 3: hp 5
1056|blink|Clear it in 3/_.K@./..s../...../you: blink/knight: hp 2, faces right, aims at you/snake-mage: hp 2, aims at you
932|axe|Clear it in 2/..../@.../o.../_b../you: axe/bomber: hp 5/bloat: hp 2
1138|hook|Clear it in 4/...../...zB/...../.z.@./you: hammer, hook/zombie at 4 2: hp 6/boar: hp 2/zombie at 2 4: hp 2
1334|charge|Clear it in 4/.@.._/..sb./.B.../snake-mage: hp 5, aims at you/bloat: hp 2/boar: hp 6, aims at you
916|pit|Clear it in 3/....../....s./.s..../@.._../snake-mage at 5 2: hp 6/snake-mage at 2 3: hp 2, aims at you
927|collision|Clear it in 3/..K../...../..K../...@./knight at 3 1: hp 2, faces down/knight at 3 3: hp 4, faces right, aims at you
1316|bomb|Clear it in 3/Ba.../..K../@..../you: bomb/boar: hp 3, aims at you/archer: hp 3/knight: hp 2, faces left
1155|hammer|Clear it in 3/...../.&K.@/..B../you: hammer/knight: hp 2, faces right/boar: hp 4
1156|blink|Clear it in 4/.._.@/..so./...b./you: blink/snake-mage: hp 5/bomber: hp 2, aims at you/bloat: hp 2
860|horn|Clear it in 2/.s..../.._.../...s../@.._../you: horn/snake-mage at 2 1: hp 2/snake-mage at 4 3: hp 5
925|water|Clear it in 2/...~./@~~~./.B~~K/you: swap/boar: hp 2/knight: hp 4, faces left
1242|horn|Clear it in 3/..K../...../.@.../.K.../you: horn/knight at 3 1: hp 2, faces down/knight at 2 4: hp 3, faces up, aims at you
1619|charge|Clear it in 5/..._./.aB../....@/archer: hp 4/boar: hp 4
1200|collision|Clear it in 4/l..../..s../....@/you: hammer/lancer: hp 2/snake-mage: hp 6
1327|swap|Clear it in 3/...b./a..../....s/....@/you: swap/bloat: hp 2/archer: hp 4/snake-mage: hp 6
1194|horn|Clear it in 3/.s..../..@.../.O..../....../you: horn/snake-mage: hp 2, aims at you/ogre: hp 5, aims at you
1354|charge|Clear it in 3/...@./..B../..._B/boar at 3 2: hp 4/boar at 5 3: hp 4
1184|hammer|Clear it in 4/..O../....s/..@_./you: hammer/ogre: hp 3/snake-mage: hp 4
743|swap|Clear it in 2/...../...../a..../^a.@B/...../you: swap/archer at 1 3: hp 2/archer at 2 4: hp 3, aims at you/boar: hp 5, aims at you
993|swap|Clear it in 2/...../...../..@../.B..B/.B.../you: swap/boar at 2 4: hp 4/boar at 5 4: hp 2/boar at 2 5: hp 4
1097|blink|Clear it in 3/..a../..s../....@/you: blink/archer: hp 2/snake-mage: hp 3
1214|charge|Clear it in 4/...../..a../...B./^s.@./you: rapier/archer: hp 2/boar: hp 2, aims at you/snake-mage: hp 6
1308|bait|Clear it in 3/..^../.@.../...../.Kb../...../knight: hp 4, faces up/bloat: hp 2
1070|bomb|Clear it in 2/...../.Bb_./....@/you: bomb/boar: hp 3/bloat: hp 2
1212|spear|Clear it in 4/...../..B@./....s/you: spear/boar: hp 6, aims at you/snake-mage: hp 4, aims at you
1399|hammer|Clear it in 4/..../..../...@/B.b./you: hammer/boar: hp 4/bloat: hp 2
1185|axe|Clear it in 3/...../z..../..K../...@./you: axe/zombie: hp 2/knight: hp 3, faces right, aims at you
1344|collision|Clear it in 4/...../..B@./O.a_./you: hammer/boar: hp 2, aims at you/ogre: hp 3/archer: hp 4
1217|hammer|Clear it in 4/...../.^.../.z.s@/you: hammer/zombie: hp 3/snake-mage: hp 4
1242|charge|Clear it in 3/...../...../a..&./...@B/archer: hp 3/boar: hp 3, aims at you
1051|hook|Clear it in 4/.o.@_/.._.b/B..../you: hook/bomber: hp 4, aims at you/bloat: hp 2/boar: hp 4
1089|fire|Clear it in 3/. , @ O ./, a , . ./. . . . ./you: blink, on oil/ogre: hp 4, aims at you/archer: hp 2, on oil
1346|bait|Clear it in 3/..bs@/z..../...../bloat: hp 2/snake-mage: hp 3/zombie: hp 5
1213|bait|Clear it in 3/..@s./...../z..../you: hammer/snake-mage: hp 3/zombie: hp 2
970|collision|Clear it in 2/B..../.O.@./...../boar: hp 2/ogre: hp 2
1326|swap|Clear it in 3/.@..O/B..../.B.../you: swap/ogre: hp 2/boar at 1 2: hp 2/boar at 2 3: hp 4, aims at you
1046|wall|Clear it in 3/...../..B../.&.@./a..../you: hammer/boar: hp 2/archer: hp 3
921|wall|Clear it in 3/...../...../.B.../&K.@./boar: hp 3/knight: hp 2, faces right
1084|charge|Clear it in 3/..B../.a.O./..^../...@./boar: hp 2/archer: hp 4/ogre: hp 3
1203|blink|Clear it in 3/..a../...../b.@../you: blink/archer: hp 2, aims at you/bloat: hp 2
1328|hook|Clear it in 3/...b/B..l/...@/..../you: hook/bloat: hp 2/boar: hp 4/lancer: hp 2
1156|water|Clear it in 3/l~.../~..../~~@s./you: hammer, on water/lancer: hp 2, on water/snake-mage: hp 4
921|blink|Clear it in 2/....@/...b^/..a../you: blink/bloat: hp 2/archer: hp 3
1217|horn|Clear it in 3/..&../...../...../B..../Bo@../you: axe, horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 3
1145|hook|Clear it in 3/...../..^@./...B./..z../you: hammer, hook/boar: hp 4, aims at you/zombie: hp 3
1180|horn|Clear it in 4/...B./.as../.@.../you: horn/boar: hp 5/archer: hp 4/snake-mage: hp 3, aims at you
925|swap|Clear it in 2/.@.../B..../....B/you: swap/boar at 1 2: hp 3/boar at 5 3: hp 3
1199|bomb|Clear it in 3/O.&a./...../..@s./you: bomb/ogre: hp 4/archer: hp 4/snake-mage: hp 3
1482|pit|Clear it in 4/.._../K.@../..B../...../knight: hp 6, faces right/boar: hp 2, aims at you
1098|hook|Clear it in 3/...../@B..b/...../you: hook/boar: hp 5, aims at you/bloat: hp 2
1017|spear|Clear it in 3/...../.ls../....@/you: spear/lancer: hp 2/snake-mage: hp 3
1359|swap|Clear it in 3/...../...../Bb.K./...@./you: swap/boar: hp 4/bloat: hp 2/knight: hp 2, faces down, aims at you
1122|blink|Clear it in 2/..@../.B.../..bb./you: rapier, blink/boar: hp 2/bloat at 3 3: hp 2/bloat at 4 3: hp 2
1109|horn|Clear it in 2/...../...../.b.../_K.@./you: horn/bloat: hp 2/knight: hp 4, faces right
879|swap|Clear it in 2/.@.../B.sa./..z../you: swap/boar: hp 2/snake-mage: hp 5, aims at you/archer: hp 2/zombie: hp 2
1241|spear|Clear it in 4/...s./...@./..a../you: spear/snake-mage: hp 6/archer: hp 3
1356|swap|Clear it in 3/^O@../....a/...../...../...../you: swap/ogre: hp 4, aims at you/archer: hp 4
1407|collision|Clear it in 4/...^./.zs../.^..@/you: spear/zombie: hp 4/snake-mage: hp 3
1458|swap|Clear it in 3/...../..b../a..O./...@./you: swap/bloat: hp 2/archer: hp 4/ogre: hp 4, aims at you
1771|swap|Clear it in 3/a...B/...@_/...O./...../you: swap/archer: hp 4/boar: hp 2/ogre: hp 3, aims at you
1176|bomb|Clear it in 3/....../.._..B/.B@.../....../you: bomb/boar at 6 2: hp 6/boar at 2 3: hp 2, aims at you
921|hammer|Clear it in 3/..B../.^K.@/...../you: hammer/boar: hp 4/knight: hp 2, faces right
1095|bomb|Clear it in 3/...../.O.K./....@/you: bomb/ogre: hp 5/knight: hp 2, faces right, aims at you
1018|charge|Clear it in 3/....../B._.s./..@.._/....../boar: hp 5/snake-mage: hp 2
949|fire|Clear it in 3/. . B . ./. . . . ./. . . . ./, b , @ ./you: on oil/boar: hp 4/bloat: hp 2, on oil
1164|wall|Clear it in 3/.~~./..@./...b/K.../you: on water/bloat: hp 2/knight: hp 2, faces right
1144|water|Clear it in 3/..@~./.~s~./.a~~./snake-mage: hp 2, on water/archer: hp 4
1198|collision|Clear it in 4/..a&/.s../..../..@./archer: hp 2, aims at you/snake-mage: hp 2
1175|collision|Clear it in 3/...../..Bb./...../z.&@./boar: hp 2/bloat: hp 2/zombie: hp 2
1419|hook|Clear it in 3/...b/B.../...@/..../you: rapier, hook/bloat: hp 2/boar: hp 4
1451|collision|Clear it in 4/...b./...../.Bs../....@/you: hammer/bloat: hp 2/boar: hp 2/snake-mage: hp 4
991|fire|Clear it in 3/. . . , ./. z a , @/. . . . ./you: axe/zombie: hp 2/archer: hp 4, on oil, aims at you
1026|blink|Clear it in 3/..o@_/...../..Bb./you: rapier, blink/bomber: hp 4/boar: hp 3/bloat: hp 2
1206|collision|Clear it in 5/..a./.s../...&/..@./archer: hp 2, aims at you/snake-mage: hp 2
1121|axe|Clear it in 4/..O.@/..B../...../you: axe/ogre: hp 4/boar: hp 6
1230|swap|Clear it in 3/.O@../....a/...../...../...../you: swap/ogre: hp 4, aims at you/archer: hp 4
1581|bait|Clear it in 4/..b./.s../...@/K.../bloat: hp 2/snake-mage: hp 2/knight: hp 3, faces right
1373|bomb|Clear it in 3/...../.s.@O/...../you: bomb/snake-mage: hp 4/ogre: hp 2, aims at you
1012|hook|Clear it in 3/...../@.Bb./...../you: hook/boar: hp 5, aims at you/bloat: hp 2
975|hook|Clear it in 3/...../..a../.._la/...@./you: hammer, hook/archer at 3 2: hp 2/lancer: hp 4/archer at 5 3: hp 3
1024|water|Clear it in 3/..@~./.~~~./.B~s./you: rapier, swap/boar: hp 4/snake-mage: hp 6, on water
926|charge|Clear it in 3/...../...../B..../.z.@B/boar at 1 3: hp 4/zombie: hp 5/boar at 5 4: hp 4, aims at you
1277|swap|Clear it in 3/~..B./~~~@./.K.../you: swap, on water/boar: hp 6, aims at you/knight: hp 4, faces right
1017|collision|Clear it in 3/....@/...../..ls./lancer: hp 2/snake-mage: hp 2
1343|horn|Clear it in 3/..../..O./B.z./..@./you: horn/ogre: hp 4/boar: hp 2/zombie: hp 5
1002|water|Clear it in 3/@..~./.~~~./.B~~K/you: rapier, swap/boar: hp 6/knight: hp 4, faces left
1071|collision|Clear it in 3/...../.Bs../....@/you: hammer/boar: hp 2/snake-mage: hp 3
1237|blink|Clear it in 4/...../..oo./_...@/you: blink/bomber at 3 2: hp 3, aims at you/bomber at 4 2: hp 2, aims at you
1310|horn|Clear it in 3/..../..O./B_../..@./you: horn/ogre: hp 4/boar: hp 2
1385|swap|Clear it in 3/..o..@/....../....b./...K../you: swap/bomber: hp 3, aims at you/bloat: hp 2/knight: hp 3, faces up
1454|spear|Clear it in 5/a..../_.s.s/....@/you: spear/archer: hp 3/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 2
1374|collision|Clear it in 4/..Bs./...../....@/you: spear/boar: hp 4/snake-mage: hp 3
1289|swap|Clear it in 3/...../...../b..s./...@./...../you: swap/bloat: hp 2/snake-mage: hp 5
1252|fire|Clear it in 4/. . . . ./. K B . ./. . , , ./. @ . . ./knight: hp 2, faces down/boar: hp 6, on oil
1055|water|Clear it in 3/@..~./.~s~./aB~~./you: swap/snake-mage: hp 3, on water/archer: hp 3, aims at you/boar: hp 6
1572|hook|Clear it in 4/.o.@_/.B.../B..b./you: hook/bomber: hp 4, aims at you/boar at 2 2: hp 6/boar at 1 3: hp 5/bloat: hp 2
1225|blink|Clear it in 3/....@/..s.o/...b./you: blink/snake-mage: hp 5/bomber: hp 5/bloat: hp 2
1342|collision|Clear it in 5/..a../..K.s/..@../you: spear/archer: hp 3, aims at you/knight: hp 4, faces down, aims at you/snake-mage: hp 2
1341|bait|Clear it in 3/...~./Kbs@./..~~./you: on water/knight: hp 3, faces right/bloat: hp 2, on water/snake-mage: hp 2, on water
1206|bomb|Clear it in 3/..../@.../.oa./.B../you: bomb/bomber: hp 3, aims at you/archer: hp 3/boar: hp 2
1222|water|Clear it in 4/..@../..~../.as../you: on water/archer: hp 3, on water/snake-mage: hp 6, on water
1011|horn|Clear it in 2/...../.Ks@./...../you: horn/knight: hp 6, faces right/snake-mage: hp 3
1179|horn|Clear it in 3/...../...../...../B..../Bo@B./you: horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 3/boar at 4 5: hp 5, aims at you
895|water|Clear it in 2/@..~./.~O~./.a~~./you: swap/ogre: hp 2, on water/archer: hp 2
911|horn|Clear it in 2/..../@.../..../Oa../you: rapier, horn/ogre: hp 3/archer: hp 2
1173|axe|Clear it in 4/..z../..B.@/...../you: axe/zombie: hp 4/boar: hp 6, aims at you
960|bomb|Clear it in 3/...../oB.../@_.../...../you: rapier, bomb/bomber: hp 4/boar: hp 5
1003|bait|Clear it in 3/..B../...b./...../z..@./boar: hp 3/bloat: hp 2/zombie: hp 2
1334|pit|Clear it in 4/...../B..../_.B../...@./boar at 1 2: hp 5/boar at 3 3: hp 2
1193|blink|Clear it in 4/_...@/..so./...b_/you: blink/snake-mage: hp 3/bomber: hp 2, aims at you/bloat: hp 2
895|water|Clear it in 2/@..~./.~O~./.B~~./you: swap/ogre: hp 2, on water/boar: hp 6
1201|collision|Clear it in 3/....@/.^^s./.a.../snake-mage: hp 2, aims at you/archer: hp 2
949|bait|Clear it in 3/..B../...../^..../zb.@./boar: hp 2/zombie: hp 6/bloat: hp 2
1112|horn|Clear it in 2/..../@.../o.../.a../you: horn/bomber: hp 2/archer: hp 4
1760|swap|Clear it in 4/...../..b.o/.B.../....@/you: swap/bloat: hp 2/bomber: hp 5, aims at you/boar: hp 5
1250|hammer|Clear it in 4/..O.@/...../...s./you: hammer/ogre: hp 4/snake-mage: hp 4
1090|fire|Clear it in 3/. . . . ./. B B . ./. . , . ./. , , @ ,/you: on oil/boar at 2 2: hp 3/boar at 3 2: hp 2
1487|swap|Clear it in 3/...../...@./a..K./....b/you: swap/archer: hp 2/knight: hp 5, faces up, aims at you/bloat: hp 2
1249|fire|Clear it in 3/. . . , @/. a O , ,/. . . . ./you: blink, on oil/archer: hp 2, on oil/ogre: hp 6, on oil
1322|bomb|Clear it in 3/...a./.K._./..b.@/you: bomb/archer: hp 3/knight: hp 4, faces right/bloat: hp 2
981|charge|Clear it in 3/...../.B.@./_...B/boar at 2 2: hp 3, aims at you/boar at 5 3: hp 2
1001|fire|Clear it in 3/. . O , ./. B . , ,/. . . . @/you: axe/ogre: hp 4/boar: hp 4
1206|bomb|Clear it in 3/.&.../.sK@./...../you: bomb/snake-mage: hp 4/knight: hp 4, faces right, aims at you
1068|fire|Clear it in 3/. . a O @/. , , , ./. , . . ./you: blink/archer: hp 3, on oil, aims at you/ogre: hp 6, on oil, aims at you
966|blink|Clear it in 2/..@../....O/...l./you: blink/ogre: hp 2/lancer: hp 2
1083|spikes|Clear it in 3/...../.OB../..^../...@./ogre: hp 3/boar: hp 2
1026|charge|Clear it in 3/.@._./..B../..B../boar at 3 2: hp 3/boar at 3 3: hp 4
1438|fire|Clear it in 4/. @ , . ./B , , . ./B . . B ./you: rapier, on oil/boar at 1 2: hp 2/boar at 1 3: hp 5/boar at 4 3: hp 6
1164|bait|Clear it in 3/....b./....../.s..@./....B./bloat: hp 2/snake-mage: hp 5/boar: hp 5, aims at you
1172|bomb|Clear it in 3/..../@..K/..../K.../you: bomb/knight at 4 2: hp 4, faces left/knight at 1 4: hp 2, faces up
876|horn|Clear it in 2/..../@&z./..../O.../you: rapier, horn/zombie: hp 2/ogre: hp 4
1401|swap|Clear it in 3/..o..@/....../...Kb./....../you: swap/bomber: hp 3, aims at you/knight: hp 3, faces right/bloat: hp 2
1021|hook|Clear it in 2/...../...@./...B./..a../you: hook/boar: hp 2, aims at you/archer: hp 2
1088|bomb|Clear it in 2/..K./@.../..../..z./you: bomb/knight: hp 2, faces left/zombie: hp 3
1191|collision|Clear it in 4/K..s./...../....@/you: hammer/knight: hp 2, faces right/snake-mage: hp 6
1245|horn|Clear it in 2/.._./..O./a.z./..@./you: horn/ogre: hp 5/archer: hp 2/zombie: hp 4
1402|water|Clear it in 3/...b/.B~b/.~~@/.~~./bloat at 4 1: hp 2/boar: hp 5/bloat at 4 2: hp 2, on water, aims at you
1055|collision|Clear it in 3/..B../..^../b^.../...@./boar: hp 3/bloat: hp 2
1294|swap|Clear it in 3/...../B.b../...O./^.@../you: swap/boar: hp 2/bloat: hp 2/ogre: hp 5, aims at you
1219|bait|Clear it in 3/...../...../.bK../...@./you: hammer/bloat: hp 2/knight: hp 3, faces right, aims at you
1472|hammer|Clear it in 5/....@/.O..s/...../you: hammer/ogre: hp 4/snake-mage: hp 3
856|collision|Clear it in 2/.@.../..s../..a../snake-mage: hp 2, aims at you/archer: hp 2
1201|fire|Clear it in 3/. . . , ,/. a s , ,/. . . . @/you: blink/archer: hp 2, on oil/snake-mage: hp 4, on oil
1058|hook|Clear it in 3/b..@_/.B..B/....B/you: hook/bloat: hp 2/boar at 2 2: hp 4/boar at 5 2: hp 2/boar at 5 3: hp 2
1310|collision|Clear it in 4/...a./...K./...@./...^B/archer: hp 2, aims at you/knight: hp 4, faces down, aims at you/boar: hp 2
1771|charge|Clear it in 4/...../.B..B/....@/you: hammer/boar at 2 2: hp 2/boar at 5 2: hp 4, aims at you
1157|fire|Clear it in 3/. , a . ./. . , , ./b . @ , ./you: blink, on oil/archer: hp 4, on oil, aims at you/bloat: hp 2
1082|swap|Clear it in 2/...o./.s.@./...../you: swap/bomber: hp 3/snake-mage: hp 5
1187|collision|Clear it in 4/..a../..s../....@/archer: hp 2/snake-mage: hp 3
1430|blink|Clear it in 4/..aB./..._./..@../you: blink/archer: hp 4, aims at you/boar: hp 2
1191|water|Clear it in 2/...../..~../.K~B~/..~@./you: swap, on water/knight: hp 3, faces right/boar: hp 3, on water, aims at you
1283|horn|Clear it in 3/...../...../...../B..../Bo@B./you: horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 6/boar at 4 5: hp 5, aims at you
1070|pit|Clear it in 3/....../....../....../b.@_s./bloat: hp 2/snake-mage: hp 6
1086|fire|Clear it in 4/. . . , @/. . , B ,/. z . s ./you: hammer/boar: hp 4, on oil/zombie: hp 2/snake-mage: hp 4
1133|water|Clear it in 2/...../...@./.K~a~/....~/you: swap/knight: hp 3, faces right/archer: hp 3, on water
1064|wall|Clear it in 3/..../..s./...@/..B./you: hammer/snake-mage: hp 2, aims at you/boar: hp 3
1359|swap|Clear it in 3/...../...../Bb.K./...@./you: swap/boar: hp 2/bloat: hp 2/knight: hp 2, faces down, aims at you
1122|dodge|Clear it in 3/...../a..../.&..b/...@./archer: hp 3/bloat: hp 2
1499|collision|Clear it in 5/a..../&.s&s/....@/you: spear/archer: hp 3/snake-mage at 3 2: hp 3/snake-mage at 5 2: hp 2
1326|pit|Clear it in 4/.._../K..../..B../...@./knight: hp 6, faces right/boar: hp 3
1307|bait|Clear it in 4/..../..../_..@/K.b./knight: hp 6, faces right/bloat: hp 2
1086|bait|Clear it in 3/...../..B&./...../.b.@B/boar at 3 2: hp 2/bloat: hp 2/boar at 5 4: hp 4, aims at you
1127|hook|Clear it in 4/...../@B..b/.z.../you: hook/boar: hp 5, aims at you/bloat: hp 2/zombie: hp 2
1019|blink|Clear it in 3/....../a...s./.b..../@.._../you: blink/archer: hp 2, aims at you/snake-mage: hp 4/bloat: hp 2
1345|collision|Clear it in 3/...../.Ob@./a..../you: hammer/ogre: hp 5/bloat: hp 2, aims at you/archer: hp 2
1070|fire|Clear it in 3/. . . . ./z . . . ./B . , , ,/. . . @ ,/you: on oil/zombie: hp 3/boar: hp 2
1012|collision|Clear it in 3/..../@o../..z./.._b/you: axe/bomber: hp 2/zombie: hp 4/bloat: hp 2
1337|fire|Clear it in 4/. . . . B/, , s . ./@ . . . ./. . . O ./you: on oil/boar: hp 2/snake-mage: hp 2/ogre: hp 2
1485|swap|Clear it in 4/...../...@./a._O./...B./you: swap/archer: hp 2/ogre: hp 6, aims at you/boar: hp 5, aims at you
1003|collision|Clear it in 2/...../...../...B./.K.@./boar: hp 2, aims at you/knight: hp 2, faces right
917|wall|Clear it in 3/.b../@&../..../O.../you: hammer/bloat: hp 2/ogre: hp 3
1108|pit|Clear it in 4/....../....../.O.s../..@_../ogre: hp 5, aims at you/snake-mage: hp 6, aims at you
1078|fire|Clear it in 4/, @ . . ./B , B . ./. . B . ./you: hammer, on oil/boar at 1 2: hp 2, on oil/boar at 3 2: hp 3/boar at 3 3: hp 4
949|swap|Clear it in 2/..b.@/...Kz/...../...../you: swap/bloat: hp 2/knight: hp 5, faces right, aims at you/zombie: hp 6
1141|swap|Clear it in 2/...../.K.@./...o./...../...../you: swap/knight: hp 3, faces right/bomber: hp 3
1211|bait|Clear it in 3/O~.../.~~@./...s./you: on water/ogre: hp 4, on water/snake-mage: hp 2, on water
968|axe|Clear it in 2/..B../.O.@./...../you: axe/boar: hp 2/ogre: hp 2
1346|collision|Clear it in 3/...../a.B../.&.@./...../you: hammer/archer: hp 4/boar: hp 2
1054|charge|Clear it in 3/...../...../B..../.b.@B/boar at 1 3: hp 2/bloat: hp 2/boar at 5 4: hp 4, aims at you
925|collision|Clear it in 2/.b.B./....@/...../you: hammer/bloat: hp 2/boar: hp 4
1104|bomb|Clear it in 3/...../.zs._/....@/you: bomb/zombie: hp 6/snake-mage: hp 4
1186|collision|Clear it in 4/._.../O_.../..O.b/...@./you: spear/ogre at 1 2: hp 3/ogre at 3 3: hp 4, aims at you/bloat: hp 2
1406|collision|Clear it in 4/....@/..s../l..../you: spear/snake-mage: hp 3/lancer: hp 4
999|fire|Clear it in 3/. . O , ./. . a , @/. . . . ./you: axe/ogre: hp 3/archer: hp 4, on oil, aims at you
1230|charge|Clear it in 4/..Bs./...&./....@/you: hammer/boar: hp 4/snake-mage: hp 3
1094|blink|Clear it in 3/.._b./...o./..@../you: blink/bloat: hp 2/bomber: hp 4, aims at you
1339|bomb|Clear it in 3/.._O./.s.@./...../you: bomb/ogre: hp 2, aims at you/snake-mage: hp 4
847|hook|Clear it in 2/...../...../.&@.B/...&O/you: hook/boar: hp 2, aims at you/ogre: hp 2
1007|hook|Clear it in 4/...../..a../...s./.z.@^/you: hammer, hook/archer: hp 2/snake-mage: hp 4/zombie: hp 3
1243|axe|Clear it in 4/...../.&O@./O..&./you: axe/ogre at 3 2: hp 4, aims at you/ogre at 1 3: hp 4
1549|charge|Clear it in 4/@..../B&B../....a/boar at 1 2: hp 3, aims at you/boar at 3 2: hp 3/archer: hp 2
1063|bait|Clear it in 2/.s@../.~~~./..~s./snake-mage at 2 1: hp 2/snake-mage at 4 3: hp 4
959|water|Clear it in 2/..@~./.~~~./.a~s./you: swap/archer: hp 3/snake-mage: hp 2, on water
1090|charge|Clear it in 3/..B../o@.../.^.../.b.../boar: hp 3/bomber: hp 3/bloat: hp 2
1184|horn|Clear it in 4/...B./.as../...@./you: horn/boar: hp 5, aims at you/archer: hp 4/snake-mage: hp 3, aims at you
1171|fire|Clear it in 3/. . . . ./. . . . ./B . . K ./. . , @ ./you: swap, on oil/boar: hp 4/knight: hp 2, faces down, on oil, aims at you
1361|swap|Clear it in 4/...../...../a..K./...@./you: swap/archer: hp 3/knight: hp 2, faces down, aims at you
1064|charge|Clear it in 3/...../z..../.B.._/...@./zombie: hp 2/boar: hp 2
1323|swap|Clear it in 3/....B/...../...../.O.@B/you: swap/boar at 5 1: hp 4/ogre: hp 6/boar at 5 4: hp 6, aims at you
1340|swap|Clear it in 3/...../..b../B..K./..@../you: swap/bloat: hp 2/boar: hp 6/knight: hp 5, faces left, aims at you
1426|bait|Clear it in 4/...../b.s.^/....@/you: hammer/bloat: hp 2/snake-mage: hp 3
1335|charge|Clear it in 4/....../B._.../.@.s../..._../boar: hp 4/snake-mage: hp 6
1363|horn|Clear it in 4/....@/.ls../...../you: horn/lancer: hp 4/snake-mage: hp 3
839|swap|Clear it in 3/.az@./...../...../...../you: swap/archer: hp 4, aims at you/zombie: hp 5
1073|water|Clear it in 2/~~.../~~~O./@a.../you: swap, on water/ogre: hp 3/archer: hp 3
1373|blink|Clear it in 4/...K@/..s../...../you: blink/knight: hp 2, faces right, aims at you/snake-mage: hp 2
1361|collision|Clear it in 4/..a../..s.s/..@../you: hammer/archer: hp 2, aims at you/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 2
1613|swap|Clear it in 4/B , , , ,/. . , @ ./. . . O ./. . . . ./you: swap, on oil/boar: hp 6/ogre: hp 6, aims at you
1439|water|Clear it in 4/@..~./B.s~~/..~~a/boar: hp 2, aims at you/snake-mage: hp 2, on water/archer: hp 2
1335|collision|Clear it in 4/..a../..s../....@/you: spear/archer: hp 3/snake-mage: hp 3
1336|collision|Clear it in 4/.@.../..K.&/....a/knight: hp 3, faces left, aims at you/archer: hp 2
1378|bomb|Clear it in 3/...b./.._o./@..../you: bomb/bloat: hp 2/bomber: hp 2, aims at you
1206|water|Clear it in 2/..@~./.~B~./..~a./you: swap/boar: hp 3, on water, aims at you/archer: hp 4, on water
862|water|Clear it in 3/@.../~.B./~~../O.../boar: hp 2/ogre: hp 4
1412|charge|Clear it in 4/..._./.aB.@/...../archer: hp 4, aims at you/boar: hp 5, aims at you
1243|pit|Clear it in 4/..._../....s./@s..../..._../snake-mage at 5 2: hp 6/snake-mage at 2 3: hp 3
1353|blink|Clear it in 4/...../...../...../@Ba../you: blink/boar: hp 5, aims at you/archer: hp 4, aims at you
1175|hook|Clear it in 4/O.@../.z.../.B.../...../you: spear, hook/ogre: hp 2/zombie: hp 3/boar: hp 4
954|hook|Clear it in 2/...../..a../...s./...@./you: hammer, hook/archer: hp 2/snake-mage: hp 4
928|collision|Clear it in 2/.a.../..^../..^../bb.@./archer: hp 2/bloat at 1 4: hp 2/bloat at 2 4: hp 2
1179|water|Clear it in 3/...~./@B~K./..~~./you: rapier, swap/boar: hp 6, on water, aims at you/knight: hp 4, faces left, on water
1223|collision|Clear it in 4/.a.../.&.&./.s@../you: hammer/archer: hp 2/snake-mage: hp 4
1131|bomb|Clear it in 3/..s.../.....B/.._.@./..._../you: bomb/snake-mage: hp 2, aims at you/boar: hp 6
1365|hook|Clear it in 4/s.@b./...../.a.../...../you: hook/snake-mage: hp 2/bloat: hp 2, aims at you/archer: hp 4
939|horn|Clear it in 3/..../@.../..a&/O.../you: rapier, horn/archer: hp 3/ogre: hp 4
949|spikes|Clear it in 2/..B../...../..^../.b.@./boar: hp 2/bloat: hp 2
874|water|Clear it in 3/.B.~K/.~~~./@.~~./boar: hp 2/knight: hp 4, faces left
995|collision|Clear it in 3/..B../.b.O./..^../...@./you: hammer/boar: hp 3/bloat: hp 2/ogre: hp 3
1063|horn|Clear it in 2/...../...B./...a./...@./...../you: horn/boar: hp 3, aims at you/archer: hp 3
1370|horn|Clear it in 4/...../.as../....@/you: horn/archer: hp 3/snake-mage: hp 3
951|hook|Clear it in 2/...../..a../...o@/...../you: hammer, hook/archer: hp 2/bomber: hp 4
1213|blink|Clear it in 4/...../...../.B.../@KB../you: blink/boar at 2 3: hp 3/knight: hp 3, faces left, aims at you/boar at 3 4: hp 2, aims at you
1001|water|Clear it in 3/..@~./.~~~./.B~s./you: rapier, swap/boar: hp 6/snake-mage: hp 6, on water
1218|blink|Clear it in 4/_.K@./..s../...../you: blink/knight: hp 2, faces right, aims at you/snake-mage: hp 3, aims at you
1302|pit|Clear it in 4/...../O_.../..B../...@./ogre: hp 4/boar: hp 2
928|bait|Clear it in 2/.Ob../.._@./...../ogre: hp 4/bloat: hp 2
919|swap|Clear it in 2/..B../...../.b^../...@./you: swap/boar: hp 2/bloat: hp 2
1245|hook|Clear it in 4/...../.._@./.z.B./...../you: hammer, hook/zombie: hp 6/boar: hp 3, aims at you
1072|bomb|Clear it in 3/..../@.a./..../K.../you: bomb/archer: hp 4, aims at you/knight: hp 2, faces up
1529|collision|Clear it in 4/aB.../..b@./...../you: spear/archer: hp 3/boar: hp 5/bloat: hp 2, aims at you
999|collision|Clear it in 3/...../...a./..Ba./...@./...../you: spear/archer at 4 2: hp 3, aims at you/boar: hp 2/archer at 4 3: hp 3
1235|bait|Clear it in 3/....b./....../.s.@../...B../bloat: hp 2/snake-mage: hp 5/boar: hp 5, aims at you
1096|charge|Clear it in 3/.@._./B.B_./..B../boar at 1 2: hp 2/boar at 3 2: hp 2/boar at 3 3: hp 4
1336|blink|Clear it in 4/...../...../@B.../.KB../you: blink/boar at 2 3: hp 2, aims at you/knight: hp 3, faces left, aims at you/boar at 3 4: hp 2
755|collision|Clear it in 2/.aK../...@./...../archer: hp 2/knight: hp 2, faces right, aims at you
1081|hook|Clear it in 3/@..z./B..../.B.../...../you: spear, hook/zombie: hp 2/boar at 1 2: hp 3, aims at you/boar at 2 3: hp 2
1058|horn|Clear it in 2/...../...../.b.../.O.@./you: horn/bloat: hp 2/ogre: hp 2
889|charge|Clear it in 3/...../..B../.z.../.b.@&/boar: hp 2/zombie: hp 4/bloat: hp 2
1448|bait|Clear it in 3/..s../...../.@B_./...../you: hammer/snake-mage: hp 3/boar: hp 5, aims at you
1064|water|Clear it in 3/..@~./.~~~./.B~z./you: rapier, swap/boar: hp 5/zombie: hp 3, on water
1029|water|Clear it in 2/.B.../~~@../~~a../you: swap, on water/boar: hp 4/archer: hp 4
952|axe|Clear it in 2/...O../.....z/...@../....../you: axe/ogre: hp 3/zombie: hp 2
1291|fire|Clear it in 4/. . , . ./. a K . ,/. . , @ ,/you: on oil/archer: hp 2/knight: hp 6, faces right, on oil, aims at you
1036|swap|Clear it in 3/...z./...../.as@./...../you: swap/zombie: hp 2/archer: hp 3, aims at you/snake-mage: hp 2
1028|fire|Clear it in 3/. . . , @/. . , B ,/. z . s ./you: hammer/boar: hp 2, on oil/zombie: hp 2/snake-mage: hp 4
1143|collision|Clear it in 3/K.&../..s@./...&./knight: hp 2, faces right/snake-mage: hp 2
855|spikes|Clear it in 3/..../@.../.^../K.s./knight: hp 2, faces up/snake-mage: hp 2, aims at you
1405|bait|Clear it in 3/..b../B.b../.&@../...../bloat at 3 1: hp 2/boar: hp 5/bloat at 3 2: hp 2, aims at you
847|hook|Clear it in 2/...../...../.&@.B/...&O/you: hammer, hook/boar: hp 4, aims at you/ogre: hp 2
1227|fire|Clear it in 4/. . . . ./z . . . ./. B . , ,/. . . @ ,/you: on oil/zombie: hp 4/boar: hp 2
929|charge|Clear it in 2/..^.B/.s.@./...../boar: hp 2/snake-mage: hp 2
1315|collision|Clear it in 4/...@./..B../O.a_./you: hammer/boar: hp 2/ogre: hp 3/archer: hp 4
1179|hammer|Clear it in 4/....@/.&s../.z.../you: hammer/snake-mage: hp 4/zombie: hp 4
1507|blink|Clear it in 4/_...@/...o./.s.b_/you: blink/bomber: hp 2, aims at you/snake-mage: hp 5/bloat: hp 2
1431|hook|Clear it in 4/...b/.._./.al@/.K../you: rapier, hook/bloat: hp 2/archer: hp 3, aims at you/lancer: hp 2/knight: hp 4, faces right
1267|bomb|Clear it in 4/.@._./..s../..B../you: bomb/snake-mage: hp 6, aims at you/boar: hp 5
1091|charge|Clear it in 5/.@.../B&s../....B/boar at 1 2: hp 2/snake-mage: hp 2, aims at you/boar at 5 3: hp 3
1140|swap|Clear it in 2/...../.O.@o/...../...../...../you: swap/ogre: hp 4/bomber: hp 2
1384|bait|Clear it in 3/..../Bs../...@/...s/you: hammer/boar: hp 4/snake-mage at 2 2: hp 2/snake-mage at 4 4: hp 4
975|collision|Clear it in 3/...../...../.bK../._.@./you: hammer/bloat: hp 2/knight: hp 3, faces right, aims at you
1276|water|Clear it in 3/...../..~@./.O~o./...../...../you: blink/ogre: hp 4/bomber: hp 2, on water
1111|bomb|Clear it in 2/...../...../.K.a./...@./you: bomb/knight: hp 3, faces right/archer: hp 3
1353|water|Clear it in 3/...../..~../..~~./@Ba~./you: blink/boar: hp 5, on water, aims at you/archer: hp 4, on water, aims at you
1311|collision|Clear it in 4/...../z.&../....b/a&.@./you: spear/zombie: hp 3/bloat: hp 2/archer: hp 3
1346|swap|Clear it in 3/..O../...../...O@/you: hammer, swap/ogre at 3 1: hp 3/ogre at 4 3: hp 4, aims at you
1465|charge|Clear it in 4/....../....B./.B@.../....&./you: axe/boar at 5 2: hp 6/boar at 2 3: hp 3, aims at you
1239|spear|Clear it in 4/...B./...@./....a/you: spear/boar: hp 6, aims at you/archer: hp 4
1091|charge|Clear it in 5/.@._./..s../..B../snake-mage: hp 6, aims at you/boar: hp 5
1692|swap|Clear it in 4/a..../...@./...K./...../you: swap/archer: hp 4/knight: hp 3, faces up, aims at you
1166|horn|Clear it in 2/..B../...K./...../.b.@./you: horn/boar: hp 2/knight: hp 2, faces down/bloat: hp 2
1491|horn|Clear it in 4/...../...../a..K./...@./you: horn/archer: hp 3/knight: hp 5, faces down, aims at you
832|pit|Clear it in 3/....../....../.s.s../@.._../snake-mage at 2 3: hp 2, aims at you/snake-mage at 4 3: hp 6
1580|collision|Clear it in 5/....@/.as.O/...../archer: hp 2/snake-mage: hp 3/ogre: hp 3, aims at you
1102|collision|Clear it in 3/._..@/.._s./.a.../you: hammer/snake-mage: hp 4, aims at you/archer: hp 2
964|hook|Clear it in 2/...../..a../...b./...@./you: hook/archer: hp 2/bloat: hp 2, aims at you
1018|horn|Clear it in 2/...._/...B./...../.K..@/you: horn/boar: hp 3/knight: hp 2, faces right
1000|swap|Clear it in 2/..B../...../...../.b.@./you: swap/boar: hp 5/bloat: hp 2
1478|hook|Clear it in 3/.b@../...../...../...B./you: hook/bloat: hp 2, aims at you/boar: hp 4
1248|blink|Clear it in 3/..aK./.^^../..@../you: blink/archer: hp 2, aims at you/knight: hp 2, faces down
1001|bait|Clear it in 2/...../...../..@../.bl../bloat: hp 2/lancer: hp 5
1078|wall|Clear it in 4/..B../...../...../.b.@B/boar at 3 1: hp 2/bloat: hp 2/boar at 5 4: hp 4, aims at you
973|collision|Clear it in 4/...../a..../O..../.@..O/...../you: spear/archer: hp 3/ogre at 1 3: hp 4, aims at you/ogre at 5 4: hp 3
1110|collision|Clear it in 3/....@/.&s../.a.../you: hammer/snake-mage: hp 3/archer: hp 2
1032|collision|Clear it in 3/...../...../O.B../...@./you: hammer/ogre: hp 2/boar: hp 6
1627|horn|Clear it in 4/..za./.B.@&/...../you: horn/zombie: hp 4/archer: hp 3/boar: hp 3, aims at you
1103|horn|Clear it in 2/...../...B./...../_K.@./you: horn/boar: hp 3, aims at you/knight: hp 4, faces right
969|blink|Clear it in 2/...../..Kb./..@../you: blink/knight: hp 5, faces down, aims at you/bloat: hp 2
1252|horn|Clear it in 3/...../...../.a.K./...@./you: horn/archer: hp 4/knight: hp 2, faces down, aims at you
1360|swap|Clear it in 3/. b . . ./. , b . ./. , . K ./. , @ , ./you: swap, on oil/bloat at 2 1: hp 2, on oil/bloat at 3 2: hp 2/knight: hp 3, faces left, aims at you
1065|charge|Clear it in 4/.@._./.Bs../...../boar: hp 4, aims at you/snake-mage: hp 4, aims at you
1053|collision|Clear it in 4/..B../....B/....@/you: hammer/boar at 3 1: hp 4/boar at 5 2: hp 6, aims at you
1343|swap|Clear it in 3/. . . b ./. . . . ,/K . . , s/. . , , @/you: swap, on oil/bloat: hp 2/knight: hp 5, faces right/snake-mage: hp 2, on oil
1040|horn|Clear it in 2/...._/...a./...../_O.B@/you: horn/archer: hp 4/ogre: hp 4/boar: hp 2, aims at you
1210|horn|Clear it in 3/...../...../..&../B..../BB@../you: axe, horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/boar at 2 5: hp 6, aims at you
1140|swap|Clear it in 2/...../.K.@o/...../...../...../you: swap/knight: hp 2, faces right/bomber: hp 2
916|fire|Clear it in 3/. . . B ./. a . , ,/. , , , @/you: rapier, on oil/boar: hp 5/archer: hp 2
1007|axe|Clear it in 2/.O.s./...@./...../you: axe/ogre: hp 2/snake-mage: hp 3
921|pit|Clear it in 3/...../...../.B.../_K.@./boar: hp 2/knight: hp 4, faces right
1337|collision|Clear it in 4/.B.../...../.z.O@/boar: hp 2/zombie: hp 2/ogre: hp 3, aims at you
1440|charge|Clear it in 4/...../.a.../...B./_s.@./you: rapier/archer: hp 4/boar: hp 2, aims at you/snake-mage: hp 4
937|water|Clear it in 3/...../aa~../@~.../~..../you: bomb, on water/archer at 1 2: hp 4, on water/archer at 2 2: hp 3, on water
994|swap|Clear it in 2/.B.../...../...../..@../zB.../you: swap/boar at 2 1: hp 2/zombie: hp 4/boar at 2 5: hp 3
1029|bomb|Clear it in 2/...../...../...o@/z..../you: bomb/bomber: hp 4/zombie: hp 3
1111|water|Clear it in 3/..@~./.~B~./.a~~./boar: hp 3, on water, aims at you/archer: hp 4
1253|pit|Clear it in 4/K..../..s_./@..../you: hammer/knight: hp 2, faces down/snake-mage: hp 6
1333|bomb|Clear it in 3/as.../.._../.@_../you: bomb/archer: hp 3/snake-mage: hp 5
1275|hook|Clear it in 3/...b/..../..l@/z_../you: rapier, hook/bloat: hp 2/lancer: hp 2/zombie: hp 5
903|pit|Clear it in 3/...../...../._K.b/...@./knight: hp 5, faces right, aims at you/bloat: hp 2
1001|swap|Clear it in 2/..b.@/...Bz/...../...../you: swap/bloat: hp 2/boar: hp 4/zombie: hp 6
1176|pit|Clear it in 4/._..@/..s../.z_../snake-mage: hp 6/zombie: hp 2
1071|bomb|Clear it in 2/..._./...@./.O.o./...../...../you: bomb/ogre: hp 4/bomber: hp 2
1171|fire|Clear it in 3/. . . . ./. . . . ./a . . K ./. , , @ ,/you: swap, on oil/archer: hp 3/knight: hp 2, faces down, on oil, aims at you
1300|horn|Clear it in 3/....../....../B...../.z..@./you: horn/boar: hp 3/zombie: hp 4
1091|spear|Clear it in 3/..B../..&.s/..@../you: spear/boar: hp 2/snake-mage: hp 3
934|charge|Clear it in 3/..B../..s.@/...../boar: hp 3/snake-mage: hp 4
1183|blink|Clear it in 4/...../...../...../@Ka../you: blink/knight: hp 5, faces left, aims at you/archer: hp 4, aims at you
951|collision|Clear it in 2/@ls./.^../..../..../lancer: hp 3/snake-mage: hp 3
1101|fire|Clear it in 3/. . . . ./. . . . ./@ . . a ./, , , B ./you: swap/archer: hp 3, aims at you/boar: hp 6
1032|water|Clear it in 2/~~.../o~~O./@..../you: swap, on water/bomber: hp 2, on water/ogre: hp 3
858|charge|Clear it in 2/....../.._.../.B..._/..@.s./boar: hp 3/snake-mage: hp 4
759|bomb|Clear it in 2/...../aK.../@..../...../you: bomb/archer: hp 4/knight: hp 4, faces left, aims at you
1380|collision|Clear it in 4/....s/....s/..@../you: spear/snake-mage at 5 1: hp 4, aims at you/snake-mage at 5 2: hp 3
1317|fire|Clear it in 4/. . a . ./. . . . ./. . , O ./. , , @ ./you: swap, on oil/archer: hp 2/ogre: hp 5, on oil, aims at you
1630|collision|Clear it in 5/...../.as.s/....@/archer: hp 2/snake-mage at 3 2: hp 3/snake-mage at 5 2: hp 2
1013|bomb|Clear it in 2/...b./...o./.@.../you: bomb/bloat: hp 2/bomber: hp 4, aims at you
901|swap|Clear it in 3/@..../..s../.K.../you: swap/snake-mage: hp 3/knight: hp 5, faces up
1030|bait|Clear it in 2/.ab../.@.../...../archer: hp 4/bloat: hp 2
998|collision|Clear it in 3/..B../...O./...../...@./you: spear/boar: hp 3/ogre: hp 5
1009|collision|Clear it in 3/B..../.O.@./...../boar: hp 2/ogre: hp 4
968|collision|Clear it in 3/.b.B./....@/...../bloat: hp 2/boar: hp 4
1173|collision|Clear it in 3/...../^.B../K^@../...../you: hammer/boar: hp 3, aims at you/knight: hp 2, faces right
848|swap|Clear it in 2/....@/...b./..Ka./...../you: swap/bloat: hp 2/knight: hp 3, faces right/archer: hp 2
940|water|Clear it in 3/.B.~z/.~~~./..@~./you: on water/boar: hp 2/zombie: hp 4
1373|bomb|Clear it in 3/...../..B._/.B.../....@/you: bomb/boar at 3 2: hp 5/boar at 2 3: hp 3
1233|horn|Clear it in 3/..../..../B.O./..@./you: horn/boar: hp 2/ogre: hp 4, aims at you
960|pit|Clear it in 3/....../....../.B..../..@_s./boar: hp 3/snake-mage: hp 6
1033|pit|Clear it in 3/....../B...../...s../.@._../you: rapier/boar: hp 2/snake-mage: hp 6
1613|swap|Clear it in 4/B , , , ,/. . , @ ./. . . O ./. . . . ./you: swap, on oil/boar: hp 4/ogre: hp 6, aims at you
1413|pit|Clear it in 4/..../..../...@/K_.b/knight: hp 4, faces right/bloat: hp 2, aims at you
1353|fire|Clear it in 4/. . . . ./. . . . ./a . , K ./. , , @ ./you: swap, on oil/archer: hp 2/knight: hp 5, faces down, on oil, aims at you
1033|water|Clear it in 3/...o./.~~@./.s~~./you: rapier, swap, on water/bomber: hp 6, on water/snake-mage: hp 5
1184|bomb|Clear it in 3/....../B._.../.@.s../..._../you: bomb/boar: hp 2/snake-mage: hp 6
1421|water|Clear it in 3/..../.a~b/.~~@/.~~./you: hammer/archer: hp 3/bloat: hp 2, on water, aims at you
1196|hammer|Clear it in 4/..B../....s/....@/you: hammer/boar: hp 4/snake-mage: hp 4
1002|wall|Clear it in 4/...../.a.../.&K.b/...@./archer: hp 3/knight: hp 2, faces right, aims at you/bloat: hp 2
921|collision|Clear it in 2/....B/...O./...../...@./you: hammer/boar: hp 2/ogre: hp 4
1099|bait|Clear it in 3/...../...../.._o./.K.@./bomber: hp 3/knight: hp 3, faces right
743|swap|Clear it in 2/...../...../a..../.a.@B/...../you: swap/archer at 1 3: hp 2/archer at 2 4: hp 3, aims at you/boar: hp 3, aims at you
994|collision|Clear it in 2/...../.&.@./.aB../you: hammer/archer: hp 2/boar: hp 3
1220|collision|Clear it in 3/...../..Bb./....@/b^.../boar: hp 2/bloat at 4 2: hp 2/bloat at 1 4: hp 2
1422|blink|Clear it in 4/....@/.aK../...../you: blink/archer: hp 3/knight: hp 5, faces right
1084|collision|Clear it in 3/._.../O_.@./.K..b/...../ogre: hp 2/knight: hp 2, faces right/bloat: hp 2
1603|horn|Clear it in 3/...B./...O./...../_K.@./you: horn/boar: hp 3, aims at you/ogre: hp 6/knight: hp 4, faces right
813|bomb|Clear it in 2/..../aa../.o../.@../you: bomb/archer at 1 2: hp 3/archer at 2 2: hp 3, aims at you/bomber: hp 3
1285|wall|Clear it in 4/..K._/..s../....@/knight: hp 2, faces right/snake-mage: hp 3
1255|fire|Clear it in 4/, , , @ ./B , B . ./. . B . ./you: hammer/boar at 1 2: hp 4, on oil/boar at 3 2: hp 2, on oil/boar at 3 3: hp 3
1781|swap|Clear it in 3/a...B/...@_/...O./...../you: swap/archer: hp 3/boar: hp 6/ogre: hp 6, aims at you
1493|hook|Clear it in 4/...b/.._./.al@/.K../you: rapier, hook/bloat: hp 2/archer: hp 2, aims at you/lancer: hp 2/knight: hp 4, faces right
946|water|Clear it in 3/..B../.~~O./.~.../.b.@./boar: hp 2, on water/ogre: hp 3/bloat: hp 2
1119|blink|Clear it in 2/..@../.B.../.bb../you: rapier, blink/boar: hp 2/bloat at 2 3: hp 2/bloat at 3 3: hp 2
1241|pit|Clear it in 4/....@/._s../.a.../snake-mage: hp 6/archer: hp 2
1557|collision|Clear it in 4/...../.O.@./ab.../you: spear/ogre: hp 3/archer: hp 4/bloat: hp 2
1124|fire|Clear it in 3/. . B . ./. . , . ./. O , , ./. @ , , ./boar: hp 2/ogre: hp 2, on oil, aims at you
1270|hammer|Clear it in 4/..../B..b/...@/..../you: hammer/boar: hp 4/bloat: hp 2, aims at you
1156|horn|Clear it in 2/.O.@./...zb/...../...../you: horn/ogre: hp 3/zombie: hp 2/bloat: hp 2
1634|swap|Clear it in 3/....B/...@_/a..O./...../you: swap/boar: hp 2/archer: hp 3/ogre: hp 6, aims at you
1134|bait|Clear it in 3/....b./....../.s..@./...B../bloat: hp 2/snake-mage: hp 5/boar: hp 5
1155|bomb|Clear it in 3/....../.._..B/.B.@../....../you: bomb/boar at 6 2: hp 6/boar at 2 3: hp 3, aims at you
1227|fire|Clear it in 4/. . , , @/. . s , ,/. . O . ./snake-mage: hp 2, on oil/ogre: hp 4
1185|hammer|Clear it in 4/....@/.&.../.a.s./you: hammer/archer: hp 3/snake-mage: hp 4
1056|bait|Clear it in 3/..B../...Ob/...../...@./boar: hp 2/ogre: hp 3/bloat: hp 2
1414|horn|Clear it in 4/...../...../^a.K./...@./you: horn/archer: hp 3/knight: hp 3, faces down, aims at you
1471|bait|Clear it in 4/...b./...../.B..s/....@/bloat: hp 2/boar: hp 2/snake-mage: hp 4
1001|water|Clear it in 2/@B~b./~~~../~..../.a.../you: bomb/boar: hp 2, on water, aims at you/bloat: hp 2/archer: hp 3
903|collision|Clear it in 2/..b../...../.b.../.&.@./bloat at 3 1: hp 2/bloat at 2 3: hp 2
1049|water|Clear it in 2/..@~./.~s~./.a~~./you: swap/snake-mage: hp 2, on water/archer: hp 4
1450|water|Clear it in 3/..../.B~b/.~~@/.~~./you: hammer/boar: hp 3/bloat: hp 2, on water, aims at you
1230|charge|Clear it in 4/@..../B.s../....a/boar: hp 2, aims at you/snake-mage: hp 2/archer: hp 2
1201|water|Clear it in 4/...@./B.B../.~B~./you: hammer/boar at 1 2: hp 4/boar at 3 2: hp 2, on water/boar at 3 3: hp 3, on water
1248|collision|Clear it in 3/._.../b._@./.K.../...b./bloat at 1 2: hp 2/knight: hp 2, faces right/bloat at 4 4: hp 2
1100|bomb|Clear it in 2/b..../.B.../...@./you: bomb/bloat: hp 2/boar: hp 3
1329|collision|Clear it in 3/...../...../...B./K..@./boar: hp 2, aims at you/knight: hp 2, faces right
1568|swap|Clear it in 4/...b./...s./a..../....@/you: swap/bloat: hp 2/snake-mage: hp 2/archer: hp 2
1356|fire|Clear it in 5/. . . @ ./B , , a ./. , , , s/boar: hp 6/archer: hp 2, on oil/snake-mage: hp 3
1374|pit|Clear it in 5/._s../..s../....@/snake-mage at 3 1: hp 5, aims at you/snake-mage at 3 2: hp 3
1359|swap|Clear it in 3/...../...../ab.K./...@./you: swap/archer: hp 3/bloat: hp 2/knight: hp 2, faces down, aims at you
1488|swap|Clear it in 3/...../...../K@.O./...../...../you: swap/knight: hp 5, faces right, aims at you/ogre: hp 5
1689|bait|Clear it in 4/..B../.^.../...../.bK@./boar: hp 2/bloat: hp 2/knight: hp 4, faces right, aims at you
1422|fire|Clear it in 4/. . . . @/. . . . ,/. . B s ,/you: swap/boar: hp 6/snake-mage: hp 2, on oil
976|swap|Clear it in 2/.B.../..@../._._B/you: swap/boar at 2 1: hp 3/boar at 5 3: hp 2
920|swap|Clear it in 2/..../@.../o^../.a../you: hammer, swap/bomber: hp 5/archer: hp 2
1293|charge|Clear it in 3/...../...../a._../...@B/archer: hp 2/boar: hp 3, aims at you
1124|axe|Clear it in 3/..../@._./o.z./...b/you: axe/bomber: hp 2/zombie: hp 4/bloat: hp 2
1071|water|Clear it in 3/.~~~/@~~./o~../.a../bomber: hp 2/archer: hp 3
1161|charge|Clear it in 4/.@._./.Bs../..z../you: rapier/boar: hp 5, aims at you/snake-mage: hp 5, aims at you/zombie: hp 4
1327|collision|Clear it in 4/....@/...../O..s./you: spear/ogre: hp 3/snake-mage: hp 4
1242|hook|Clear it in 4/@.z../a..../.a.../...../you: spear, hook/zombie: hp 2/archer at 1 2: hp 3/archer at 2 3: hp 4
916|collision|Clear it in 2/...../...../...B./.K.@./you: hammer/boar: hp 4, aims at you/knight: hp 2, faces right
1233|axe|Clear it in 5/..O.@/..B../...s./you: axe/ogre: hp 4/boar: hp 3/snake-mage: hp 4
1314|horn|Clear it in 3/...@./.Bs../...../you: horn/boar: hp 4/snake-mage: hp 4, aims at you
1734|collision|Clear it in 5/...../.as.s/....@/you: spear/archer: hp 4/snake-mage at 3 2: hp 3/snake-mage at 5 2: hp 2
759|bomb|Clear it in 2/...../aO.../@..../...../you: bomb/archer: hp 4/ogre: hp 4, aims at you
1235|fire|Clear it in 4/. . . z ./. . . . ./. a . , s/. . , @ ./you: blink, on oil/zombie: hp 2/archer: hp 3/snake-mage: hp 3, aims at you
1523|horn|Clear it in 4/...../...../.a.K./...@./you: horn/archer: hp 4/knight: hp 5, faces down, aims at you
1200|axe|Clear it in 4/..OB./...../...@./you: axe/ogre: hp 4/boar: hp 6, aims at you
1221|blink|Clear it in 4/...../..z../.a.&s/...@./you: blink/zombie: hp 2/archer: hp 3/snake-mage: hp 3, aims at you
1078|fire|Clear it in 4/, @ . . ./B , B . ./. . B . ./you: on oil/boar at 1 2: hp 2, on oil/boar at 3 2: hp 6/boar at 3 3: hp 4
1295|blink|Clear it in 3/...../...../.a..s/...@./you: blink/archer: hp 3/snake-mage: hp 3, aims at you
946|swap|Clear it in 2/.a.../...../...../@..../.Bz../you: swap/archer: hp 2/boar: hp 3/zombie: hp 4
919|axe|Clear it in 2/...../@.b../.b.../you: axe/bloat at 3 2: hp 2/bloat at 2 3: hp 2
1051|bomb|Clear it in 3/..K.@/...&./....z/...../you: hammer, bomb/knight: hp 4, faces right/zombie: hp 4
1123|bomb|Clear it in 3/..Os./...../..._@/you: bomb/ogre: hp 5/snake-mage: hp 4
1114|water|Clear it in 2/@~~b./~~~../~..../.a.../you: bomb/bloat: hp 2/archer: hp 3
1181|charge|Clear it in 4/.@.._/.BB../...../boar at 2 2: hp 4, aims at you/boar at 3 2: hp 5
1561|swap|Clear it in 3/.._../K..@./..B../...../you: swap/knight: hp 6, faces right/boar: hp 2
1117|horn|Clear it in 3/....../B...../K...../.@..../you: horn/boar: hp 6/knight: hp 3, faces right, aims at you
1122|dodge|Clear it in 3/...../z.&../....b/...@./zombie: hp 3/bloat: hp 2
1380|bomb|Clear it in 4/..OB./..@../...../you: bomb/ogre: hp 4, aims at you/boar: hp 6
913|collision|Clear it in 2/.a.../..^../^.@../Kb.../archer: hp 2/knight: hp 2, faces right/bloat: hp 2
1017|collision|Clear it in 3/....@/..s../..a../snake-mage: hp 2/archer: hp 2
1086|horn|Clear it in 3/....@/._s../.a.../you: horn/snake-mage: hp 4/archer: hp 2
1092|hook|Clear it in 4/O.@../.z.../.B.../...../you: spear, hook/ogre: hp 2/zombie: hp 6/boar: hp 4
1035|pit|Clear it in 4/..Ks./._.../..._@/knight: hp 2, faces right/snake-mage: hp 3
1161|charge|Clear it in 5/.@._./.Bs../..z../you: rapier/boar: hp 4, aims at you/snake-mage: hp 4, aims at you/zombie: hp 6
811|bomb|Clear it in 3/...../...../...../s.B@./you: bomb/snake-mage: hp 6/boar: hp 4, aims at you
1546|blink|Clear it in 4/.&..@/..s.s/...b./you: blink/snake-mage at 3 2: hp 5/snake-mage at 5 2: hp 6/bloat: hp 2
1160|collision|Clear it in 3/.@.../..K&&/....a/knight: hp 2, faces left, aims at you/archer: hp 2
1200|blink|Clear it in 4/_...@/..so./...../you: blink/snake-mage: hp 3/bomber: hp 2, aims at you
1326|hook|Clear it in 3/@..../B..../.a.../...../you: spear, hook/boar: hp 3, aims at you/archer: hp 4
919|axe|Clear it in 2/.Os../...@./...../you: axe/ogre: hp 2/snake-mage: hp 3, aims at you
1237|wall|Clear it in 4/...../..._@/...B./.K.../boar: hp 3/knight: hp 2, faces right
806|swap|Clear it in 3/...../...../...../.a.@B/a..../you: swap/archer at 2 4: hp 3, aims at you/boar: hp 5, aims at you/archer at 1 5: hp 2
1030|collision|Clear it in 4/.B.&@/...../.z.s./you: hammer/boar: hp 2/zombie: hp 2/snake-mage: hp 4
1289|collision|Clear it in 4/.B.../.O.@./a..../you: spear/boar: hp 3/ogre: hp 3/archer: hp 3
1420|horn|Clear it in 4/....@/.&.../.B.s./you: horn/boar: hp 6/snake-mage: hp 4
1596|swap|Clear it in 3/...../B...b/....s/....@/you: spear, swap/boar: hp 5/bloat: hp 2/snake-mage: hp 2
1228|charge|Clear it in 4/.._./B._b/.@../..B./boar at 1 2: hp 5/bloat: hp 2/boar at 3 4: hp 5
1201|water|Clear it in 3/.B@~./.~~~./..~s./you: swap/boar: hp 4, aims at you/snake-mage: hp 5, on water
1003|bomb|Clear it in 3/....o/..z^@/...../you: bomb/bomber: hp 4/zombie: hp 3
1659|bomb|Clear it in 4/.b..K/...o./@.^../you: bomb/bloat: hp 2/knight: hp 3, faces left/bomber: hp 3, aims at you
1138|charge|Clear it in 3/...B./..@../...../...BO/boar at 4 1: hp 4/boar at 4 4: hp 2/ogre: hp 2
1359|swap|Clear it in 3/...../..b../B..K./...@./you: swap/bloat: hp 2/boar: hp 4/knight: hp 2, faces down, aims at you
1235|collision|Clear it in 4/..a../..s.s/..@../archer: hp 2, aims at you/snake-mage at 3 2: hp 5/snake-mage at 5 2: hp 2
1301|horn|Clear it in 3/.O.@./...zb/...../...../you: horn/ogre: hp 5/zombie: hp 2/bloat: hp 2
1357|bait|Clear it in 4/...@./..B../.B.../...b./boar at 3 2: hp 2/boar at 2 3: hp 6/bloat: hp 2
978|bomb|Clear it in 3/..s../.a.../.@_../you: bomb/snake-mage: hp 5/archer: hp 4
1404|bomb|Clear it in 3/...../.aK../...@./you: bomb/archer: hp 3/knight: hp 4, faces right, aims at you
1086|bomb|Clear it in 2/...../...../..z../@B.../...../you: bomb/zombie: hp 4/boar: hp 2, aims at you
852|collision|Clear it in 3/.._.z/.K.@./a..../zombie: hp 2/knight: hp 2, faces right/archer: hp 2
1151|fire|Clear it in 4/. . O . ./. . . . ,/. . . O @/you: hammer, on oil/ogre at 3 1: hp 4/ogre at 4 3: hp 5, on oil, aims at you
1060|fire|Clear it in 4/. . . , ./. O a , @/. . . . ./you: axe/ogre: hp 4/archer: hp 4, on oil, aims at you
1077|pit|Clear it in 4/...../a.._./._K.b/...@./archer: hp 3/knight: hp 2, faces right, aims at you/bloat: hp 2
836|swap|Clear it in 3/...../.@.a./...a./...../you: swap/archer at 4 2: hp 3, aims at you/archer at 4 3: hp 3
1113|bomb|Clear it in 3/...z./.O.../..K../...@./you: axe, bomb/zombie: hp 2/ogre: hp 5/knight: hp 3, faces right, aims at you
968|swap|Clear it in 2/.B.../..@../a_.../you: swap/boar: hp 2/archer: hp 4
1193|horn|Clear it in 3/..../@.../K.../ol../you: spear, horn/knight: hp 4, faces up, aims at you/bomber: hp 2, aims at you/lancer: hp 5
1272|blink|Clear it in 3/....@/.a.B./...../you: blink/archer: hp 2/boar: hp 3
964|charge|Clear it in 3/..s./.._./_..B/..@./snake-mage: hp 5/boar: hp 4
1227|charge|Clear it in 5/..aB./..s../_...@/archer: hp 2/boar: hp 6/snake-mage: hp 3
1363|bait|Clear it in 3/..../..../.bB@/K.../bloat: hp 2/boar: hp 4, aims at you/knight: hp 4, faces right
1292|fire|Clear it in 3/. . , , ,/. a a . ./. . , . @/you: blink/archer at 2 2: hp 3/archer at 3 2: hp 4, on oil
1304|collision|Clear it in 3/a..../.Ob@./...../you: spear/archer: hp 2/ogre: hp 3/bloat: hp 2, aims at you
883|bait|Clear it in 2/..b.@/..s../...../bloat: hp 2/snake-mage: hp 2
1153|swap|Clear it in 3/...../.OB../..^../...@./you: hammer, swap/ogre: hp 3/boar: hp 2
856|collision|Clear it in 2/..a../..s../...@./you: hammer/archer: hp 2/snake-mage: hp 4, aims at you
1371|swap|Clear it in 3/...../...../K.@K./...../...../you: swap/knight at 1 3: hp 2, faces right/knight at 4 3: hp 2, faces left, aims at you
1058|horn|Clear it in 2/...../..b../...../.O.@./you: horn/bloat: hp 2/ogre: hp 2
928|pit|Clear it in 3/...../...../.b_../_K.@./bloat: hp 2/knight: hp 5, faces right
1165|swap|Clear it in 3/...../.O..s/....@/you: swap/ogre: hp 4/snake-mage: hp 4
992|fire|Clear it in 2/. . , , ,/z . . . ,/. B @ . ,/. . . . ./zombie: hp 3/boar: hp 2, aims at you
1113|charge|Clear it in 3/.._./B._b/.@../..../boar: hp 6/bloat: hp 2
982|water|Clear it in 2/..O~@/...~~/...~~/....K/...../you: swap/ogre: hp 3/knight: hp 3, faces up, on water
1411|blink|Clear it in 3/.@.../...../...sb/you: blink/snake-mage: hp 5, aims at you/bloat: hp 2
944|horn|Clear it in 3/..z../.aa@./...../you: horn/zombie: hp 4/archer at 2 2: hp 2, aims at you/archer at 3 2: hp 3
1381|collision|Clear it in 4/...b./...~~/.Bs~~/....@/you: on water/bloat: hp 2/boar: hp 2/snake-mage: hp 2
1191|collision|Clear it in 4/.&..@/.&s../z..../you: hammer/snake-mage: hp 6/zombie: hp 2
966|bait|Clear it in 2/..@.../a.~~a./.~~.../..~.../archer at 1 2: hp 3/archer at 5 2: hp 3
1535|swap|Clear it in 3/.b@../...../...../...a./you: swap/bloat: hp 2, aims at you/archer: hp 4
1522|collision|Clear it in 5/..aa./..s&s/..@../you: spear/archer at 3 1: hp 2, aims at you/archer at 4 1: hp 2/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 3
1448|water|Clear it in 3/@B~../~~~.b/~..../.a.../you: bomb/boar: hp 2, on water, aims at you/bloat: hp 2/archer: hp 3
1182|axe|Clear it in 4/...../.&O.@/O..../you: axe/ogre at 3 2: hp 6/ogre at 1 3: hp 4
1111|swap|Clear it in 3/...../...b./K..../..@K_/you: swap/bloat: hp 2/knight at 1 3: hp 6, faces right/knight at 4 4: hp 5, faces left, aims at you
919|spikes|Clear it in 3/..B../...../.b^../...@./boar: hp 2/bloat: hp 2
944|water|Clear it in 2/..@~./.~~~./.B~z./you: swap/boar: hp 2/zombie: hp 3, on water
1517|bomb|Clear it in 4/...../.aK../.~~@~/you: bomb, on water/archer: hp 4/knight: hp 4, faces right, aims at you
1454|bait|Clear it in 3/...../z.b../.&@../...../zombie: hp 5/bloat: hp 2, aims at you
898|swap|Clear it in 2/....@/...b./....B/....b/you: swap/bloat at 4 2: hp 2/boar: hp 5, aims at you/bloat at 5 4: hp 2
1173|fire|Clear it in 3/. . . . ./. . . . ./B a . K ./. . , @ ./you: swap, on oil/boar: hp 3/archer: hp 2/knight: hp 2, faces down, on oil, aims at you
835|collision|Clear it in 3/.@.../.Bs../..a../boar: hp 2, aims at you/snake-mage: hp 2, aims at you/archer: hp 2
1433|swap|Clear it in 3/...../..B../.&.@./a..../you: swap/boar: hp 2/archer: hp 4
1169|water|Clear it in 3/K~.../.~s@./.~~~./knight: hp 2, faces right/snake-mage: hp 2, on water
1405|fire|Clear it in 5/. . a . ./. . s B ./. . . , @/archer: hp 2, on oil/snake-mage: hp 4, on oil/boar: hp 6, on oil
1078|bait|Clear it in 3/..B../...b./z..../.b.@./boar: hp 2/bloat at 4 2: hp 2/zombie: hp 2/bloat at 2 4: hp 2
1018|charge|Clear it in 3/.@.^./B.B.^/..B../boar at 1 2: hp 2/boar at 3 2: hp 3/boar at 3 3: hp 4
1231|bomb|Clear it in 3/...../.sK@./...../you: bomb/snake-mage: hp 4/knight: hp 4, faces right, aims at you
1654|collision|Clear it in 5/....@/.B..s/...../you: hammer/boar: hp 2/snake-mage: hp 4
985|collision|Clear it in 3/..B../.b.O./..^../...@./you: hammer/boar: hp 2/bloat: hp 2/ogre: hp 3
1047|hook|Clear it in 3/@.z../a..../.B.../...../you: spear, hook/zombie: hp 2/archer: hp 3/boar: hp 2
1019|pit|Clear it in 3/...../...../...B./_s.@./you: rapier/boar: hp 2, aims at you/snake-mage: hp 6
1123|blink|Clear it in 3/..o@~/...~./..Kb./you: rapier, blink, on water/bomber: hp 4/knight: hp 5, faces up/bloat: hp 2
1305|collision|Clear it in 3/...../..&.@/.B.B./...../you: hammer/boar at 2 3: hp 3/boar at 4 3: hp 2
1274|horn|Clear it in 3/....a/.O.K./...../.b.@./you: horn/archer: hp 4/ogre: hp 2/knight: hp 2, faces down/bloat: hp 2
968|axe|Clear it in 2/...../_..@./a.B../you: axe/archer: hp 2/boar: hp 3
883|collision|Clear it in 4/.@.../..sa./.Bz_./snake-mage: hp 2, aims at you/archer: hp 2/boar: hp 2, aims at you/zombie: hp 2
1392|horn|Clear it in 3/..../@.../KB../o.../you: horn/knight: hp 4, faces up, aims at you/boar: hp 5/bomber: hp 5, aims at you
1206|collision|Clear it in 3/..O../....a/..@._/you: hammer/ogre: hp 3/archer: hp 2
1172|pit|Clear it in 4/....@/..s../.z_../snake-mage: hp 6/zombie: hp 2
1338|charge|Clear it in 5/....@/.&sB./.B.../you: hammer/snake-mage: hp 4/boar at 4 2: hp 2/boar at 2 3: hp 5
981|spikes|Clear it in 3/..^.B/.B.@./...../boar at 5 1: hp 2/boar at 2 2: hp 3, aims at you
1214|charge|Clear it in 4/...../..a../...B./_s.@./you: rapier/archer: hp 2/boar: hp 2, aims at you/snake-mage: hp 6
1204|hammer|Clear it in 4/....@/...../.z.s./you: hammer/zombie: hp 2/snake-mage: hp 4
1554|swap|Clear it in 3/...B./...../.b@../you: swap/boar: hp 5/bloat: hp 2, aims at you
1108|bomb|Clear it in 3/..z.../.....B/....@./....._/you: bomb/zombie: hp 2/boar: hp 5
1131|charge|Clear it in 3/..B../...@./O..../.._../boar: hp 5/ogre: hp 2
1233|hook|Clear it in 3/...b/..../.al@/B.../you: rapier, hook/bloat: hp 2/archer: hp 2, aims at you/lancer: hp 2/boar: hp 5
1216|horn|Clear it in 3/....../....../.B_.../.Ol@../you: horn/boar: hp 3/ogre: hp 5/lancer: hp 2
1245|collision|Clear it in 3/...../...../.K..@/l..b./knight: hp 2, faces right/lancer: hp 2/bloat: hp 2
1289|horn|Clear it in 4/...../.ls../....@/you: horn/lancer: hp 6/snake-mage: hp 3
1039|pit|Clear it in 3/..s./.._./_@.B/..../snake-mage: hp 6/boar: hp 2, aims at you
787|swap|Clear it in 3/...../...../...../a..@B/B..../you: swap/archer: hp 3, aims at you/boar at 5 4: hp 5, aims at you/boar at 1 5: hp 4
1291|collision|Clear it in 4/..../B..s/...@/..../you: hammer/boar: hp 4/snake-mage: hp 2
1073|hook|Clear it in 3/...../....a/..@B./...../you: hammer, hook/archer: hp 2/boar: hp 6, aims at you
1165|water|Clear it in 3/K~~~~/..~../.s@../you: hammer/knight: hp 5, faces right/snake-mage: hp 3
1441|bomb|Clear it in 3/..../..@./..../K..o/you: bomb/knight: hp 3, faces right/bomber: hp 4, aims at you
1171|collision|Clear it in 3/...../.as../...@./you: spear/archer: hp 4/snake-mage: hp 3, aims at you
975|axe|Clear it in 2/...O.z/....../...@../....../you: axe/ogre: hp 3/zombie: hp 2
1214|bait|Clear it in 3/...../..B_./...../b..@./boar: hp 5/bloat: hp 2
1284|collision|Clear it in 4/..O../s...B/..@_./you: hammer/ogre: hp 3/snake-mage: hp 3/boar: hp 2
1202|swap|Clear it in 3/..../@.../..../O.a./you: swap/ogre: hp 3/archer: hp 2
1065|water|Clear it in 3/@..~O/.~~~./.a~~./you: rapier, swap/ogre: hp 3/archer: hp 4
1380|bait|Clear it in 3/z.../b.../O.../@.../zombie: hp 5/bloat: hp 2/ogre: hp 3, aims at you
944|swap|Clear it in 2/...../.B.../...../@..../.Ba../you: swap/boar at 2 2: hp 3/boar at 2 5: hp 3/archer: hp 3
765|collision|Clear it in 2/..../@.../B.../K.../boar: hp 3, aims at you/knight: hp 2, faces up
1011|charge|Clear it in 4/..B../...a./.b^../...@./boar: hp 2/archer: hp 3, aims at you/bloat: hp 2
1470|bomb|Clear it in 5/..@&/.Bsa/..../..../you: bomb/boar: hp 4/snake-mage: hp 6/archer: hp 4
847|bomb|Clear it in 2/..K./@.../..../z.../you: bomb/knight: hp 2, faces left/zombie: hp 3
1090|swap|Clear it in 2/...../B.sa./.@a../you: swap/boar: hp 3/snake-mage: hp 5, aims at you/archer at 4 2: hp 2/archer at 3 3: hp 4
994|charge|Clear it in 2/..B../.b.@./.._../boar: hp 6/bloat: hp 2
1142|fire|Clear it in 3/. . . b ./. . . . ./B . . , s/. . , @ ./you: swap, on oil/bloat: hp 2/boar: hp 4/snake-mage: hp 2, aims at you
767|collision|Clear it in 3/..B../...../z_.../.@.../you: hammer/boar: hp 4/zombie: hp 2
1100|collision|Clear it in 3/..a../..O../...@./you: spear/archer: hp 4/ogre: hp 3, aims at you
1421|horn|Clear it in 4/...../...../.a.K./...@./you: horn/archer: hp 2/knight: hp 3, faces down, aims at you
970|spear|Clear it in 2/...../.O.@./a..../you: spear/ogre: hp 3/archer: hp 2
1365|water|Clear it in 3/s.@b./.~~~./...../.a.../you: hook, on water/snake-mage: hp 2/bloat: hp 2, on water, aims at you/archer: hp 3
1298|blink|Clear it in 5/.._.@/..so./....b/you: blink/snake-mage: hp 4/bomber: hp 4, aims at you/bloat: hp 2
1079|bait|Clear it in 3/..../@.../..../Kab./knight: hp 2, faces up/archer: hp 3/bloat: hp 2
1240|fire|Clear it in 4/. . B . ./. . , . ./b . , , ./. . . @ ./boar: hp 6/bloat: hp 2
1713|horn|Clear it in 4/K.a../.^^B./..@../you: horn/knight: hp 2, faces right/archer: hp 2, aims at you/boar: hp 4
1145|hook|Clear it in 3/...../...@^/...B./....z/you: hammer, hook/boar: hp 4, aims at you/zombie: hp 2
1217|horn|Clear it in 3/...../..^../...../B..../Bo@../you: axe, horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 3
994|water|Clear it in 2/...../...@./.BB~~/boar at 2 3: hp 3, on water/boar at 3 3: hp 2, on water
1382|collision|Clear it in 4/B..../..s../...../.@.O./boar: hp 2/snake-mage: hp 2/ogre: hp 2
1280|pit|Clear it in 4/.K.../...../_..../..B@_/knight: hp 5, faces down/boar: hp 3, aims at you
1379|swap|Clear it in 3/..B../...../b&.../...@./you: swap/boar: hp 4/bloat: hp 2
1235|water|Clear it in 3/...~./.~~@s/.a~~B/you: on water/snake-mage: hp 2/archer: hp 2/boar: hp 6
1375|collision|Clear it in 5/.^.@./...../.B.B./...../you: hammer/boar at 2 3: hp 6/boar at 4 3: hp 2, aims at you
1363|collision|Clear it in 4/...../...../...B./.s.@./you: hammer/boar: hp 2, aims at you/snake-mage: hp 6
1162|hook|Clear it in 4/.B.@_/.Bb../..B../you: hook/boar at 2 1: hp 3, aims at you/boar at 2 2: hp 6/bloat: hp 2/boar at 3 3: hp 3
1178|fire|Clear it in 4/. . . . O/. . . . ,/. . . O @/you: hammer, on oil/ogre at 5 1: hp 3/ogre at 4 3: hp 5, on oil, aims at you
1017|spear|Clear it in 3/..a../..s../....@/you: spear/archer: hp 2/snake-mage: hp 3
1301|blink|Clear it in 3/....@/.aaB./...../you: blink/archer at 2 2: hp 2/archer at 3 2: hp 4/boar: hp 3
1551|charge|Clear it in 4/@..../B_bB./...../boar at 1 2: hp 3, aims at you/bloat: hp 2/boar at 4 2: hp 4
1278|fire|Clear it in 3/K . a . ./, , , . ./, , @ . ./you: blink/knight: hp 2, faces right/archer: hp 2, aims at you
1260|bait|Clear it in 4/..b./.s../...@/B.../you: hammer/bloat: hp 2/snake-mage: hp 2/boar: hp 4
1013|hook|Clear it in 3/...../..a../...s./z..@./you: hammer, hook/archer: hp 2/snake-mage: hp 4/zombie: hp 2
1041|bait|Clear it in 3/..@../.s.B./...b./snake-mage: hp 2, aims at you/boar: hp 2/bloat: hp 2
973|blink|Clear it in 2/..@../...O./...b./you: blink/ogre: hp 2, aims at you/bloat: hp 2
1294|spear|Clear it in 3/aO_../..b@./...../you: spear/archer: hp 2/ogre: hp 3/bloat: hp 2, aims at you
1128|water|Clear it in 3/..@~./.~B~./..~a./you: rapier, swap/boar: hp 6, on water, aims at you/archer: hp 4, on water
1465|swap|Clear it in 4/...b./...s./B..../....@/you: swap/bloat: hp 2/snake-mage: hp 2/boar: hp 6
1255|hammer|Clear it in 4/..../Bs../...@/..../you: hammer/boar: hp 4/snake-mage: hp 2
1207|horn|Clear it in 3/..../@.../..../oa../you: horn/bomber: hp 2, aims at you/archer: hp 4
1286|bait|Clear it in 3/..../Bs../...@/...s/boar: hp 3/snake-mage at 2 2: hp 2/snake-mage at 4 4: hp 4
1009|collision|Clear it in 3/b._.@/..s../...../bloat: hp 2/snake-mage: hp 2
1721|swap|Clear it in 4/...b./...s./...../.B..@/you: swap/bloat: hp 2/snake-mage: hp 2/boar: hp 6, aims at you
1171|fire|Clear it in 3/. . . . ./. . . . ./a . . K ./. , , @ ,/you: swap, on oil/archer: hp 4/knight: hp 2, faces down, on oil, aims at you
1049|axe|Clear it in 2/..z.../...O@./....../....../you: axe/zombie: hp 2/ogre: hp 3, aims at you
970|charge|Clear it in 3/..B../..^../.^.@./.B..B/boar at 3 1: hp 2/boar at 2 4: hp 4/boar at 5 4: hp 3
1187|horn|Clear it in 3/...../...../.B..@/_K.../you: horn/boar: hp 5, aims at you/knight: hp 2, faces right
1289|swap|Clear it in 3/...../...@./K..s./...../...../you: swap/knight: hp 3, faces right/snake-mage: hp 5
1309|charge|Clear it in 4/.O.../._.../a..../...@B/ogre: hp 3/archer: hp 4/boar: hp 3, aims at you
1401|swap|Clear it in 3/..o..@/....../...Ob./....../you: swap/bomber: hp 3, aims at you/ogre: hp 2/bloat: hp 2
1252|swap|Clear it in 3/...../...b./K..../...@./you: swap/bloat: hp 2/knight: hp 6, faces right
1361|charge|Clear it in 4/...../.a.../...B./^s.@./you: rapier/archer: hp 3/boar: hp 2, aims at you/snake-mage: hp 6
1578|charge|Clear it in 4/@..../B_b../....B/boar at 1 2: hp 3, aims at you/bloat: hp 2/boar at 5 3: hp 2
1619|horn|Clear it in 3/...B./...O./...../_o.@./you: horn/boar: hp 3, aims at you/ogre: hp 6/bomber: hp 3, aims at you
1204|hook|Clear it in 3/...../...../...B@/..B^./you: hammer, hook/boar at 4 3: hp 5, aims at you/boar at 3 4: hp 2
1055|water|Clear it in 3/@..~./.~~~./aB~s./you: swap/archer: hp 3, aims at you/boar: hp 6/snake-mage: hp 3, on water
1088|water|Clear it in 4/.B.../...../~..../~K~@./boar: hp 2/knight: hp 3, faces right, on water
1153|axe|Clear it in 4/..OB./..@../.._../you: axe/ogre: hp 4, aims at you/boar: hp 6
973|swap|Clear it in 2/.B.../@..K./._.../you: swap/boar: hp 4/knight: hp 4, faces left
1251|pit|Clear it in 5/....@/..sB./.._z./you: axe/snake-mage: hp 5/boar: hp 5/zombie: hp 3
1521|hook|Clear it in 4/..../.a.b/..../.&.@/you: hook/archer: hp 4/bloat: hp 2
1419|horn|Clear it in 3/...B./...O./...../o..@./you: horn/boar: hp 2, aims at you/ogre: hp 6/bomber: hp 2, aims at you
743|swap|Clear it in 2/...../...../...../B.@.B/B..../you: swap/boar at 1 4: hp 3, aims at you/boar at 5 4: hp 3, aims at you/boar at 1 5: hp 4
975|charge|Clear it in 2/..B../..^../.^.@./.b.../boar: hp 2/bloat: hp 2
1339|fire|Clear it in 5/, , , . @/, , , o ./. s . . b/you: blink/bomber: hp 4, aims at you/snake-mage: hp 4/bloat: hp 2
1387|hook|Clear it in 3/.b.../...&./..@../...B./you: hook/bloat: hp 2/boar: hp 4
1067|collision|Clear it in 3/...B./...../...../b..@./you: hammer/boar: hp 3, aims at you/bloat: hp 2
1108|bomb|Clear it in 2/.@../..../O..b/..../you: bomb/ogre: hp 3/bloat: hp 2
1125|bait|Clear it in 3/..a../..bO./...../...@./archer: hp 2/bloat: hp 2/ogre: hp 3
1165|charge|Clear it in 4/.@._./B.sb./..B../boar at 1 2: hp 3/snake-mage: hp 4, aims at you/bloat: hp 2/boar at 3 3: hp 5
1064|spikes|Clear it in 3/...../z..../B.^../...@./zombie: hp 2/boar: hp 2
1110|axe|Clear it in 3/.O.s./...../....@/you: axe/ogre: hp 2/snake-mage: hp 3
735|horn|Clear it in 2/....../....../.s.s../@.._../you: horn/snake-mage at 2 3: hp 2, aims at you/snake-mage at 4 3: hp 6
1201|charge|Clear it in 5/_...@/..sB./.z_../snake-mage: hp 6/boar: hp 4/zombie: hp 2
1214|collision|Clear it in 4/.&..@/.&s../O..../snake-mage: hp 4/ogre: hp 2
1127|charge|Clear it in 4/.@._./B.B../..B../boar at 1 2: hp 3/boar at 3 2: hp 4/boar at 3 3: hp 5
1061|collision|Clear it in 3/a..../.O.@./...../you: hammer/archer: hp 2/ogre: hp 5
935|bait|Clear it in 3/.b.@./.a..O/...../...../bloat: hp 2/archer: hp 3/ogre: hp 2, aims at you
1425|swap|Clear it in 4/...../..b.o/.B..s/....@/you: swap/bloat: hp 2/bomber: hp 3, aims at you/boar: hp 5/snake-mage: hp 4
928|spikes|Clear it in 2/.a.../..^../...../.b.@./archer: hp 2/bloat: hp 2
1159|charge|Clear it in 2/....../.._.../.B@.._/....s./boar: hp 3, aims at you/snake-mage: hp 4
970|collision|Clear it in 2/...../.O.@./a..../you: hammer/ogre: hp 3/archer: hp 2
1075|bomb|Clear it in 2/...../.as../....@/you: hammer, bomb/archer: hp 2/snake-mage: hp 3
1142|fire|Clear it in 3/. . . b ./. . . . ./a . . , s/. . , @ ./you: swap, on oil/bloat: hp 2/archer: hp 2/snake-mage: hp 2, aims at you
889|bait|Clear it in 3/&.../@.../..B./b.a./boar: hp 2/bloat: hp 2/archer: hp 3
816|collision|Clear it in 2/.l.../..^../...../.bb@./lancer: hp 2/bloat at 2 4: hp 2/bloat at 3 4: hp 2, aims at you
1604|swap|Clear it in 4/...../...@./a..O./...../you: swap/archer: hp 4/ogre: hp 6, aims at you
946|fire|Clear it in 3/. . B . ./. . . O ./. , , , ./. b , @ ./boar: hp 2/ogre: hp 3/bloat: hp 2
1309|charge|Clear it in 4/.O.../.&.../B..../...@B/ogre: hp 3/boar at 1 3: hp 3/boar at 5 4: hp 3, aims at you
1418|charge|Clear it in 4/@..z./B.s~~/..~~a/you: axe/zombie: hp 2, on water/boar: hp 2, aims at you/snake-mage: hp 2, on water/archer: hp 2
1070|horn|Clear it in 2/...../.Os@./...../you: horn/ogre: hp 4/snake-mage: hp 3
1114|swap|Clear it in 3/...B./.a._./...../.b.@./you: swap/boar: hp 3/archer: hp 3/bloat: hp 2
1282|swap|Clear it in 4/...../...../.asK./...@./you: swap/archer: hp 3/snake-mage: hp 2, aims at you/knight: hp 2, faces down, aims at you
1271|swap|Clear it in 3/.@..K/B..../.B.../you: swap/knight: hp 4, faces left/boar at 1 2: hp 2/boar at 2 3: hp 6, aims at you
1005|collision|Clear it in 3/..s../..s../....@/you: hammer/snake-mage at 3 1: hp 2, aims at you/snake-mage at 3 2: hp 4
1261|horn|Clear it in 3/...B./.a.../...@./you: horn/boar: hp 4, aims at you/archer: hp 4
1089|bomb|Clear it in 3/..../..../.@BK/z.../you: bomb/boar: hp 3, aims at you/knight: hp 3, faces left/zombie: hp 6
1034|blink|Clear it in 2/..@../B..../.b.../you: blink/boar: hp 4/bloat: hp 2
1074|bomb|Clear it in 3/..@./.BOa/._../..../you: bomb/boar: hp 4/ogre: hp 3, aims at you/archer: hp 4
1122|dodge|Clear it in 3/..._./...@./._..b/l..../bloat: hp 2/lancer: hp 3
1526|collision|Clear it in 4/....a/..s._/...@./you: spear/archer: hp 4/snake-mage: hp 3, aims at you
1319|collision|Clear it in 4/..aK./...@./...../you: spear/archer: hp 4/knight: hp 3, faces down, aims at you
1474|hook|Clear it in 5/.@.z./B..../.a.../...../you: spear, hook/zombie: hp 3/boar: hp 3/archer: hp 4, aims at you
968|collision|Clear it in 3/...../...../.@.../s.Oa./you: hammer/snake-mage: hp 3, aims at you/ogre: hp 3, aims at you/archer: hp 2
1153|horn|Clear it in 4/.s..../@...../s...../....../you: horn/snake-mage at 2 1: hp 2, aims at you/snake-mage at 1 3: hp 5
975|blink|Clear it in 2/.b.../.a.../..@../you: blink/bloat: hp 2/archer: hp 4
1393|hook|Clear it in 3/s.@b./.^.../.a.../...../you: hook/snake-mage: hp 2/bloat: hp 2, aims at you/archer: hp 4
1164|axe|Clear it in 3/..B../...../.O..@/you: axe/boar: hp 3/ogre: hp 2
1281|collision|Clear it in 5/....@/...B./z..s./boar: hp 2/zombie: hp 2/snake-mage: hp 5
1467|water|Clear it in 3/@aB../~~~.b/~..../.a.../you: bomb/archer at 2 1: hp 2, on water/boar: hp 2, on water, aims at you/bloat: hp 2/archer at 2 4: hp 3
956|hammer|Clear it in 3/._B../.@.../b_.../...../you: hammer/boar: hp 4/bloat: hp 2
1365|horn|Clear it in 3/a..../...@./.K.../..^../you: horn/archer: hp 2/knight: hp 3, faces right
1430|horn|Clear it in 3/...B./...O./...../.K.@./you: horn/boar: hp 2, aims at you/ogre: hp 6/knight: hp 2, faces right
1122|dodge|Clear it in 3/...../l..@./.&..b/...../you: rapier/lancer: hp 3/bloat: hp 2
1094|collision|Clear it in 3/b..s./...../....@/you: hammer/bloat: hp 2/snake-mage: hp 3
1106|axe|Clear it in 2/....../.....z/...@z./....../you: axe/zombie at 6 2: hp 2/zombie at 5 3: hp 3
1100|bomb|Clear it in 3/.O.../...@./...o./...../...../you: bomb/ogre: hp 2/bomber: hp 4
1075|charge|Clear it in 3/...../...../a..../.b.@B/archer: hp 2/bloat: hp 2/boar: hp 5, aims at you
1271|charge|Clear it in 4/..s../._.../.@B._/...../you: hammer/snake-mage: hp 3/boar: hp 3, aims at you
1311|charge|Clear it in 4/..s.../.....B/.._.@./....../snake-mage: hp 2, aims at you/boar: hp 6
953|bait|Clear it in 3/...../..B../._.../zb.@./you: hammer/boar: hp 3/zombie: hp 6/bloat: hp 2
1262|horn|Clear it in 4/oO.@./....b/...../...../you: horn/bomber: hp 6, aims at you/ogre: hp 5/bloat: hp 2
1052|bomb|Clear it in 3/...../....K/...a./z..@./you: bomb/knight: hp 3, faces down/archer: hp 4/zombie: hp 2
1365|hook|Clear it in 4/s.@b./...../.a.../...../you: hook/snake-mage: hp 2/bloat: hp 2, aims at you/archer: hp 3
1471|bait|Clear it in 4/...b./...../.B..s/....@/bloat: hp 2/boar: hp 2/snake-mage: hp 5
1093|axe|Clear it in 4/..z../..a.@/...../you: axe/zombie: hp 4/archer: hp 4, aims at you
1310|bait|Clear it in 3/...../..B../K.@../b..../boar: hp 5, aims at you/knight: hp 2, faces right/bloat: hp 2
1129|blink|Clear it in 3/...../...../...../@Ka../you: blink/knight: hp 4, faces left, aims at you/archer: hp 2, aims at you
959|water|Clear it in 2/..@~./.~~~./.B~s./you: swap/boar: hp 6/snake-mage: hp 3, on water
1114|water|Clear it in 3/...B./.~~@./.s~~./you: swap, on water/boar: hp 4, on water, aims at you/snake-mage: hp 5
1181|hammer|Clear it in 4/....@/.^.../.a.s./you: hammer/archer: hp 3/snake-mage: hp 4
998|bomb|Clear it in 3/..&a./...../O.@s./you: hammer, bomb/archer: hp 4/ogre: hp 4/snake-mage: hp 3
987|axe|Clear it in 2/...../...@./.O.B./you: axe/ogre: hp 2/boar: hp 3, aims at you
1047|pit|Clear it in 4/....../....../.O..../..@_s./ogre: hp 5, aims at you/snake-mage: hp 6
1451|fire|Clear it in 5/, , , . @/, , , . ./. s o . b/you: blink/snake-mage: hp 4/bomber: hp 5, aims at you/bloat: hp 2
1377|charge|Clear it in 5/B.~~./...~s/....@/you: hammer/boar: hp 3/snake-mage: hp 4, on water
1525|collision|Clear it in 4/@..z./B.s._/....a/you: axe/zombie: hp 2/boar: hp 2, aims at you/snake-mage: hp 2/archer: hp 2
1173|swap|Clear it in 3/.@.K./.B.../...../you: rapier, swap/knight: hp 4, faces left/boar: hp 6, aims at you
1213|bomb|Clear it in 3/....K./..@.../....b./..z.../you: bomb/knight: hp 5, faces left/bloat: hp 2/zombie: hp 4
874|water|Clear it in 2/@..~./.~~O./.a~~./you: swap/ogre: hp 3, on water/archer: hp 3
1470|collision|Clear it in 5/..ss./....@/..._./snake-mage at 3 1: hp 2/snake-mage at 4 1: hp 4, aims at you
1492|spear|Clear it in 5/.~~@./B.~../....s/you: spear/boar: hp 6/snake-mage: hp 4
1287|horn|Clear it in 3/...../.as../...@./you: horn/archer: hp 4/snake-mage: hp 3, aims at you
944|horn|Clear it in 3/...../.Ba@./..z../you: horn/boar: hp 2, aims at you/archer: hp 3/zombie: hp 4
1049|hook|Clear it in 4/...../..a../...a./.z.@^/you: hammer, hook/archer at 3 2: hp 2/archer at 4 3: hp 2/zombie: hp 3
946|collision|Clear it in 2/...../...../.B.../.ba@./you: spear/boar: hp 2/bloat: hp 2/archer: hp 3
879|charge|Clear it in 3/.@.../B.sa./..z../boar: hp 2/snake-mage: hp 2, aims at you/archer: hp 2/zombie: hp 2
1127|blink|Clear it in 3/....B/....s/..@../you: blink/boar: hp 2/snake-mage: hp 3
1270|horn|Clear it in 3/..../@.../..a./ol../you: horn/archer: hp 2/bomber: hp 2, aims at you/lancer: hp 4
1020|hook|Clear it in 3/...../..a../...s./.z.@./you: hammer, hook/archer: hp 2/snake-mage: hp 4/zombie: hp 2
1019|horn|Clear it in 3/..z../.za@./...../you: horn/zombie at 3 1: hp 5/zombie at 2 2: hp 6/archer: hp 3
1114|bait|Clear it in 3/....@/..s../..b../snake-mage: hp 2/bloat: hp 2
1417|bait|Clear it in 3/...../...../..._./K.b@./knight: hp 3, faces right/bloat: hp 2, aims at you
1011|charge|Clear it in 4/..B../...a./.b^../...@./you: hammer/boar: hp 3/archer: hp 3, aims at you/bloat: hp 2
1316|collision|Clear it in 4/..O../s...B/..@_./you: hammer/ogre: hp 2/snake-mage: hp 4/boar: hp 2
1217|collision|Clear it in 4/....O/....a/..@_./you: hammer/ogre: hp 3/archer: hp 2
1346|swap|Clear it in 3/....B/...../...../.K.@./you: swap/boar: hp 5/knight: hp 5, faces right
1350|collision|Clear it in 3/...../...../...B./.s.@./you: hammer/boar: hp 2, aims at you/snake-mage: hp 4
933|blink|Clear it in 2/..aK./...../..._@/you: blink/archer: hp 2/knight: hp 2, faces down
973|hook|Clear it in 3/.o.@_/.B..b/...../you: hook/bomber: hp 4, aims at you/boar: hp 6/bloat: hp 2
1436|water|Clear it in 4/@..~./B.s~~/..~~B/boar at 1 2: hp 2, aims at you/snake-mage: hp 5, on water/boar at 5 3: hp 2
987|collision|Clear it in 3/..a../.b.O./.._.@/...../archer: hp 2/bloat: hp 2/ogre: hp 3, aims at you
1189|charge|Clear it in 3/...../..s@./B..._/...../snake-mage: hp 2/boar: hp 3
1275|fire|Clear it in 4/. O B . ./. . . . ./. . , , ./. . , @ ,/you: on oil/ogre: hp 6/boar: hp 2
1057|axe|Clear it in 3/..../@.../o.../...b/you: axe/bomber: hp 2/bloat: hp 2
1164|blink|Clear it in 4/...O@/.a.../...../you: blink/ogre: hp 6, aims at you/archer: hp 2
1221|horn|Clear it in 3/oO.@./....b/...../...../you: horn/bomber: hp 5, aims at you/ogre: hp 4/bloat: hp 2
1369|swap|Clear it in 3/...../..b../a..K./..@../you: swap/bloat: hp 2/archer: hp 4/knight: hp 2, faces left, aims at you
1463|water|Clear it in 3/.@..O/B..~~/..B.~/you: swap/ogre: hp 2, on water/boar at 1 2: hp 2/boar at 3 3: hp 4
1424|fire|Clear it in 4/a . . . ./. . . @ ./. . . K ,/. . , , ,/you: swap, on oil/archer: hp 3/knight: hp 6, faces up, on oil, aims at you
1086|hook|Clear it in 3/@..b./...../.a.../...../you: hook/bloat: hp 2/archer: hp 2
1190|fire|Clear it in 3/. . . . ./z . . . ./. B @ , ,/. . . , ,/zombie: hp 5/boar: hp 2, aims at you
1472|hook|Clear it in 3/..@b./...../.a.../...../you: hook/bloat: hp 2, aims at you/archer: hp 4
1060|charge|Clear it in 3/....../B._.s./..@.._/....../boar: hp 3/snake-mage: hp 4
965|blink|Clear it in 2/...b./..K../..@../you: blink/bloat: hp 2/knight: hp 5, faces down, aims at you
1315|charge|Clear it in 4/...../z..../._..B/..s@./you: axe/zombie: hp 2/boar: hp 5/snake-mage: hp 6
990|swap|Clear it in 2/.a.../...../...../..@../aB.../you: swap/archer at 2 1: hp 2/archer at 1 5: hp 2/boar: hp 3
971|collision|Clear it in 3/...O./...../.B.../.oB@./you: spear/ogre: hp 2/boar at 2 3: hp 2/bomber: hp 2, aims at you/boar at 3 4: hp 3, aims at you
1009|water|Clear it in 3/...../.bs../~~~~@/bloat: hp 2, on water/snake-mage: hp 3
1111|collision|Clear it in 4/...../.ls../....@/lancer: hp 2/snake-mage: hp 3
1151|axe|Clear it in 4/..O../..s.^/....@/you: axe/ogre: hp 4/snake-mage: hp 5
1023|hook|Clear it in 2/@..../a_.../.a.../...../you: spear, hook/archer at 1 2: hp 3/archer at 2 3: hp 2
1350|water|Clear it in 4/..a../..s.s/..@~~/you: spear/archer: hp 4, aims at you/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 2, on water
1529|fire|Clear it in 4/. . . . z/. . . . ,/. a . , B/. . . @ ,/you: blink, on oil/zombie: hp 2, on oil/archer: hp 2/boar: hp 6, on oil
1069|hook|Clear it in 3/...../..B../...s./...@./you: hammer, hook/boar: hp 2/snake-mage: hp 5
1081|blink|Clear it in 3/...../...../.B.../@KB../you: blink/boar at 2 3: hp 2/knight: hp 3, faces left, aims at you/boar at 3 4: hp 2, aims at you
1258|charge|Clear it in 4/@..../B.s../....B/boar at 1 2: hp 2, aims at you/snake-mage: hp 2/boar at 5 3: hp 4
1140|horn|Clear it in 3/..../@.../z.../ol../you: spear, horn/zombie: hp 5/bomber: hp 2, aims at you/lancer: hp 5
1371|collision|Clear it in 4/...@./^.B../.B.../...../you: hammer/boar at 3 2: hp 2/boar at 2 3: hp 6
958|axe|Clear it in 3/..../@..O/o.../_a../you: axe/ogre: hp 3/bomber: hp 4/archer: hp 2
1217|horn|Clear it in 3/...../.._../...../B..../Bo@../you: axe, horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 3
1304|hook|Clear it in 4/@..z./B..../.B.../...../you: spear, hook/zombie: hp 3/boar at 1 2: hp 3, aims at you/boar at 2 3: hp 4
1097|collision|Clear it in 3/..B../.b.O./..^../...@./boar: hp 2/bloat: hp 2/ogre: hp 3
1205|blink|Clear it in 4/...../...../.B.../@Ka../you: blink/boar: hp 3/knight: hp 5, faces left, aims at you/archer: hp 2, aims at you
900|hook|Clear it in 2/...../...../..B../.z..@/you: hook/boar: hp 2/zombie: hp 2
1069|swap|Clear it in 3/..l../@._../.B._s/you: swap/lancer: hp 4/boar: hp 2/snake-mage: hp 4
1525|collision|Clear it in 4/...../_..../l..O@/you: spear/lancer: hp 3/ogre: hp 3, aims at you
1414|fire|Clear it in 3/. b . . ./. , b . ./. , . K ./. , @ , ./you: axe, swap, on oil/bloat at 2 1: hp 2, on oil/bloat at 3 2: hp 2/knight: hp 6, faces left, aims at you
1214|collision|Clear it in 4/....@/...../z..s./zombie: hp 2/snake-mage: hp 4
1469|horn|Clear it in 4/...../...../s..K./...@./you: horn/snake-mage: hp 6/knight: hp 4, faces down, aims at you
1159|spikes|Clear it in 3/..B../...../.s^../.@.../boar: hp 2/snake-mage: hp 2
1219|swap|Clear it in 2/...../...../...B./_K.@./you: swap/boar: hp 3, aims at you/knight: hp 4, faces right
1198|bait|Clear it in 4/..../.sb./...@/B.../you: hammer/snake-mage: hp 2/bloat: hp 2/boar: hp 4
1055|fire|Clear it in 3/. . B . ./. . . , ./b . , , ./. . , @ ,/you: on oil/boar: hp 3/bloat: hp 2
1022|bomb|Clear it in 3/.s.../.a.../.@.../you: bomb/snake-mage: hp 5/archer: hp 3
1339|bait|Clear it in 4/..B../z&.../...../.b.@./you: axe/boar: hp 3/zombie: hp 6/bloat: hp 2
1135|bomb|Clear it in 2/._K./@.../..../.z../you: bomb/knight: hp 2, faces left/zombie: hp 3
925|charge|Clear it in 3/.@._./B.s../..a../boar: hp 2/snake-mage: hp 2, aims at you/archer: hp 2
949|dodge|Clear it in 3/..B../...../...../.b.@./boar: hp 2/bloat: hp 2
1134|collision|Clear it in 3/...../..s.@/..B../you: spear/snake-mage: hp 4/boar: hp 4
995|bomb|Clear it in 3/..~~./...~./O.@s./you: hammer, bomb/ogre: hp 4/snake-mage: hp 3
1057|bait|Clear it in 3/..s_/..../.@.B/..../snake-mage: hp 6/boar: hp 4, aims at you
1404|hook|Clear it in 4/..@b./.^.../.B.../...B./you: rapier, hook/bloat: hp 2, aims at you/boar at 2 3: hp 6/boar at 4 4: hp 4
1047|water|Clear it in 3/...../..~../..~B~/.K~@./you: on water/boar: hp 2, on water, aims at you/knight: hp 3, faces right
1338|spear|Clear it in 4/..a../..s.s/..@../you: spear/archer: hp 2, aims at you/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 2
952|hook|Clear it in 2/...../...@./...B./..a../you: hammer, hook/boar: hp 4, aims at you/archer: hp 2
1695|horn|Clear it in 4/...../.B.../..BK./...@./you: horn/boar at 2 2: hp 5/boar at 3 3: hp 3/knight: hp 2, faces down, aims at you
1117|blink|Clear it in 3/....@/..bo./.s.../you: blink/bloat: hp 2/bomber: hp 2, aims at you/snake-mage: hp 5
1013|bomb|Clear it in 2/..O.a/...../....@/you: bomb/ogre: hp 4/archer: hp 4, aims at you
1050|horn|Clear it in 3/.s.../.aa@./..z../you: horn/snake-mage: hp 3/archer at 2 2: hp 4, aims at you/archer at 3 2: hp 3/zombie: hp 5
994|water|Clear it in 2/...../...@./.aB~~/archer: hp 3, on water/boar: hp 2, on water
939|bait|Clear it in 2/...../..s../..b../...@./snake-mage: hp 3/bloat: hp 2
1317|charge|Clear it in 3/...../.~.../B~~../~..@B/boar at 1 3: hp 4, on water/boar at 5 4: hp 4, aims at you
1278|blink|Clear it in 3/b.a../.&.../..@../you: blink/bloat: hp 2/archer: hp 2, aims at you
1180|bomb|Clear it in 3/..K.@/...../....z/....s/you: hammer, bomb/knight: hp 2, faces right/zombie: hp 3/snake-mage: hp 3
1681|horn|Clear it in 4/...@/...K/..../..BO/you: horn/knight: hp 3, faces up, aims at you/boar: hp 2/ogre: hp 2
1177|pit|Clear it in 4/....../a...s./.B..../@.._../you: rapier/archer: hp 2, aims at you/snake-mage: hp 4/boar: hp 2
1337|pit|Clear it in 5/..OB./..@._/.._../ogre: hp 4, aims at you/boar: hp 6
1217|charge|Clear it in 4/..&../B.&@./..B../boar at 1 2: hp 3/boar at 3 3: hp 2
1086|axe|Clear it in 3/..../@o../..../...O/you: axe/bomber: hp 3/ogre: hp 2
1442|swap|Clear it in 3/...b./...../B...s/....@/you: swap/bloat: hp 2/boar: hp 4/snake-mage: hp 2
1029|hook|Clear it in 2/...../...../...B@/..O../you: axe, hook/boar: hp 2, aims at you/ogre: hp 2
1146|bait|Clear it in 3/....b/zb_@./...../...../bloat at 5 1: hp 2/zombie: hp 3/bloat at 2 2: hp 2
1232|blink|Clear it in 3/....@/..s.o/...b./you: blink/snake-mage: hp 6/bomber: hp 4/bloat: hp 2
1707|bomb|Clear it in 4/.a..K/...o./@.^../you: bomb/archer: hp 2/knight: hp 2, faces left/bomber: hp 3, aims at you
1172|collision|Clear it in 4/..ss./...../....@/snake-mage at 3 1: hp 2, aims at you/snake-mage at 4 1: hp 3
1067|spear|Clear it in 3/..^l./...@./....a/you: spear/lancer: hp 6/archer: hp 4
1380|swap|Clear it in 3/....B/...../...../.O.@./you: swap/boar: hp 3/ogre: hp 6
1090|charge|Clear it in 3/..B../o@.../.&.../.b.../boar: hp 3/bomber: hp 3/bloat: hp 2
743|swap|Clear it in 2/...../...../...../a.@.B/B..../you: swap/archer: hp 3, aims at you/boar at 5 4: hp 3, aims at you/boar at 1 5: hp 4
1228|horn|Clear it in 3/....K/....o/B...@/..._./you: horn/knight: hp 4, faces down/bomber: hp 3/boar: hp 5, aims at you
"""
