# ruff: noqa: E501
"""Every room that is dealt or rated: its rating, its theme, and its file with / between lines.

`scripts/find-rooms bank` prints this. Seeds and puzzles' names depend on it, so once it is released
it never changes.
"""

BANK = """
1123|swap|Clear it in 2/..z../...../..@o./...../...../you: swap/zombie: hp 5/bomber: hp 3
1282|fire|Clear it in 4/. . , . ./. a K . ,/. . , @ ,/you: rapier, on oil/archer: hp 2/knight: hp 5, faces right, on oil, aims at you
806|swap|Clear it in 3/...../...../...../.a.@B/a..../you: swap/archer at 2 4: hp 3, aims at you/boar: hp 5, aims at you/archer at 1 5: hp 2
1100|bait|Clear it in 4/.B.../...b./.B.../.b.@./boar at 2 1: hp 5/bloat at 4 2: hp 2/boar at 2 3: hp 3/bloat at 2 4: hp 2
1244|trickster|Clear it in 3/&..aB/.@.../..B../...../you: trickster/archer: hp 4/boar at 5 1: hp 3/boar at 3 3: hp 2
989|trickster|Clear it in 2/.@.../...a./.b.../...../you: trickster/archer: hp 3/bloat: hp 2
968|axe|Clear it in 2/...../_..@./a.B../you: axe/archer: hp 2/boar: hp 3
1148|dancer|Clear it in 4/..s../..z@./..B../...../you: dancer, spear/snake-mage: hp 5, aims at you/zombie: hp 4/boar: hp 3
1068|fire|Clear it in 3/. . a O @/. , , , ./. , . . ./you: blink/archer: hp 3, on oil, aims at you/ogre: hp 6, on oil, aims at you
1244|horn|Clear it in 3/...../...../a..K./...@./you: horn/archer: hp 3/knight: hp 2, faces down, aims at you
968|collision|Clear it in 3/...../...../.@.../s.Oa./you: hammer/snake-mage: hp 3, aims at you/ogre: hp 3, aims at you/archer: hp 2
1201|water|Clear it in 3/.B@~./.~~~./..~s./you: swap/boar: hp 4, aims at you/snake-mage: hp 5, on water
1386|sapper|Clear it in 4/...../...s./.O.../..@.&/you: sapper/snake-mage: hp 4/ogre: hp 6, aims at you
1154|bait|Clear it in 3/...B./.&.@./.l.../...b./boar: hp 5, aims at you/lancer: hp 5/bloat: hp 2
1168|collision|Clear it in 4/O_.../._.../..s.b/...@./ogre: hp 2/snake-mage: hp 4, aims at you/bloat: hp 2
1307|dancer|Clear it in 3/..B../.@._./B_.B./...../you: dancer, rapier/boar at 3 1: hp 2/boar at 1 3: hp 3/boar at 4 3: hp 5
1303|horn|Clear it in 3/...../...../...../s..../.B@B./you: horn/snake-mage: hp 2/boar at 2 5: hp 4, aims at you/boar at 4 5: hp 6, aims at you
1258|charge|Clear it in 4/@..../B.s../....B/boar at 1 2: hp 2, aims at you/snake-mage: hp 2/boar at 5 3: hp 4
1082|sapper|Clear it in 4/s , , , ./. . @ z ,/. B . . ./. . . . ./. . . . ./you: sapper, on oil/snake-mage: hp 4/zombie: hp 4, on oil/boar: hp 5
965|blink|Clear it in 2/...b./..K../..@../you: blink/bloat: hp 2/knight: hp 5, faces down, aims at you
929|charge|Clear it in 2/..^.B/.s.@./...../boar: hp 2/snake-mage: hp 2
1316|collision|Clear it in 4/..O../s...B/..@_./you: hammer/ogre: hp 2/snake-mage: hp 4/boar: hp 2
1070|horn|Clear it in 2/...../.Os@./...../you: horn/ogre: hp 4/snake-mage: hp 3
901|water|Clear it in 3/..O.@/.~~../~K~~b/...../ogre: hp 3/knight: hp 4, faces right, on water/bloat: hp 2
1279|dancer|Clear it in 4/...../.O.../.a@../you: dancer, spear/ogre: hp 4, aims at you/archer: hp 4
1073|water|Clear it in 2/~~.../~~~O./@a.../you: swap, on water/ogre: hp 3/archer: hp 3
1071|collision|Clear it in 3/...../.Bs../....@/you: hammer/boar: hp 2/snake-mage: hp 3
1131|charge|Clear it in 3/..B../...@./O..../.._../boar: hp 5/ogre: hp 2
1617|trickster|Clear it in 4/..B.B/o..../....@/...../you: trickster/boar at 3 1: hp 5/boar at 5 1: hp 3, aims at you/bomber: hp 4, aims at you
1147|blink|Clear it in 4/..a~@/..~a./..~../you: blink/archer at 3 1: hp 3, on water, aims at you/archer at 4 2: hp 4, on water
1315|swap|Clear it in 3/..@../...../.ba../...../you: swap/bloat: hp 2/archer: hp 4, aims at you
1068|bait|Clear it in 3/B...^/..B@./...../...b./boar at 1 1: hp 2/boar at 3 2: hp 3, aims at you/bloat: hp 2
960|bomb|Clear it in 3/...../oB.../@_.../...../you: rapier, bomb/bomber: hp 4/boar: hp 5
1043|horn|Clear it in 3/..a../...../.a..B/...@./you: horn/archer at 3 1: hp 2/archer at 2 3: hp 3/boar: hp 3
886|hammer|Clear it in 4/&.../@.z./.&../OB../you: hammer/zombie: hp 3/ogre: hp 3/boar: hp 4
1078|axe|Clear it in 3/....z/...../...../.b.@B/you: axe/zombie: hp 2/bloat: hp 2/boar: hp 4, aims at you
1541|water|Clear it in 3/.B.a./.@~~./..~z./you: blink, on water/boar: hp 3, on water, aims at you/archer: hp 4, on water/zombie: hp 3
847|bomb|Clear it in 2/..K./@.../..../z.../you: bomb/knight: hp 2, faces left/zombie: hp 3
1581|bait|Clear it in 4/..b./.s../...@/K.../bloat: hp 2/snake-mage: hp 2/knight: hp 3, faces right
966|bait|Clear it in 2/..@.../a.~~a./.~~.../..~.../archer at 1 2: hp 3/archer at 5 2: hp 3
1230|charge|Clear it in 4/@..../B.s../....a/boar: hp 2, aims at you/snake-mage: hp 2/archer: hp 2
954|hook|Clear it in 2/...../..a../...s./...@./you: hammer, hook/archer: hp 2/snake-mage: hp 4
1213|blink|Clear it in 4/...../...../.B.../@KB../you: blink/boar at 2 3: hp 3/knight: hp 3, faces left, aims at you/boar at 3 4: hp 2, aims at you
981|dancer|Clear it in 3/...../.B.../..a.b/..@O./you: dancer/boar: hp 5/archer: hp 3/bloat: hp 2/ogre: hp 4, aims at you
1206|collision|Clear it in 3/..O../....a/..@._/you: hammer/ogre: hp 3/archer: hp 2
1401|swap|Clear it in 3/..o..@/....../...Ob./....../you: swap/bomber: hp 3, aims at you/ogre: hp 2/bloat: hp 2
1308|trickster|Clear it in 3/.B.../...b./o.@../._.../you: trickster/boar: hp 3/bloat: hp 2/bomber: hp 4, aims at you
1079|fire|Clear it in 3/. . B . ./. . . O ./b . , . ./. , , @ ./boar: hp 2/ogre: hp 3/bloat: hp 2
1292|water|Clear it in 3/.Baa./.@~~./..~../you: blink, on water/boar: hp 4, on water, aims at you/archer at 3 1: hp 2/archer at 4 1: hp 4, on water
1057|bait|Clear it in 3/..s_/..../.@.B/..../snake-mage: hp 6/boar: hp 4, aims at you
1230|charge|Clear it in 4/..Bs./...&./....@/you: hammer/boar: hp 4/snake-mage: hp 3
767|pit|Clear it in 3/...B./.a.../..@._/you: rapier/boar: hp 5/archer: hp 2
1235|water|Clear it in 3/...~./.~~@s/.a~~B/you: on water/snake-mage: hp 2/archer: hp 2/boar: hp 6
1360|collision|Clear it in 4/....../....../b...B./..@_s./bloat: hp 2/boar: hp 3/snake-mage: hp 2
1132|blink|Clear it in 3/....../..a.../.@b.../..._s./you: blink/archer: hp 4/bloat: hp 2, aims at you/snake-mage: hp 6
1576|sapper|Clear it in 4/...../...a./B@.a./you: sapper/archer at 4 2: hp 3/boar: hp 6, aims at you/archer at 4 3: hp 4, aims at you
1374|collision|Clear it in 4/..Bs./...../....@/you: spear/boar: hp 4/snake-mage: hp 3
1114|trickster|Clear it in 3/. . . ./s , . ./@ a , ./. . . ./you: trickster, on oil/snake-mage: hp 2, on oil/archer: hp 2, on oil
1403|water|Clear it in 3/.B.s./.~~@./..~../you: hammer, on water/boar: hp 3, on water/snake-mage: hp 4, on water
1099|dancer|Clear it in 3/. . B . ./z . . @ ./. . , , ./. . , , ,/you: dancer/boar: hp 2/zombie: hp 4
1034|spear|Clear it in 3/..B../...../._.../z@.../you: spear/boar: hp 3/zombie: hp 2
1226|dancer|Clear it in 5/. . B . ./. @ B . ./, , s B ./, , , . ./you: dancer/boar at 3 1: hp 5/boar at 3 2: hp 2, aims at you/snake-mage: hp 4, aims at you/boar at 4 3: hp 2
1217|hammer|Clear it in 4/...../.^.../.z.s@/you: hammer/zombie: hp 3/snake-mage: hp 4
1291|collision|Clear it in 4/..../B..s/...@/..../you: hammer/boar: hp 4/snake-mage: hp 2
1178|fire|Clear it in 4/. . . . O/. . . . ,/. . . O @/you: hammer, on oil/ogre at 5 1: hp 3/ogre at 4 3: hp 5, on oil, aims at you
923|horn|Clear it in 2/...../..a_./...../...@b/you: horn/archer: hp 2/bloat: hp 2, aims at you
973|horn|Clear it in 2/...../...@./....b/.a.../you: horn/bloat: hp 2/archer: hp 2
998|trickster|Clear it in 2/...B./K.@../...../..._./you: trickster/boar: hp 4/knight: hp 4, faces right
1090|charge|Clear it in 3/.B.../..@&z/..o../boar: hp 3/zombie: hp 4/bomber: hp 3
1188|trickster|Clear it in 3/.@..s/.O.../..._./you: trickster, hammer/snake-mage: hp 4/ogre: hp 2, aims at you
1206|swap|Clear it in 3/...../.a.@./.B.../...b./you: swap/archer: hp 3, aims at you/boar: hp 2/bloat: hp 2
1448|bait|Clear it in 3/..s../...../.@B_./...../you: hammer/snake-mage: hp 3/boar: hp 5, aims at you
1319|collision|Clear it in 4/..aK./...@./...../you: spear/archer: hp 4/knight: hp 3, faces down, aims at you
1126|dancer|Clear it in 3/s^.../..b@./...../..b../you: dancer/snake-mage: hp 2/bloat at 3 2: hp 2, aims at you/bloat at 3 4: hp 2
1067|spear|Clear it in 3/..^l./...@./....a/you: spear/lancer: hp 6/archer: hp 4
971|charge|Clear it in 3/.._.B/_K.@./...../boar: hp 3/knight: hp 6, faces right
1061|collision|Clear it in 3/a..../.O.@./...../you: hammer/archer: hp 2/ogre: hp 5
955|horn|Clear it in 2/....@/....o/....O/....z/...../you: horn/bomber: hp 4/ogre: hp 2/zombie: hp 4
970|spear|Clear it in 2/...../.O.@./a..../you: spear/ogre: hp 3/archer: hp 2
1284|collision|Clear it in 3/..../@Bs./.^../K.../you: hammer/boar: hp 3, aims at you/snake-mage: hp 2/knight: hp 2, faces up
1159|charge|Clear it in 2/....../.._.../.B@.._/....s./boar: hp 3, aims at you/snake-mage: hp 4
1617|sapper|Clear it in 4/.B.s./_...B/@..../you: sapper/boar at 2 1: hp 6/snake-mage: hp 2/boar at 5 2: hp 2
1393|hook|Clear it in 3/s.@b./.^.../.a.../...../you: hook/snake-mage: hp 2/bloat: hp 2, aims at you/archer: hp 4
743|swap|Clear it in 2/...../...../...../a.@.a/B..../you: swap/archer at 1 4: hp 3, aims at you/archer at 5 4: hp 3, aims at you/boar: hp 4
1365|horn|Clear it in 3/a..../...@./.K.../..^../you: horn/archer: hp 2/knight: hp 3, faces right
951|hook|Clear it in 2/...../..a../...o@/...../you: hammer, hook/archer: hp 2/bomber: hp 4
1262|trickster|Clear it in 4/...../...../...../a..../...B@/you: trickster, hammer/archer: hp 3/boar: hp 5, aims at you
1026|blink|Clear it in 3/..o@_/...../..Bb./you: rapier, blink/bomber: hp 4/boar: hp 3/bloat: hp 2
743|swap|Clear it in 2/...../...../a..../^a.@B/...../you: swap/archer at 1 3: hp 2/archer at 2 4: hp 3, aims at you/boar: hp 5, aims at you
860|horn|Clear it in 2/.s..../.._.../...s../@.._../you: horn/snake-mage at 2 1: hp 2/snake-mage at 4 3: hp 5
1044|trickster|Clear it in 2/...../.K.@o/...../...../you: trickster/knight: hp 5, faces right/bomber: hp 5
1191|water|Clear it in 2/...../..~../.K~B~/..~@./you: swap, on water/knight: hp 3, faces right/boar: hp 3, on water, aims at you
1129|sapper|Clear it in 3/...../..@../...../.Bo../you: sapper/boar: hp 2/bomber: hp 4, aims at you
1243|axe|Clear it in 4/...../.&O@./O..&./you: axe/ogre at 3 2: hp 4, aims at you/ogre at 1 3: hp 4
997|sapper|Clear it in 2/....../..~KB./..~~~./...~.@/you: sapper/knight: hp 4, faces right/boar: hp 3
1036|swap|Clear it in 3/...z./...../.as@./...../you: swap/zombie: hp 2/archer: hp 3, aims at you/snake-mage: hp 2
1365|water|Clear it in 3/s.@b./.~~~./...../.a.../you: hook, on water/snake-mage: hp 2/bloat: hp 2, on water, aims at you/archer: hp 3
1100|collision|Clear it in 3/..a../..O../...@./you: spear/archer: hp 4/ogre: hp 3, aims at you
1326|hook|Clear it in 3/@..../B..../.a.../...../you: spear, hook/boar: hp 3, aims at you/archer: hp 4
1528|sapper|Clear it in 4/s..../..@^./..B../...../...../you: sapper/snake-mage: hp 6/boar: hp 5, aims at you
1243|dancer|Clear it in 3/..@../..aO./...../you: dancer, hammer/archer: hp 2/ogre: hp 6, aims at you
1186|collision|Clear it in 4/._.../O_.../..O.b/...@./you: spear/ogre at 1 2: hp 3/ogre at 3 3: hp 4, aims at you/bloat: hp 2
1276|water|Clear it in 3/...../..~@./.O~o./...../...../you: blink/ogre: hp 4/bomber: hp 2, on water
1245|hook|Clear it in 4/...../.._@./.z.B./...../you: hammer, hook/zombie: hp 6/boar: hp 3, aims at you
1471|bait|Clear it in 4/...b./...../.B..s/....@/bloat: hp 2/boar: hp 2/snake-mage: hp 5
1157|swap|Clear it in 2/...../...../...../.B@../....B/you: swap/boar at 2 4: hp 2, aims at you/boar at 5 5: hp 4
1469|dancer|Clear it in 3/.~@K./.aa../...../you: dancer, hammer, on water/knight: hp 6, faces left, on water, aims at you/archer at 2 2: hp 3/archer at 3 2: hp 2
1419|horn|Clear it in 3/...B./...O./...../o..@./you: horn/boar: hp 2, aims at you/ogre: hp 6/bomber: hp 2, aims at you
1478|hook|Clear it in 3/.b@../...../...../...B./you: hook/bloat: hp 2, aims at you/boar: hp 4
778|horn|Clear it in 2/..../.bK@/..../..../you: horn/bloat: hp 2/knight: hp 4, faces right, aims at you
1335|collision|Clear it in 4/..a../..s../....@/you: spear/archer: hp 3/snake-mage: hp 3
1173|fire|Clear it in 3/. . . . ./. . . . ./B a . K ./. . , @ ./you: swap, on oil/boar: hp 3/archer: hp 2/knight: hp 2, faces down, on oil, aims at you
1107|trickster|Clear it in 3/.zBa./...@./...../.._../you: trickster/zombie: hp 2/boar: hp 5/archer: hp 4
1659|bomb|Clear it in 4/.b..K/...o./@.^../you: bomb/bloat: hp 2/knight: hp 3, faces left/bomber: hp 3, aims at you
952|dancer|Clear it in 2/...../..z../..@z./...../you: dancer, axe/zombie at 3 2: hp 2/zombie at 4 3: hp 4
981|charge|Clear it in 3/...../.B.@./_...B/boar at 2 2: hp 3, aims at you/boar at 5 3: hp 2
1072|bomb|Clear it in 3/..../@.a./..../K.../you: bomb/archer: hp 4, aims at you/knight: hp 2, faces up
798|sapper|Clear it in 2/@a.../.^.../.a.../you: sapper/archer at 2 1: hp 3/archer at 2 3: hp 2
1030|bait|Clear it in 2/.ab../.@.../...../archer: hp 4/bloat: hp 2
1426|bait|Clear it in 4/...../b.s.^/....@/you: hammer/bloat: hp 2/snake-mage: hp 3
1326|swap|Clear it in 3/.@..O/B..../.B.../you: swap/ogre: hp 2/boar at 1 2: hp 2/boar at 2 3: hp 4, aims at you
1185|swap|Clear it in 3/....a/...../.a..B/...@B/you: swap/archer at 5 1: hp 4/archer at 2 3: hp 3/boar at 5 3: hp 2/boar at 5 4: hp 4, aims at you
1121|dancer|Clear it in 3/_.B../.@._./....a/...../you: dancer/boar: hp 4/archer: hp 2
1032|hook|Clear it in 4/..../@B../.^../K.s./you: hook/boar: hp 2, aims at you/knight: hp 2, faces up/snake-mage: hp 2, aims at you
824|dancer|Clear it in 2/.@.../.b.../B.^B./you: dancer/bloat: hp 2, aims at you/boar at 1 3: hp 6/boar at 4 3: hp 6
1222|charge|Clear it in 4/...../.K.../._K.B/...@./knight at 2 2: hp 4, faces right/knight at 3 3: hp 4, faces right, aims at you/boar: hp 2
755|sapper|Clear it in 2/....O./....@./...s.B/....../you: sapper/ogre: hp 3, aims at you/snake-mage: hp 2, aims at you/boar: hp 2
1179|dancer|Clear it in 3/..B../.@..O/..^../...../you: dancer/boar: hp 2/ogre: hp 5
1270|swap|Clear it in 4/@...../B..a../a^..../....../you: swap/boar: hp 2, aims at you/archer at 4 2: hp 2/archer at 1 3: hp 3, aims at you
1185|trickster|Clear it in 3/a~.../.@~../.~.../.~.O./you: trickster, on water/archer: hp 2, on water/ogre: hp 3
1212|trickster|Clear it in 3/..b../....@/..O../you: trickster/bloat: hp 2/ogre: hp 6
1033|water|Clear it in 3/...o./.~~@./.s~~./you: rapier, swap, on water/bomber: hp 6, on water/snake-mage: hp 5
1258|sapper|Clear it in 3/....../....B./.....B/K...@./you: sapper, spear/boar at 5 2: hp 2, aims at you/boar at 6 3: hp 5/knight: hp 6, faces right
1211|collision|Clear it in 4/O..s@/...../...../you: hammer/ogre: hp 2/snake-mage: hp 6
1011|collision|Clear it in 3/.....s/....../Bo@.../....../you: spear/snake-mage: hp 2/boar: hp 4, aims at you/bomber: hp 4
985|trickster|Clear it in 3/o..b./@_.../...../...../you: trickster/bomber: hp 4/bloat: hp 2
743|swap|Clear it in 2/...../...../...../a.@.B/B..../you: swap/archer: hp 3, aims at you/boar at 5 4: hp 3, aims at you/boar at 1 5: hp 4
1054|bomb|Clear it in 3/...../.B.../..B.b/...@./you: bomb/boar at 2 2: hp 3/boar at 3 3: hp 3/bloat: hp 2
1090|fire|Clear it in 3/. . . . ./. B B . ./. . , . ./. , , @ ,/you: on oil/boar at 2 2: hp 3/boar at 3 2: hp 2
759|bomb|Clear it in 2/...../aO.../@..../...../you: bomb/archer: hp 4/ogre: hp 4, aims at you
920|sapper|Clear it in 2/._..B/.B@../...../you: sapper/boar at 5 1: hp 2/boar at 2 2: hp 3, aims at you
1058|horn|Clear it in 2/...../..b../...../.O.@./you: horn/bloat: hp 2/ogre: hp 2
1492|spear|Clear it in 5/.~~@./B.~../....s/you: spear/boar: hp 6/snake-mage: hp 4
1322|bomb|Clear it in 3/...a./.K._./..b.@/you: bomb/archer: hp 3/knight: hp 4, faces right/bloat: hp 2
1260|sapper|Clear it in 3/...../.@B../B..b./you: sapper/boar at 3 2: hp 4, aims at you/boar at 1 3: hp 3/bloat: hp 2
1407|collision|Clear it in 4/...^./.zs../.^..@/you: spear/zombie: hp 4/snake-mage: hp 3
1106|axe|Clear it in 2/....../.....z/...@z./....../you: axe/zombie at 6 2: hp 2/zombie at 5 3: hp 3
1433|swap|Clear it in 3/...../..B../.&.@./a..../you: swap/boar: hp 2/archer: hp 4
968|axe|Clear it in 2/..B../.O.@./...../you: axe/boar: hp 2/ogre: hp 2
1093|collision|Clear it in 4/...a./.B.^./.^.@./...../archer: hp 2, aims at you/boar: hp 4
1199|trickster|Clear it in 3/...../..za./..b../.b.@./you: trickster/zombie: hp 2/archer: hp 3, aims at you/bloat at 3 3: hp 2/bloat at 2 4: hp 2
1384|trickster|Clear it in 4/..s../...b./..@../o..../you: trickster/snake-mage: hp 2/bloat: hp 2/bomber: hp 5, aims at you
907|trickster|Clear it in 3/...../...../...../..a../..B&@/you: trickster, hammer/archer: hp 2/boar: hp 4
1418|trickster|Clear it in 3/...../.b.../s...K/.b@../you: trickster/bloat at 2 2: hp 2/snake-mage: hp 4/knight: hp 2, faces left/bloat at 2 4: hp 2, aims at you
952|hook|Clear it in 2/...../...@./...B./..a../you: hammer, hook/boar: hp 4, aims at you/archer: hp 2
970|charge|Clear it in 3/..B../..^../.^.@./.B..B/boar at 3 1: hp 2/boar at 2 4: hp 4/boar at 5 4: hp 3
1283|horn|Clear it in 3/...../...../...../B..../Bo@B./you: horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 6/boar at 4 5: hp 5, aims at you
1182|axe|Clear it in 4/...../.&O.@/O..../you: axe/ogre at 3 2: hp 6/ogre at 1 3: hp 4
879|collision|Clear it in 3/....../....../.ba.../@.&.../you: rapier/bloat: hp 2/archer: hp 4
1366|trickster|Clear it in 4/B._.B/O@.../...../...../you: trickster/boar at 1 1: hp 3/boar at 5 1: hp 5/ogre: hp 4, aims at you
1099|collision|Clear it in 3/.~~B~/.@~../.O..b/you: hammer/boar: hp 3, on water/ogre: hp 4, aims at you/bloat: hp 2
755|collision|Clear it in 2/.aK../...@./...../archer: hp 2/knight: hp 2, faces right, aims at you
1265|trickster|Clear it in 3/...B./...../....b/B.@../you: trickster/boar at 4 1: hp 6/bloat: hp 2/boar at 1 4: hp 5, aims at you
1253|sapper|Clear it in 3/..B../.@.../..^s./you: sapper/boar: hp 5/snake-mage: hp 5
1270|bait|Clear it in 5/...@./..ss./...b_/snake-mage at 3 2: hp 4, aims at you/snake-mage at 4 2: hp 2/bloat: hp 2
1110|axe|Clear it in 3/.O.s./...../....@/you: axe/ogre: hp 2/snake-mage: hp 3
1052|trickster|Clear it in 3/..../.B../..._/.O.@/you: trickster/boar: hp 3/ogre: hp 3
1170|trickster|Clear it in 3/..B.O/.@.../...../.._../you: trickster/boar: hp 4/ogre: hp 4
1427|fire|Clear it in 4/. a . . ./. a , , ,/. . , . @/you: blink/archer at 2 1: hp 4/archer at 2 2: hp 3
1236|dancer|Clear it in 3/..b../...b./.B@../...../you: dancer, hammer/bloat at 3 1: hp 2/bloat at 4 2: hp 2/boar: hp 3, aims at you
1408|bait|Clear it in 4/...@./..B../..B../.b.../you: hammer/boar at 3 2: hp 3/boar at 3 3: hp 6/bloat: hp 2
1303|sapper|Clear it in 3/...s~/..~~B/@..~./you: sapper/snake-mage: hp 5, on water/boar: hp 3, on water
1135|bomb|Clear it in 2/._K./@.../..../.z../you: bomb/knight: hp 2, faces left/zombie: hp 3
1109|fire|Clear it in 4/. . , , @/. B . , ,/. . s , ./you: axe, on oil/boar: hp 4/snake-mage: hp 2, aims at you
1163|dancer|Clear it in 3/..B.b/.@._./...../..a../you: dancer/boar: hp 3/bloat: hp 2/archer: hp 3
1145|dancer|Clear it in 4/..Bb./.@.^./.BK../...../you: dancer/boar at 3 1: hp 3/bloat: hp 2/boar at 2 3: hp 6, aims at you/knight: hp 2, faces left, aims at you
1144|water|Clear it in 3/..@~./.~s~./.a~~./snake-mage: hp 2, on water/archer: hp 4
1421|water|Clear it in 3/..../.a~b/.~~@/.~~./you: hammer/archer: hp 3/bloat: hp 2, on water, aims at you
1024|trickster|Clear it in 3/.zB../.@.../.B.../...../you: trickster/zombie: hp 2/boar at 3 1: hp 4/boar at 2 3: hp 2, aims at you
803|trickster|Clear it in 3/.B.../...../@b.z./...../you: trickster, axe/boar: hp 2/bloat: hp 2, aims at you/zombie: hp 2
1001|swap|Clear it in 2/..b.@/...Bz/...../...../you: swap/bloat: hp 2/boar: hp 4/zombie: hp 6
1029|hook|Clear it in 2/...../...../...B@/..O../you: axe, hook/boar: hp 2, aims at you/ogre: hp 2
1034|collision|Clear it in 3/..B../...../._.../z@.../boar: hp 2/zombie: hp 2
1070|bomb|Clear it in 2/...../.Bb_./....@/you: bomb/boar: hp 3/bloat: hp 2
1022|bomb|Clear it in 3/.s.../.a.../.@.../you: bomb/snake-mage: hp 5/archer: hp 3
1419|hook|Clear it in 3/...b/B.../...@/..../you: rapier, hook/bloat: hp 2/boar: hp 4
921|pit|Clear it in 3/...../...../.B.../_K.@./boar: hp 2/knight: hp 4, faces right
1326|bomb|Clear it in 4/..O./..../@^../.as./you: bomb/ogre: hp 3/archer: hp 4/snake-mage: hp 4
1242|horn|Clear it in 3/..K../...../.@.../.K.../you: horn/knight at 3 1: hp 2, faces down/knight at 2 4: hp 3, faces up, aims at you
1200|blink|Clear it in 4/_...@/..so./...../you: blink/snake-mage: hp 3/bomber: hp 2, aims at you
1459|fire|Clear it in 4/. . . O ./z , . @ ./, , , . ./you: hammer/ogre: hp 3, aims at you/zombie: hp 3, on oil
1175|bomb|Clear it in 2/....../..@._./....b./..z.../you: bomb/bloat: hp 2/zombie: hp 4
1007|axe|Clear it in 2/.O.s./...@./...../you: axe/ogre: hp 2/snake-mage: hp 3
1292|bait|Clear it in 4/.&B./@.../O.../b.z./boar: hp 3/ogre: hp 2, aims at you/bloat: hp 2/zombie: hp 5
1092|dancer|Clear it in 2/..a../.~~../.ab../.@~../you: dancer/archer at 3 1: hp 3, on water/archer at 2 3: hp 3, on water/bloat: hp 2, on water
939|horn|Clear it in 3/..../@.../..a&/O.../you: rapier, horn/archer: hp 3/ogre: hp 4
969|blink|Clear it in 2/...../..Kb./..@../you: blink/knight: hp 5, faces down, aims at you/bloat: hp 2
1217|collision|Clear it in 4/....O/....a/..@_./you: hammer/ogre: hp 3/archer: hp 2
743|spikes|Clear it in 3/..../@^a./..../K.../archer: hp 2, aims at you/knight: hp 2, faces up
1507|fire|Clear it in 4/. , . . ./. K , @ O/, , , . ./you: hammer/knight: hp 3, faces right, on oil/ogre: hp 3, aims at you
1040|sapper|Clear it in 3/....../....B@/.B..../....../you: sapper, spear/boar at 5 2: hp 4, aims at you/boar at 2 3: hp 5
1249|water|Clear it in 3/@~~K./~~~../~B.../.a.../you: bomb/knight: hp 2, faces left/boar: hp 5/archer: hp 3
1298|blink|Clear it in 5/.._.@/..so./....b/you: blink/snake-mage: hp 4/bomber: hp 4, aims at you/bloat: hp 2
1009|collision|Clear it in 3/B..../.O.@./...../boar: hp 2/ogre: hp 4
1407|bomb|Clear it in 4/.B.../.ozK./@..../you: bomb/boar: hp 2/bomber: hp 2, aims at you/zombie: hp 4/knight: hp 4, faces left
1430|swap|Clear it in 3/..O../...../B..../...@B/you: swap/ogre: hp 3/boar at 1 3: hp 4/boar at 5 4: hp 3, aims at you
1126|bomb|Clear it in 3/...../.B.../.^B../@..../you: bomb/boar at 2 2: hp 3/boar at 3 3: hp 4
1654|collision|Clear it in 5/....@/.B..s/...../you: hammer/boar: hp 2/snake-mage: hp 4
1200|dancer|Clear it in 4/...../..ab./B.@../..._./you: dancer/archer: hp 4/bloat: hp 2/boar: hp 2, aims at you
1106|hammer|Clear it in 3/.B.s./.@~~./..~../you: hammer, on water/boar: hp 4, on water, aims at you/snake-mage: hp 3, on water
1175|charge|Clear it in 3/.....s/.._.../BB@.._/....../snake-mage: hp 4/boar at 1 3: hp 4, aims at you/boar at 2 3: hp 2, aims at you
1338|charge|Clear it in 5/....@/.&sB./.B.../you: hammer/snake-mage: hp 4/boar at 4 2: hp 2/boar at 2 3: hp 5
1332|dancer|Clear it in 4/.Bs../...../..B@./...../you: dancer, hammer/boar at 2 1: hp 6/snake-mage: hp 4/boar at 3 3: hp 2, aims at you
835|trickster|Clear it in 2/....a/..@../..b../...../you: trickster/archer: hp 3/bloat: hp 2, aims at you
1263|sapper|Clear it in 3/. . . . ./. @ B , ./B . , , O/you: sapper/boar at 3 2: hp 5, on oil, aims at you/boar at 1 3: hp 3/ogre: hp 6
999|fire|Clear it in 3/. . O , ./. . a , @/. . . . ./you: axe/ogre: hp 3/archer: hp 4, on oil, aims at you
1333|sapper|Clear it in 4/.@O../...../..s../...../...../you: sapper/ogre: hp 5, aims at you/snake-mage: hp 3
1504|trickster|Clear it in 4/.@_.B/O..../...../...../you: trickster/boar: hp 6/ogre: hp 4, aims at you
973|dancer|Clear it in 2/..b.^/b..@./..^../...../you: dancer/bloat at 3 1: hp 2/bloat at 1 2: hp 2
894|trickster|Clear it in 3/.._./..@z/..zb/..../you: trickster/zombie at 4 2: hp 6/zombie at 3 3: hp 4/bloat: hp 2
1305|trickster|Clear it in 4/.B^b./..^../..B../..@s./you: trickster/boar at 2 1: hp 3/bloat: hp 2/boar at 3 3: hp 5, aims at you/snake-mage: hp 5
1225|blink|Clear it in 3/....@/..s.o/...b./you: blink/snake-mage: hp 5/bomber: hp 5/bloat: hp 2
1105|swap|Clear it in 3/...../...&./Ba&K./...@./you: swap/boar: hp 3/archer: hp 4/knight: hp 2, faces down, aims at you
1409|bomb|Clear it in 3/....@/...s./.a^../you: bomb/snake-mage: hp 4, aims at you/archer: hp 3
1070|fire|Clear it in 3/. . . . ./z . . . ./B . , , ,/. . . @ ,/you: on oil/zombie: hp 3/boar: hp 2
1419|spear|Clear it in 4/a..../.Os@./...../you: spear/archer: hp 2/ogre: hp 3/snake-mage: hp 3
1156|horn|Clear it in 2/.O.@./...zb/...../...../you: horn/ogre: hp 3/zombie: hp 2/bloat: hp 2
1033|swap|Clear it in 3/a..../...../.a..B/.._@./you: swap/archer at 1 1: hp 2/archer at 2 3: hp 4/boar: hp 2
1346|swap|Clear it in 3/..O../...../...O@/you: hammer, swap/ogre at 3 1: hp 3/ogre at 4 3: hp 4, aims at you
1206|water|Clear it in 2/..@~./.~B~./..~a./you: swap/boar: hp 3, on water, aims at you/archer: hp 4, on water
1482|hook|Clear it in 3/..../l..b/...@/..../you: hook/lancer: hp 4/bloat: hp 2, aims at you
1214|charge|Clear it in 4/...../..a../...B./_s.@./you: rapier/archer: hp 2/boar: hp 2, aims at you/snake-mage: hp 6
1016|bomb|Clear it in 2/...../s..../@..O./...../...../you: bomb/snake-mage: hp 4/ogre: hp 2
1221|horn|Clear it in 3/oO.@./....b/...../...../you: horn/bomber: hp 5, aims at you/ogre: hp 4/bloat: hp 2
1363|horn|Clear it in 4/....@/.ls../...../you: horn/lancer: hp 4/snake-mage: hp 3
1145|hook|Clear it in 3/...../...@^/...B./....z/you: hammer, hook/boar: hp 4, aims at you/zombie: hp 2
1019|collision|Clear it in 3/.~aK./.@~~./.B~../you: hammer, on water/archer: hp 2/knight: hp 3, faces left, on water/boar: hp 3, aims at you
1502|charge|Clear it in 4/..B../....B/b...&/..&@B/boar at 3 1: hp 3/boar at 5 2: hp 6/bloat: hp 2/boar at 5 4: hp 3, aims at you
914|wall|Clear it in 4/..../@.B./.^../O.z./you: hammer/boar: hp 2, aims at you/ogre: hp 3/zombie: hp 3
1239|axe|Clear it in 4/....@/.&s../z..../you: axe/snake-mage: hp 5/zombie: hp 4
1490|trickster|Clear it in 5/.o.../...../@...a/...../you: trickster/bomber: hp 4, aims at you/archer: hp 3, aims at you
1168|dancer|Clear it in 3/@.O../...K./..K../.^.../you: dancer/ogre: hp 3/knight at 4 2: hp 6, faces left/knight at 3 3: hp 3, faces left
862|water|Clear it in 3/@.../~.B./~~../O.../boar: hp 2/ogre: hp 4
1123|bomb|Clear it in 3/..../..~z/.~@~/s.~./you: bomb, on water/zombie: hp 4, on water/snake-mage: hp 4
1248|sapper|Clear it in 3/...../.@..o/..s../you: sapper/bomber: hp 3, aims at you/snake-mage: hp 2, aims at you
1151|axe|Clear it in 4/..O../..s.^/....@/you: axe/ogre: hp 4/snake-mage: hp 5
1421|horn|Clear it in 4/...../...../.a.K./...@./you: horn/archer: hp 2/knight: hp 3, faces down, aims at you
1179|horn|Clear it in 3/...../...../...../B..../Bo@B./you: horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 3/boar at 4 5: hp 5, aims at you
1131|trickster|Clear it in 3/...B/..B./..../.O.@/you: trickster/boar at 4 1: hp 5, aims at you/boar at 3 2: hp 2/ogre: hp 2
1309|charge|Clear it in 4/.O.../.&.../B..../...@B/ogre: hp 3/boar at 1 3: hp 3/boar at 5 4: hp 3, aims at you
1004|dancer|Clear it in 3/..B../ba.@./...../...../you: dancer/boar: hp 2/bloat: hp 2/archer: hp 3, aims at you
1042|sapper|Clear it in 3/....../..~.B./.z~~~./...@../you: sapper, on water/boar: hp 6/zombie: hp 4
1363|bait|Clear it in 3/..../..../.bB@/K.../bloat: hp 2/boar: hp 4, aims at you/knight: hp 4, faces right
971|collision|Clear it in 3/...O./...../.B.../.oB@./you: spear/ogre: hp 2/boar at 2 3: hp 2/bomber: hp 2, aims at you/boar at 3 4: hp 3, aims at you
1131|sapper|Clear it in 2/...B./.@B../...../you: sapper/boar at 4 1: hp 3/boar at 3 2: hp 2, aims at you
1198|dancer|Clear it in 3/...../..z@./s..../b..../you: dancer/zombie: hp 2/snake-mage: hp 5/bloat: hp 2
928|spikes|Clear it in 2/.a.../..^../...../.b.@./archer: hp 2/bloat: hp 2
1206|water|Clear it in 4/..@../..~../.Bs../you: on water/boar: hp 6, on water/snake-mage: hp 6, on water
1242|charge|Clear it in 3/...../...../a..&./...@B/archer: hp 3/boar: hp 3, aims at you
847|trickster|Clear it in 2/...../...../@B.O./...../you: trickster/boar: hp 3, aims at you/ogre: hp 2
1057|horn|Clear it in 3/@B.../..a../...../...../you: horn/boar: hp 3, aims at you/archer: hp 4
992|trickster|Clear it in 2/....B/...@./....b/...../you: trickster/boar: hp 6/bloat: hp 2
1010|charge|Clear it in 3/..B../...../~a~../~@~../you: on water/boar: hp 3/archer: hp 2, on water
1207|horn|Clear it in 3/..../@.../..../oa../you: horn/bomber: hp 2, aims at you/archer: hp 4
1243|trickster|Clear it in 4/...../...a./..Bz./.b.@./you: trickster/archer: hp 3, aims at you/boar: hp 6/zombie: hp 2/bloat: hp 2
811|bomb|Clear it in 3/...../...../...../s.B@./you: bomb/snake-mage: hp 6/boar: hp 4, aims at you
994|charge|Clear it in 2/..B../.b.@./.._../boar: hp 6/bloat: hp 2
1082|swap|Clear it in 3/...../O&.@./....b/.a.../you: swap/ogre: hp 3/bloat: hp 2/archer: hp 2
1043|sapper|Clear it in 2/...../@.&../..a../.B.../...../you: sapper/archer: hp 3/boar: hp 3
1050|collision|Clear it in 4/...B../....../....../z..@.b/boar: hp 4, aims at you/zombie: hp 2/bloat: hp 2
1337|fire|Clear it in 4/. . . . B/, , s . ./@ . . . ./. . . O ./you: on oil/boar: hp 2/snake-mage: hp 2/ogre: hp 2
858|charge|Clear it in 2/....../.._.../.B..._/..@.s./boar: hp 3/snake-mage: hp 4
1771|swap|Clear it in 3/a...B/...@_/...O./...../you: swap/archer: hp 4/boar: hp 2/ogre: hp 3, aims at you
1237|wall|Clear it in 4/...../..._@/...B./.K.../boar: hp 3/knight: hp 2, faces right
975|hook|Clear it in 3/...../..a../.._la/...@./you: hammer, hook/archer at 3 2: hp 2/lancer: hp 4/archer at 5 3: hp 3
1120|sapper|Clear it in 3/....../..B.../..~l~./...@../you: sapper, on water/boar: hp 5, on water/lancer: hp 3, on water
1422|blink|Clear it in 4/....@/.aK../...../you: blink/archer: hp 3/knight: hp 5, faces right
960|pit|Clear it in 3/....../....../.B..../..@_s./boar: hp 3/snake-mage: hp 6
1072|trickster|Clear it in 3/...../...../...../.s.../K..@./you: trickster/snake-mage: hp 3/knight: hp 2, faces right
1172|sapper|Clear it in 3/. , , , ./. . @ , ,/. B . . B/. . . s ./. . . . ./you: sapper, on oil/boar at 2 3: hp 4/boar at 5 3: hp 5/snake-mage: hp 4
1097|collision|Clear it in 3/..B../.b.O./..^../...@./boar: hp 2/bloat: hp 2/ogre: hp 3
1057|collision|Clear it in 3/....a/.O.@./....b/.a_../you: rapier/archer at 5 1: hp 2/ogre: hp 2/bloat: hp 2/archer at 2 4: hp 2
1029|hook|Clear it in 2/...../..O../...a./...@./you: axe, hook/ogre: hp 2/archer: hp 2
1713|horn|Clear it in 4/K.a../.^^B./..@../you: horn/knight: hp 2, faces right/archer: hp 2, aims at you/boar: hp 4
920|swap|Clear it in 2/..../@.../o^../.a../you: hammer, swap/bomber: hp 5/archer: hp 2
1042|trickster|Clear it in 3/...../.@.../..Bs./...../you: trickster/boar: hp 6/snake-mage: hp 3
1216|bait|Clear it in 3/...../.O.../.B^../...@s/ogre: hp 3/boar: hp 2/snake-mage: hp 3
891|trickster|Clear it in 2/..../..O@/..../...s/you: trickster/ogre: hp 2, aims at you/snake-mage: hp 2
1373|hook|Clear it in 4/..B../...../b_.../.@.../you: hook/boar: hp 6/bloat: hp 2
1140|swap|Clear it in 2/...../.K.@o/...../...../...../you: swap/knight: hp 2, faces right/bomber: hp 2
1077|sapper|Clear it in 3/...s./.@..B/...../you: sapper/snake-mage: hp 5/boar: hp 2, aims at you
889|rapier|Clear it in 3/....a/...@&/.a..b/...../you: rapier/archer at 5 1: hp 2/archer at 2 3: hp 2/bloat: hp 2
976|bomb|Clear it in 4/...z./...../..z@./you: axe, bomb/zombie at 4 1: hp 6/zombie at 3 3: hp 6
1810|horn|Clear it in 5/.B.../.&.../...../.o.@./you: hammer, horn/boar: hp 4/bomber: hp 5, aims at you
1001|water|Clear it in 2/@B~b./~~~../~..../.a.../you: bomb/boar: hp 2, on water, aims at you/bloat: hp 2/archer: hp 3
940|trickster|Clear it in 2/~~.../~s.../~~.B./..@../you: trickster/snake-mage: hp 3, on water/boar: hp 3
1270|horn|Clear it in 3/..../@.../..a./ol../you: horn/archer: hp 2/bomber: hp 2, aims at you/lancer: hp 4
1128|horn|Clear it in 3/..lO./...@./...../you: horn/lancer: hp 4/ogre: hp 4, aims at you
1072|trickster|Clear it in 3/...../...s./...@./....a/...../you: trickster, spear/snake-mage: hp 6/archer: hp 3
968|dancer|Clear it in 2/..Ba./.@.../...../.._../you: dancer/boar: hp 6/archer: hp 2
1134|dancer|Clear it in 3/...z./O._@./...../...../you: dancer, hammer/zombie: hp 4/ogre: hp 2
1116|trickster|Clear it in 4/...../K@.O./~~..B/...../you: trickster/knight: hp 3, faces right, on water, aims at you/ogre: hp 4/boar: hp 2
1079|trickster|Clear it in 3/..B../.@&.B/...../...../you: trickster/boar at 3 1: hp 2/boar at 5 2: hp 4
1414|water|Clear it in 3/.aB~B/..@../..~../you: on water/archer: hp 3, on water/boar at 3 1: hp 4, on water, aims at you/boar at 5 1: hp 3
1289|collision|Clear it in 4/.B.../.O.@./a..../you: spear/boar: hp 3/ogre: hp 3/archer: hp 3
1019|spikes|Clear it in 3/..../@.../.^B./..s./boar: hp 4/snake-mage: hp 2, aims at you
1450|water|Clear it in 3/..../.B~b/.~~@/.~~./you: hammer/boar: hp 3/bloat: hp 2, on water, aims at you
1063|bait|Clear it in 2/.s@../.~~~./..~s./snake-mage at 2 1: hp 2/snake-mage at 4 3: hp 4
975|wall|Clear it in 3/..../@.../._../Oa../you: hammer/ogre: hp 3/archer: hp 3
1523|water|Clear it in 3/.O~B~/.@~../....b/you: hammer/ogre: hp 4, on water, aims at you/boar: hp 4, on water/bloat: hp 2
1134|water|Clear it in 4/.B~~~/.~@~./...l./you: hammer, on water/boar: hp 3/lancer: hp 3
1065|charge|Clear it in 3/...../.OB../..^.B/^..@./ogre: hp 3/boar at 3 2: hp 2/boar at 5 3: hp 2
1173|swap|Clear it in 3/.@.K./.B.../...../you: rapier, swap/knight: hp 4, faces left/boar: hp 6, aims at you
1019|dancer|Clear it in 3/..../..../zKb./@.../you: dancer/zombie: hp 6/knight: hp 6, faces left, aims at you/bloat: hp 2
1100|trickster|Clear it in 3/...../.O..@/..O.b/you: trickster, rapier/ogre at 2 2: hp 2/ogre at 3 3: hp 6/bloat: hp 2, aims at you
1285|hook|Clear it in 3/@a.../_.a../...../...../you: spear, hook/archer at 2 1: hp 3/archer at 3 2: hp 4
1180|bomb|Clear it in 3/..K.@/...../....z/....s/you: hammer, bomb/knight: hp 2, faces right/zombie: hp 3/snake-mage: hp 3
949|dodge|Clear it in 3/..B../...../...../.b.@./boar: hp 2/bloat: hp 2
956|hammer|Clear it in 3/._B../.@.../b_.../...../you: hammer/boar: hp 4/bloat: hp 2
755|hammer|Clear it in 4/&z../@.../.&../KB../you: hammer/zombie: hp 4/knight: hp 2, faces up/boar: hp 4
1470|collision|Clear it in 5/..ss./....@/..._./snake-mage at 3 1: hp 2/snake-mage at 4 1: hp 4, aims at you
1343|horn|Clear it in 3/..../..O./B.z./..@./you: horn/ogre: hp 4/boar: hp 2/zombie: hp 5
1104|bomb|Clear it in 3/...../.zs._/....@/you: bomb/zombie: hp 6/snake-mage: hp 4
889|charge|Clear it in 2/....a/...@./.a..B/...../you: rapier/archer at 5 1: hp 2/archer at 2 3: hp 2/boar: hp 2
1212|hammer|Clear it in 4/.~.O./.@~~z/.B~../you: hammer, on water/ogre: hp 3, on water/zombie: hp 2/boar: hp 4, aims at you
1060|bomb|Clear it in 3/..@&../..&z../.a..../....../you: rapier, bomb/zombie: hp 4/archer: hp 2
1311|collision|Clear it in 4/a~.a./.@B~./..~../you: spear, on water/archer at 1 1: hp 3/archer at 4 1: hp 3, on water/boar: hp 3, on water, aims at you
1022|trickster|Clear it in 2/..b../...@o/...../...../you: trickster/bloat: hp 2/bomber: hp 5
922|spikes|Clear it in 3/..../@.../.^../O.s./ogre: hp 3/snake-mage: hp 2, aims at you
1289|swap|Clear it in 3/...../...@./K..s./...../...../you: swap/knight: hp 3, faces right/snake-mage: hp 5
856|collision|Clear it in 2/.@.../..s../..a../snake-mage: hp 2, aims at you/archer: hp 2
1289|trickster|Clear it in 4/...../...../...../a..../...B@/you: trickster, hammer/archer: hp 2/boar: hp 3, aims at you
1424|water|Clear it in 3/~~~../@~.../O~.K./you: swap, on water/ogre: hp 5, aims at you/knight: hp 4, faces left
1283|swap|Clear it in 3/o.../@.../..&./..a./you: swap/bomber: hp 3/archer: hp 4
1196|hammer|Clear it in 4/..B../....s/....@/you: hammer/boar: hp 4/snake-mage: hp 4
1084|charge|Clear it in 3/..B../.a.O./..^../...@./boar: hp 2/archer: hp 4/ogre: hp 3
1373|bomb|Clear it in 3/...../..B._/.B.../....@/you: bomb/boar at 3 2: hp 5/boar at 2 3: hp 3
1101|fire|Clear it in 3/. . . . ./. . . . ./@ . . a ./, , , B ./you: swap/archer: hp 3, aims at you/boar: hp 6
985|collision|Clear it in 3/..B../.b.O./..^../...@./you: hammer/boar: hp 2/bloat: hp 2/ogre: hp 3
1525|collision|Clear it in 4/..../zs&./&..@/..../you: hammer/zombie: hp 3/snake-mage: hp 2
1011|trickster|Clear it in 3/. . . . ./. . . . ./. . . . ./B . , , ,/. . . B @/you: trickster, hammer, on oil/boar at 1 4: hp 2/boar at 4 5: hp 4, on oil, aims at you
1267|bomb|Clear it in 4/.@._./..s../..B../you: bomb/snake-mage: hp 6, aims at you/boar: hp 5
1414|fire|Clear it in 3/. b . . ./. , b . ./. , . K ./. , @ , ./you: axe, swap, on oil/bloat at 2 1: hp 2, on oil/bloat at 3 2: hp 2/knight: hp 6, faces left, aims at you
1050|water|Clear it in 2/~~.../a~z../@..../you: swap, on water/archer: hp 2, on water/zombie: hp 3, on water
1277|swap|Clear it in 3/~..B./~~~@./.K.../you: swap, on water/boar: hp 6, aims at you/knight: hp 4, faces right
1002|dancer|Clear it in 3/. z s , ,/. . , @ ./. . B . ./. . . . ./you: dancer, on oil/zombie: hp 5/snake-mage: hp 3, on oil, aims at you/boar: hp 2, on oil
1295|sapper|Clear it in 3/...../.@.../..B.O/you: sapper, hammer/boar: hp 3/ogre: hp 6
1031|horn|Clear it in 3/...../.Ba@./..a&./you: horn/boar: hp 5, aims at you/archer at 3 2: hp 3/archer at 3 3: hp 3
1100|bomb|Clear it in 3/.O.../...@./...o./...../...../you: bomb/ogre: hp 2/bomber: hp 4
1223|collision|Clear it in 4/.a.../.&.&./.s@../you: hammer/archer: hp 2/snake-mage: hp 4
1282|water|Clear it in 3/a..../~~~@./~~.s./you: hammer/archer: hp 2, on water/snake-mage: hp 3
1201|swap|Clear it in 3/...../.a.@./....b/...../you: swap/archer: hp 4, aims at you/bloat: hp 2
1503|trickster|Clear it in 4/..sb./..^../o.@../...../you: trickster/snake-mage: hp 3/bloat: hp 2/bomber: hp 5, aims at you
1359|swap|Clear it in 3/...../..b../B..K./...@./you: swap/bloat: hp 2/boar: hp 4/knight: hp 2, faces down, aims at you
1012|trickster|Clear it in 3/...../..@.s/.b.../...../you: trickster/snake-mage: hp 6/bloat: hp 2
1205|blink|Clear it in 4/...../...../.B.../@Ka../you: blink/boar: hp 3/knight: hp 5, faces left, aims at you/archer: hp 2, aims at you
1260|sapper|Clear it in 3/...../...s./.K.../..@../you: sapper/snake-mage: hp 6/knight: hp 3, faces right, aims at you
1221|horn|Clear it in 4/s...../..B.../..s.../.@..../you: horn/snake-mage at 1 1: hp 3/boar: hp 6/snake-mage at 3 3: hp 5, aims at you
1302|pit|Clear it in 4/...../O_.../..B../...@./ogre: hp 4/boar: hp 2
925|swap|Clear it in 2/.@.../B..../....B/you: swap/boar at 1 2: hp 3/boar at 5 3: hp 3
934|charge|Clear it in 3/..@zB/a..../...../...../...../zombie: hp 4/boar: hp 5, aims at you/archer: hp 4
1066|swap|Clear it in 2/...../...../.a@.b/...../you: swap/archer: hp 4/bloat: hp 2
1399|hammer|Clear it in 4/..../..../...@/B.b./you: hammer/boar: hp 4/bloat: hp 2
987|trickster|Clear it in 2/..BB./.@.../..B../..^../you: trickster/boar at 3 1: hp 5/boar at 4 1: hp 2/boar at 3 3: hp 4
962|pit|Clear it in 3/...../...../.Bb../_..@./boar: hp 4/bloat: hp 2
1781|swap|Clear it in 3/a...B/...@_/...O./...../you: swap/archer: hp 3/boar: hp 6/ogre: hp 6, aims at you
1109|blink|Clear it in 3/..o@_/.B.../...b./you: rapier, blink/bomber: hp 4/boar: hp 6/bloat: hp 2
926|trickster|Clear it in 4/...../K.@O./~~..B/.s.../you: trickster/knight: hp 3, faces right, on water/ogre: hp 4, aims at you/boar: hp 2/snake-mage: hp 4
1523|horn|Clear it in 4/...../...../.a.K./...@./you: horn/archer: hp 4/knight: hp 5, faces down, aims at you
743|swap|Clear it in 2/...../...../...../B.@.B/B..../you: swap/boar at 1 4: hp 3, aims at you/boar at 5 4: hp 3, aims at you/boar at 1 5: hp 4
969|swap|Clear it in 3/...../.s.z./..._./..@../you: swap/snake-mage: hp 3/zombie: hp 5
1771|charge|Clear it in 4/...../.B..B/....@/you: hammer/boar at 2 2: hp 2/boar at 5 2: hp 4, aims at you
1285|trickster|Clear it in 4/. . B . ./. @ B . ./, , s B ./, , , . ./you: trickster, axe/boar at 3 1: hp 4/boar at 3 2: hp 2, aims at you/snake-mage: hp 4, aims at you/boar at 4 3: hp 3
1090|water|Clear it in 2/~~b../~~~../@B.../you: swap, on water/bloat: hp 2/boar: hp 4, aims at you
1232|blink|Clear it in 3/....@/..s.o/...b./you: blink/snake-mage: hp 6/bomber: hp 4/bloat: hp 2
1337|collision|Clear it in 4/.B.../...../.z.O@/boar: hp 2/zombie: hp 2/ogre: hp 3, aims at you
1438|fire|Clear it in 4/. @ , . ./B , , . ./B . . B ./you: rapier, on oil/boar at 1 2: hp 2/boar at 1 3: hp 5/boar at 4 3: hp 6
1469|horn|Clear it in 4/...../...../s..K./...@./you: horn/snake-mage: hp 6/knight: hp 4, faces down, aims at you
1361|horn|Clear it in 4/....../....../...._./K_@.s./you: horn/knight: hp 4, faces right/snake-mage: hp 6
743|swap|Clear it in 2/...../...../...../B.@.B/a..../you: swap/boar at 1 4: hp 3, aims at you/boar at 5 4: hp 2, aims at you/archer: hp 3
1054|charge|Clear it in 3/...../...../B..../.b.@B/boar at 1 3: hp 2/bloat: hp 2/boar at 5 4: hp 4, aims at you
1467|water|Clear it in 3/@aB../~~~.b/~..../.a.../you: bomb/archer at 2 1: hp 2, on water/boar: hp 2, on water, aims at you/bloat: hp 2/archer at 2 4: hp 3
1166|fire|Clear it in 3/. . @ s ./z . , , ./. . , . ./you: hammer/snake-mage: hp 4/zombie: hp 2
993|swap|Clear it in 2/...../...../..@../.B..B/.B.../you: swap/boar at 2 4: hp 4/boar at 5 4: hp 2/boar at 2 5: hp 4
1458|bait|Clear it in 4/..z../..bO./..&../...@./you: hammer/zombie: hp 6/bloat: hp 2/ogre: hp 3
899|sapper|Clear it in 2/....b/.B@../...../you: sapper/bloat: hp 2/boar: hp 2, aims at you
975|charge|Clear it in 2/..B../..^../.^.@./.b.../boar: hp 2/bloat: hp 2
1240|fire|Clear it in 4/. . B . ./. . , . ./b . , , ./. . . @ ./boar: hp 6/bloat: hp 2
1393|sapper|Clear it in 3/....../....../.BB~B./.~~@../you: sapper, on water/boar at 2 3: hp 6/boar at 3 3: hp 2, on water/boar at 5 3: hp 3, on water
1086|trickster|Clear it in 3/...../...../...._/..B../..B.@/you: trickster, hammer/boar at 3 4: hp 4/boar at 3 5: hp 4, aims at you
1405|pit|Clear it in 4/.__../.@..K/.B.../you: hammer/knight: hp 3, faces left/boar: hp 3, aims at you
1241|pit|Clear it in 4/....@/._s../.a.../snake-mage: hp 6/archer: hp 2
1327|collision|Clear it in 4/....@/...../O..s./you: spear/ogre: hp 3/snake-mage: hp 4
1561|swap|Clear it in 3/.._../K..@./..B../...../you: swap/knight: hp 6, faces right/boar: hp 2
1310|horn|Clear it in 3/..../..O./B_../..@./you: horn/ogre: hp 4/boar: hp 2
1707|bomb|Clear it in 4/.a..K/...o./@.^../you: bomb/archer: hp 2/knight: hp 2, faces left/bomber: hp 3, aims at you
1427|water|Clear it in 3/O~~z./@~.../.~.../you: swap, on water/ogre: hp 5, on water, aims at you/zombie: hp 5
1261|horn|Clear it in 3/...B./.a.../...@./you: horn/boar: hp 4, aims at you/archer: hp 4
1019|pit|Clear it in 3/...../...../...B./_s.@./you: rapier/boar: hp 2, aims at you/snake-mage: hp 6
1221|dancer|Clear it in 4/..Bz./...@./.z^../..a../you: dancer, spear/boar: hp 4/zombie at 4 1: hp 6/zombie at 2 3: hp 4/archer: hp 2
1088|sapper|Clear it in 2/...B./.@..B/...../you: sapper/boar at 4 1: hp 3/boar at 5 2: hp 3, aims at you
1191|collision|Clear it in 4/K..s./...../....@/you: hammer/knight: hp 2, faces right/snake-mage: hp 6
1094|collision|Clear it in 3/b..s./...../....@/you: hammer/bloat: hp 2/snake-mage: hp 3
1086|horn|Clear it in 3/....@/._s../.a.../you: horn/snake-mage: hp 4/archer: hp 2
1793|sapper|Clear it in 4/..B.../....../..B.^./..B..@/you: sapper/boar at 3 1: hp 4/boar at 3 3: hp 5/boar at 3 4: hp 3, aims at you
1565|sapper|Clear it in 5/. , , s ./. . @ , ,/. . s . ./. . z . ./. B . . ./you: sapper, on oil/snake-mage at 4 1: hp 3, on oil, aims at you/snake-mage at 3 3: hp 4/zombie: hp 4/boar: hp 5
999|collision|Clear it in 3/...../...a./..Ba./...@./...../you: spear/archer at 4 2: hp 3, aims at you/boar: hp 2/archer at 4 3: hp 3
1003|trickster|Clear it in 2/...~./.@~~~/..~O./..a../you: trickster/ogre: hp 2, on water/archer: hp 4
1565|collision|Clear it in 5/a..../.Os@./..._./you: spear/archer: hp 2/ogre: hp 5/snake-mage: hp 3
1102|sapper|Clear it in 2/...../..B../.@.b./you: sapper, rapier/boar: hp 5/bloat: hp 2
1343|swap|Clear it in 3/. . . b ./. . . . ,/K . . , s/. . , , @/you: swap, on oil/bloat: hp 2/knight: hp 5, faces right/snake-mage: hp 2, on oil
1374|swap|Clear it in 3/..z.B./....@./....../...B../you: swap/zombie: hp 6/boar at 5 1: hp 5, aims at you/boar at 4 4: hp 3
1237|bomb|Clear it in 3/....@/.zK../....K/you: bomb/zombie: hp 2/knight at 3 2: hp 2, faces right/knight at 5 3: hp 3, faces up
1244|sapper|Clear it in 3/. , s , ,/@ . . , ./. . . . ./. . . . ./. B . . ./you: sapper/snake-mage: hp 6, on oil/boar: hp 4
1440|charge|Clear it in 4/...../.a.../...B./_s.@./you: rapier/archer: hp 4/boar: hp 2, aims at you/snake-mage: hp 4
1404|water|Clear it in 3/~~@./.~../.~B./b~../you: bomb/boar: hp 4, aims at you/bloat: hp 2
1463|water|Clear it in 3/.@..O/B..~~/..B.~/you: swap/ogre: hp 2, on water/boar at 1 2: hp 2/boar at 3 3: hp 4
1517|horn|Clear it in 3/&z../@.../.&../KB../you: horn/zombie: hp 4/knight: hp 2, faces up/boar: hp 4
1055|water|Clear it in 3/@..~./.~s~./aB~~./you: swap/snake-mage: hp 3, on water/archer: hp 3, aims at you/boar: hp 6
1035|pit|Clear it in 4/..Ks./._.../..._@/knight: hp 2, faces right/snake-mage: hp 3
968|collision|Clear it in 3/.b.B./....@/...../bloat: hp 2/boar: hp 4
1122|dodge|Clear it in 3/...../l..@./.&..b/...../you: rapier/lancer: hp 3/bloat: hp 2
1287|fire|Clear it in 3/. . . O ./. K , @ ./, , , . ./you: hammer/ogre: hp 3, aims at you/knight: hp 2, faces right, on oil
1164|axe|Clear it in 3/..B../...../.O..@/you: axe/boar: hp 3/ogre: hp 2
1213|collision|Clear it in 3/..../@Bs./.^../K.../boar: hp 2, aims at you/snake-mage: hp 2/knight: hp 2, faces up
1228|horn|Clear it in 3/....K/....o/B...@/..._./you: horn/knight: hp 4, faces down/bomber: hp 3/boar: hp 5, aims at you
1689|bait|Clear it in 4/..B../.^.../...../.bK@./boar: hp 2/bloat: hp 2/knight: hp 4, faces right, aims at you
1071|bomb|Clear it in 2/..._./...@./.O.o./...../...../you: bomb/ogre: hp 4/bomber: hp 2
1630|collision|Clear it in 5/...../.as.s/....@/archer: hp 2/snake-mage at 3 2: hp 3/snake-mage at 5 2: hp 2
974|blink|Clear it in 2/..B../..s../....@/you: hammer, blink/boar: hp 2/snake-mage: hp 3
830|sapper|Clear it in 2/....O./....../...a@B/....../you: sapper/ogre: hp 3/archer: hp 4/boar: hp 2, aims at you
1130|dancer|Clear it in 3/...a./O._@./...../...../you: dancer, hammer/archer: hp 4/ogre: hp 3
1158|water|Clear it in 3/~~a../b~.../~..../@..../you: on water/archer: hp 3/bloat: hp 2, on water
1279|dancer|Clear it in 3/O.../...O/.@../..../you: dancer/ogre at 1 1: hp 5/ogre at 4 2: hp 3
1126|trickster|Clear it in 2/...B./..zb./..@../...../you: trickster/boar: hp 5/zombie: hp 2/bloat: hp 2
903|swap|Clear it in 3/@...../o.B.../a...../....../you: spear, swap/bomber: hp 3/boar: hp 4/archer: hp 3, aims at you
921|wall|Clear it in 3/...../...../.B.../&K.@./boar: hp 3/knight: hp 2, faces right
1436|trickster|Clear it in 4/.o&../...../@...s/...../you: trickster, rapier/bomber: hp 4, aims at you/snake-mage: hp 4
1402|water|Clear it in 3/...b/.B~b/.~~@/.~~./bloat at 4 1: hp 2/boar: hp 5/bloat at 4 2: hp 2, on water, aims at you
1453|sapper|Clear it in 3/B..s./_@.../...../...../you: sapper/boar: hp 3/snake-mage: hp 6
1886|sapper|Clear it in 5/B~~s./.~..B/@..../you: sapper/boar at 1 1: hp 6, on water, aims at you/snake-mage: hp 5, on water/boar at 5 2: hp 2
1384|sapper|Clear it in 5/. . . . . ./. . . . , ,/. B , , K ,/. . . . @ ./you: sapper, hammer/boar: hp 5/knight: hp 5, faces down, on oil, aims at you
1284|collision|Clear it in 4/..O../s...B/..@_./you: hammer/ogre: hp 3/snake-mage: hp 3/boar: hp 2
1083|friendly fire|Clear it in 3/~~~../.z~@O/...../you: hammer/zombie: hp 3, on water/ogre: hp 3, aims at you
1451|collision|Clear it in 4/...b./...../.Bs../....@/you: hammer/bloat: hp 2/boar: hp 2/snake-mage: hp 4
1206|swap|Clear it in 3/...../K..../...b./..@../you: swap/knight: hp 6, faces right/bloat: hp 2
1017|spear|Clear it in 3/..a../..s../....@/you: spear/archer: hp 2/snake-mage: hp 3
1017|spear|Clear it in 3/...../.ls../....@/you: spear/lancer: hp 2/snake-mage: hp 3
1130|fire|Clear it in 3/. B B ./, , . ./. , . ./. . @ ./you: swap/boar at 2 1: hp 2, on oil/boar at 3 1: hp 5, aims at you
946|swap|Clear it in 2/.a.../...../...../@..../.Bz../you: swap/archer: hp 2/boar: hp 3/zombie: hp 4
1278|water|Clear it in 4/..O../..~.s/..~~@/you: hammer/ogre: hp 6/snake-mage: hp 4
930|trickster|Clear it in 2/.~~~a/.~a../..~../...@./you: trickster/archer at 5 1: hp 2/archer at 3 2: hp 3, on water
1406|collision|Clear it in 4/....@/..s../l..../you: spear/snake-mage: hp 3/lancer: hp 4
1020|hook|Clear it in 3/...../..a../...s./.z.@./you: hammer, hook/archer: hp 2/snake-mage: hp 4/zombie: hp 2
1058|horn|Clear it in 2/...../...../.b.../.O.@./you: horn/bloat: hp 2/ogre: hp 2
1025|water|Clear it in 2/...../...../~~.../~B@.a/a~o../you: swap/boar: hp 3, on water, aims at you/archer at 5 4: hp 2, aims at you/archer at 1 5: hp 2/bomber: hp 4
1596|swap|Clear it in 3/...../B...b/....s/....@/you: spear, swap/boar: hp 5/bloat: hp 2/snake-mage: hp 2
1580|trickster|Clear it in 4/...../...Ba/...../B..../....@/you: trickster/boar at 4 2: hp 3/archer: hp 3, aims at you/boar at 1 4: hp 2
1185|trickster|Clear it in 3/~~a../.@~../.~.../.~.K./you: trickster, on water/archer: hp 2/knight: hp 6, faces left
1233|hook|Clear it in 3/...b/..../.al@/B.../you: rapier, hook/bloat: hp 2/archer: hp 2, aims at you/lancer: hp 2/boar: hp 5
1645|blink|Clear it in 3/.~~../.b~../B..../@.K../you: blink/bloat: hp 2/boar: hp 4, aims at you/knight: hp 5, faces left
1286|bait|Clear it in 3/..../Bs../...@/...s/boar: hp 3/snake-mage at 2 2: hp 2/snake-mage at 4 4: hp 4
953|fire|Clear it in 3/. . . . ./. . B . ./, , . . ./z b . @ ./boar: hp 2/zombie: hp 6, on oil/bloat: hp 2, on oil
913|collision|Clear it in 2/.a.../..^../^.@../Kb.../archer: hp 2/knight: hp 2, faces right/bloat: hp 2
1075|bomb|Clear it in 2/...../.as../....@/you: hammer, bomb/archer: hp 2/snake-mage: hp 3
1086|dancer|Clear it in 4/.s.../..&b./.B@../...../you: dancer/snake-mage: hp 4/bloat: hp 2/boar: hp 5, aims at you
1282|swap|Clear it in 4/...../...../.asK./...@./you: swap/archer: hp 3/snake-mage: hp 2, aims at you/knight: hp 2, faces down, aims at you
1011|sapper|Clear it in 4/@O.../.O.../_z.../you: sapper/ogre at 2 1: hp 5, aims at you/ogre at 2 2: hp 3, aims at you/zombie: hp 2
1019|bait|Clear it in 3/._@../a..../...../.b.../archer: hp 4/bloat: hp 2
855|dancer|Clear it in 3/..@O./..a_./...b./you: dancer, hammer/ogre: hp 6, aims at you/archer: hp 2/bloat: hp 2
1189|fire|Clear it in 3/. . , B ./. . , @ ./. . z , ./. . , , b/boar: hp 5, aims at you/zombie: hp 6, on oil/bloat: hp 2
1388|dancer|Clear it in 4/.s.../...b./.K..@/...../you: dancer, hammer/snake-mage: hp 4/bloat: hp 2/knight: hp 3, faces right
1334|fire|Clear it in 4/. . . . ./a . . . ./. . . K ./. , , @ ,/you: swap, on oil/archer: hp 3/knight: hp 2, faces down, on oil, aims at you
1482|pit|Clear it in 4/.._../K.@../..B../...../knight: hp 6, faces right/boar: hp 2, aims at you
1056|sapper|Clear it in 3/. . . . ./. @ . , a/. . , s ,/you: sapper/archer: hp 2, on oil, aims at you/snake-mage: hp 5, on oil
1166|sapper|Clear it in 3/....../...~B./B~~~../..~@../you: sapper/boar at 5 2: hp 6/boar at 1 3: hp 3
755|charge|Clear it in 3/@ , , . ./, s . B ./, . . . ./you: on oil/snake-mage: hp 3, on oil, aims at you/boar: hp 3
1422|fire|Clear it in 4/. . . . @/. . . . ,/. . B s ,/you: swap/boar: hp 6/snake-mage: hp 2, on oil
1252|swap|Clear it in 3/...../...b./K..../...@./you: swap/bloat: hp 2/knight: hp 6, faces right
1258|horn|Clear it in 3/....../.O..B./.@..../....../you: horn/ogre: hp 5, aims at you/boar: hp 2
1114|dancer|Clear it in 3/. . . . ./. K , . ./, a @ . ./you: dancer, on oil/knight: hp 3, faces right, on oil, aims at you/archer: hp 3, on oil
1001|water|Clear it in 3/..@~./.~~~./.B~s./you: rapier, swap/boar: hp 6/snake-mage: hp 6, on water
1193|horn|Clear it in 3/...O./.z.@./...../you: horn/ogre: hp 4, aims at you/zombie: hp 5
1084|dancer|Clear it in 3/.z.../..&b./.B@../...../you: dancer/zombie: hp 2/bloat: hp 2/boar: hp 5, aims at you
1012|collision|Clear it in 3/..../@o../..z./.._b/you: axe/bomber: hp 2/zombie: hp 4/bloat: hp 2
1274|trickster|Clear it in 3/z._.B/....@/...../....b/you: trickster/zombie: hp 3/boar: hp 3, aims at you/bloat: hp 2
1270|collision|Clear it in 3/...O./.K_@./._.../you: hammer/ogre: hp 3, aims at you/knight: hp 2, faces right
1357|bait|Clear it in 4/...@./..B../.B.../...b./boar at 3 2: hp 2/boar at 2 3: hp 6/bloat: hp 2
930|axe|Clear it in 2/...Oz./...s../...@../....../you: axe/ogre: hp 2/zombie: hp 2/snake-mage: hp 2
1111|swap|Clear it in 3/...../...b./K..../..@K_/you: swap/bloat: hp 2/knight at 1 3: hp 6, faces right/knight at 4 4: hp 5, faces left, aims at you
1123|trickster|Clear it in 3/....../..z.../...s../...@../you: trickster/zombie: hp 4/snake-mage: hp 3
1056|bait|Clear it in 3/..B../...Ob/...../...@./boar: hp 2/ogre: hp 3/bloat: hp 2
926|charge|Clear it in 3/...../...../B..../.z.@B/boar at 1 3: hp 4/zombie: hp 5/boar at 5 4: hp 4, aims at you
1175|collision|Clear it in 3/...../..Bb./...../z.&@./boar: hp 2/bloat: hp 2/zombie: hp 2
1955|sapper|Clear it in 5/.~~s./B~..B/@..../you: sapper/snake-mage: hp 4, on water/boar at 1 2: hp 6, aims at you/boar at 5 2: hp 3
1106|dancer|Clear it in 3/..B../.@.../..BB./...../you: dancer/boar at 3 1: hp 2/boar at 3 3: hp 3/boar at 4 3: hp 5
1407|trickster|Clear it in 4/...../K.@../...B./....o/you: trickster/knight: hp 3, faces right/boar: hp 3/bomber: hp 5, aims at you
1365|hook|Clear it in 4/s.@b./...../.a.../...../you: hook/snake-mage: hp 2/bloat: hp 2, aims at you/archer: hp 3
1377|charge|Clear it in 5/B.~~./...~s/....@/you: hammer/boar: hp 3/snake-mage: hp 4, on water
1074|bait|Clear it in 4/...../...b./.BK../...@./you: hammer/bloat: hp 2/boar: hp 4/knight: hp 3, faces right, aims at you
1024|sapper|Clear it in 3/....B./....../..B~~./.~~~@./you: sapper/boar at 5 1: hp 6, aims at you/boar at 3 3: hp 5, on water
1095|dancer|Clear it in 3/.bB../.._@./...../...../you: dancer, rapier/bloat: hp 2/boar: hp 6
1184|hammer|Clear it in 4/..O../....s/..@_./you: hammer/ogre: hp 3/snake-mage: hp 4
1616|bomb|Clear it in 3/..../@.b./..o./K.../you: bomb/bloat: hp 2/bomber: hp 4, aims at you/knight: hp 4, faces up
1446|trickster|Clear it in 4/B..../._.@./._s../...o./you: trickster/boar: hp 3/snake-mage: hp 3, aims at you/bomber: hp 4, aims at you
1322|bomb|Clear it in 4/..K./..../@^../.as./you: bomb/knight: hp 2, faces left/archer: hp 4/snake-mage: hp 4
1155|pit|Clear it in 3/...../._K.@/..B../you: hammer/knight: hp 2, faces right/boar: hp 4
1300|horn|Clear it in 3/....../....../B...../.z..@./you: horn/boar: hp 3/zombie: hp 4
1335|charge|Clear it in 4/....../B._.../.@.s../..._../boar: hp 4/snake-mage: hp 6
1469|dancer|Clear it in 3/.~@K./.Ba../...../you: dancer, hammer, on water/knight: hp 6, faces left, on water, aims at you/boar: hp 3/archer: hp 2
1078|trickster|Clear it in 2/..Ba./...@./...../.._../you: trickster/boar: hp 6/archer: hp 3
1002|water|Clear it in 3/@..~./.~~~./.B~~K/you: rapier, swap/boar: hp 6/knight: hp 4, faces left
1172|bomb|Clear it in 3/..../@..K/..../K.../you: bomb/knight at 4 2: hp 4, faces left/knight at 1 4: hp 2, faces up
1053|collision|Clear it in 4/..B../....B/....@/you: hammer/boar at 3 1: hp 4/boar at 5 2: hp 6, aims at you
1312|water|Clear it in 3/@~~K./..~../.~B../.a.../you: bomb/knight: hp 3, faces left/boar: hp 5, on water/archer: hp 4
973|swap|Clear it in 2/.B.../@..K./._.../you: swap/boar: hp 4/knight: hp 4, faces left
1078|spikes|Clear it in 3/..B../...^./...../.b.@B/boar at 3 1: hp 2/bloat: hp 2/boar at 5 4: hp 4, aims at you
875|sapper|Clear it in 3/...../B..../@._../..B../you: sapper, hammer/boar at 1 2: hp 5, aims at you/boar at 3 4: hp 6
1194|fire|Clear it in 4/O , . O ./@ , . . ./, , . . ./you: axe, on oil/ogre at 1 1: hp 5, on oil, aims at you/ogre at 4 1: hp 4
1627|sapper|Clear it in 5/@..../...../BB.../..B../you: sapper, hammer/boar at 1 3: hp 4, aims at you/boar at 2 3: hp 3/boar at 3 4: hp 6
1116|sapper|Clear it in 4/....B./....../.B~~~./.~~~@./you: sapper/boar at 5 1: hp 6, aims at you/boar at 2 3: hp 6
1122|blink|Clear it in 2/..@../.B.../..bb./you: rapier, blink/boar: hp 2/bloat at 3 3: hp 2/bloat at 4 3: hp 2
1061|fire|Clear it in 4/. . . . ./. . B . ./. . , , ./. b , @ B/you: on oil/boar at 3 2: hp 4/bloat: hp 2/boar at 5 4: hp 5, on oil, aims at you
970|trickster|Clear it in 2/..B../o~.@./~~~../.~.../you: trickster/boar: hp 2/bomber: hp 4, on water, aims at you
1346|swap|Clear it in 3/....B/...../...../.K.@./you: swap/boar: hp 5/knight: hp 5, faces right
1120|dancer|Clear it in 2/..B../.@.../.zb../.._../you: dancer/boar: hp 2/zombie: hp 2/bloat: hp 2
1288|sapper|Clear it in 4/. , , B ./@ B , . ./. , , . ./you: sapper/boar at 4 1: hp 3/boar at 2 2: hp 4, on oil, aims at you
1373|charge|Clear it in 3/..~BB/...@~/.a..~/you: axe, on water/boar at 4 1: hp 3, on water, aims at you/boar at 5 1: hp 2, on water/archer: hp 2
1172|pit|Clear it in 4/....@/..s../.z_../snake-mage: hp 6/zombie: hp 2
1159|dancer|Clear it in 4/..Bb./.@.^./..B../.B.../you: dancer/boar at 3 1: hp 2/bloat: hp 2/boar at 3 3: hp 4/boar at 2 4: hp 6, aims at you
1156|swap|Clear it in 3/...../..@K./s..../you: swap/knight: hp 2, faces left, aims at you/snake-mage: hp 6
1212|bomb|Clear it in 4/..s./@.B./..../..s./you: rapier, bomb/snake-mage at 3 1: hp 4/boar: hp 4, aims at you/snake-mage at 3 4: hp 2, aims at you
1357|dancer|Clear it in 3/...../.b_b./.B@../...B./you: dancer, hammer/bloat at 2 2: hp 2/bloat at 4 2: hp 2/boar at 2 3: hp 3, aims at you/boar at 4 4: hp 2
981|charge|Clear it in 3/._..B/.B.@./...._/you: hammer/boar at 5 1: hp 2/boar at 2 2: hp 4, aims at you
1112|collision|Clear it in 3/..B../...b./z...@/...../boar: hp 2/bloat: hp 2/zombie: hp 3
1488|swap|Clear it in 3/...../...../K@.O./...../...../you: swap/knight: hp 5, faces right, aims at you/ogre: hp 5
1472|trickster|Clear it in 4/. . . . ./. . . . s/. . . . ./B . , , ,/. . . B @/you: trickster, hammer, on oil/snake-mage: hp 4/boar at 1 4: hp 2/boar at 4 5: hp 3, on oil, aims at you
1193|horn|Clear it in 3/..../@.../K.../ol../you: spear, horn/knight: hp 4, faces up, aims at you/bomber: hp 2, aims at you/lancer: hp 5
1283|swap|Clear it in 3/...../...@./.as../....b/you: swap/archer: hp 3/snake-mage: hp 2, aims at you/bloat: hp 2
1067|bait|Clear it in 3/..O../...../..@o./...../...../you: rapier/ogre: hp 4/bomber: hp 4
1227|charge|Clear it in 5/..aB./..s../_...@/archer: hp 2/boar: hp 6/snake-mage: hp 3
879|dancer|Clear it in 2/, , @ . ./, s , B ./. . b . ./. . . . ./you: dancer, on oil/snake-mage: hp 4, on oil, aims at you/boar: hp 3/bloat: hp 2
1082|sapper|Clear it in 3/....../....B./....^./..z..@/you: sapper/boar: hp 2/zombie: hp 4
1129|dancer|Clear it in 3/.@..s/.s.../..._./you: dancer, hammer/snake-mage at 5 1: hp 4/snake-mage at 2 2: hp 2
1302|water|Clear it in 3/.Baa./.@~~./..~../you: blink, on water/boar: hp 5, on water, aims at you/archer at 3 1: hp 4/archer at 4 1: hp 3, on water
1425|swap|Clear it in 4/...../..b.o/.B..s/....@/you: swap/bloat: hp 2/bomber: hp 3, aims at you/boar: hp 5/snake-mage: hp 4
1341|bait|Clear it in 3/...~./Kbs@./..~~./you: on water/knight: hp 3, faces right/bloat: hp 2, on water/snake-mage: hp 2, on water
1315|collision|Clear it in 4/...@./..B../O.a_./you: hammer/boar: hp 2/ogre: hp 3/archer: hp 4
997|bait|Clear it in 3/.O.../...@./...o./...../...../you: rapier/ogre: hp 2/bomber: hp 4
1090|charge|Clear it in 3/..B../o@.../.^.../.b.../boar: hp 3/bomber: hp 3/bloat: hp 2
1285|wall|Clear it in 4/..K._/..s../....@/knight: hp 2, faces right/snake-mage: hp 3
977|rapier|Clear it in 4/..../@B../.^../K.s./you: rapier/boar: hp 2, aims at you/knight: hp 2, faces up/snake-mage: hp 2, aims at you
1221|dancer|Clear it in 3/.s.b./...../.K..@/...../you: dancer/snake-mage: hp 3/bloat: hp 2/knight: hp 6, faces right
900|sapper|Clear it in 3/..B../...B./...z@/...^./you: sapper, spear/boar at 3 1: hp 2/boar at 4 2: hp 4/zombie: hp 6
1287|charge|Clear it in 5/..Bs./..z&./....@/you: hammer/boar: hp 4/snake-mage: hp 4/zombie: hp 3
1140|dancer|Clear it in 4/._@B./..aO./...../you: dancer, hammer/boar: hp 2, aims at you/archer: hp 2/ogre: hp 6, aims at you
1216|horn|Clear it in 3/....../....../....../K.@_s./you: horn/knight: hp 4, faces right/snake-mage: hp 6
928|bait|Clear it in 2/.Ob../.._@./...../ogre: hp 4/bloat: hp 2
992|fire|Clear it in 2/. . , , ,/z . . . ,/. B @ . ,/. . . . ./zombie: hp 3/boar: hp 2, aims at you
1451|fire|Clear it in 5/, , , . @/, , , . ./. s o . b/you: blink/snake-mage: hp 4/bomber: hp 5, aims at you/bloat: hp 2
990|fire|Clear it in 2/. . a a @/. . s , ,/. . . . ,/you: blink, on oil/archer at 3 1: hp 2, aims at you/archer at 4 1: hp 4, on oil/snake-mage: hp 3
1079|bait|Clear it in 3/..../@.../..../Kab./knight: hp 2, faces up/archer: hp 3/bloat: hp 2
1292|blink|Clear it in 3/....@/.a.../..B../you: blink/archer: hp 2/boar: hp 5
1107|bait|Clear it in 3/...o./...@./.K.../you: hammer/bomber: hp 4/knight: hp 3, faces right
1176|bomb|Clear it in 3/....../.._..B/.B@.../....../you: bomb/boar at 6 2: hp 6/boar at 2 3: hp 2, aims at you
921|blink|Clear it in 2/....@/...b^/..a../you: blink/bloat: hp 2/archer: hp 3
1171|collision|Clear it in 3/...../.as../...@./you: spear/archer: hp 4/snake-mage: hp 3, aims at you
759|bomb|Clear it in 2/...../aK.../@..../...../you: bomb/archer: hp 4/knight: hp 4, faces left, aims at you
1441|swap|Clear it in 3/.a.../...../@b.../you: swap/archer: hp 4/bloat: hp 2, aims at you
949|bait|Clear it in 3/..B../...../^..../zb.@./boar: hp 2/zombie: hp 6/bloat: hp 2
1099|sapper|Clear it in 3/. , , , ./@ . , , ,/. B z . ./. . . . ./. . . . ./you: sapper/boar: hp 4/zombie: hp 5
1294|collision|Clear it in 3/aO&../..b@./...../you: hammer/archer: hp 2/ogre: hp 3/bloat: hp 2, aims at you
1430|horn|Clear it in 3/...B./...O./...../.K.@./you: horn/boar: hp 2, aims at you/ogre: hp 6/knight: hp 2, faces right
1011|charge|Clear it in 4/..B../...a./.b^../...@./boar: hp 2/archer: hp 3, aims at you/bloat: hp 2
1091|spear|Clear it in 3/..B../..&.s/..@../you: spear/boar: hp 2/snake-mage: hp 3
1117|dancer|Clear it in 3/..Bl./.@._./..B../...../you: dancer/boar at 3 1: hp 4/lancer: hp 2/boar at 3 3: hp 2
1014|dancer|Clear it in 3/s..../..s@./.b.../...../you: dancer/snake-mage at 1 1: hp 2/snake-mage at 3 2: hp 5/bloat: hp 2
1230|swap|Clear it in 3/.O@../....a/...../...../...../you: swap/ogre: hp 4, aims at you/archer: hp 4
1309|charge|Clear it in 4/.O.../._.../a..../...@B/ogre: hp 3/archer: hp 4/boar: hp 3, aims at you
824|dancer|Clear it in 2/.@.../.b.../B..B./you: dancer/bloat: hp 2, aims at you/boar at 1 3: hp 3/boar at 4 3: hp 4
1493|hook|Clear it in 4/...b/.._./.al@/.K../you: rapier, hook/bloat: hp 2/archer: hp 2, aims at you/lancer: hp 2/knight: hp 4, faces right
886|wall|Clear it in 4/..../@.B./._../O.a./you: hammer/boar: hp 2, aims at you/ogre: hp 3/archer: hp 3
1226|dancer|Clear it in 5/. . B . ./. @ B . ./, , s B ./, , , . ./you: dancer/boar at 3 1: hp 5/boar at 3 2: hp 2, aims at you/snake-mage: hp 4, aims at you/boar at 4 3: hp 3
1346|collision|Clear it in 3/...../a.B../.&.@./...../you: hammer/archer: hp 4/boar: hp 2
921|hammer|Clear it in 3/..B../.^K.@/...../you: hammer/boar: hp 4/knight: hp 2, faces right
1441|trickster|Clear it in 4/.b.../@_.../....a/...../you: trickster/bloat: hp 2/archer: hp 4
1361|swap|Clear it in 4/...../...../a..K./...@./you: swap/archer: hp 3/knight: hp 2, faces down, aims at you
856|dancer|Clear it in 3/.@.../oO.B./B.^.^/you: dancer/bomber: hp 3, aims at you/ogre: hp 2, aims at you/boar at 4 2: hp 2/boar at 1 3: hp 3
1004|fire|Clear it in 3/, a , @ ./, , . . ./, . a b ./you: rapier, blink/archer at 2 1: hp 3, on oil, aims at you/archer at 3 3: hp 3/bloat: hp 2
775|trickster|Clear it in 2/...B./...../..a@./..b../you: trickster/boar: hp 4, aims at you/archer: hp 4/bloat: hp 2
1125|sapper|Clear it in 3/...../.@B../...O./you: sapper/boar: hp 5, aims at you/ogre: hp 2
1169|water|Clear it in 3/K~.../.~s@./.~~~./knight: hp 2, faces right/snake-mage: hp 2, on water
958|axe|Clear it in 3/..../@..O/o.../_a../you: axe/ogre: hp 3/bomber: hp 4/archer: hp 2
1174|sapper|Clear it in 3/....../....../B...Bo/....@./you: sapper/boar at 1 3: hp 2/boar at 5 3: hp 6, aims at you/bomber: hp 3, aims at you
1276|swap|Clear it in 3/..@../..z../.bB../...../you: swap/zombie: hp 5/bloat: hp 2/boar: hp 6, aims at you
1153|swap|Clear it in 3/...../.OB../..^../...@./you: hammer, swap/ogre: hp 3/boar: hp 2
1003|bait|Clear it in 3/..B../...b./...../z..@./boar: hp 3/bloat: hp 2/zombie: hp 2
1260|bait|Clear it in 4/...../.s.b./.B.../.b.@./snake-mage: hp 4, aims at you/bloat at 4 2: hp 2/boar: hp 3/bloat at 2 4: hp 2
1315|water|Clear it in 4/.BBB./.@~~./..~z./you: on water/boar at 2 1: hp 3, on water, aims at you/boar at 3 1: hp 2/boar at 4 1: hp 6, on water/zombie: hp 2
1116|trickster|Clear it in 3/...z./..B@./..B._/...../you: trickster/zombie: hp 4/boar at 3 2: hp 2, aims at you/boar at 3 3: hp 4
1155|charge|Clear it in 3/a.~.B/.@~~./..~~./you: on water/archer: hp 2/boar: hp 3
1453|dancer|Clear it in 3/.K.../.~~../b~~.b/..@b./you: dancer, on water/knight: hp 5, faces down/bloat at 1 3: hp 2, on water/bloat at 5 3: hp 2/bloat at 4 4: hp 2, aims at you
1111|collision|Clear it in 4/...../.ls../....@/lancer: hp 2/snake-mage: hp 3
1246|dancer|Clear it in 3/K.../...O/@.../..../you: dancer/knight: hp 6, faces down/ogre: hp 4
1554|swap|Clear it in 3/...B./...../.b@../you: swap/boar: hp 5/bloat: hp 2, aims at you
1267|sapper|Clear it in 2/. . . . ./. @ , , B/. . B s ,/you: sapper/boar at 5 2: hp 2, on oil, aims at you/boar at 3 3: hp 3, on oil/snake-mage: hp 5, on oil
1141|swap|Clear it in 2/...../.K.@./...o./...../...../you: swap/knight: hp 3, faces right/bomber: hp 3
1430|dancer|Clear it in 4/. . B . ./. @ . . O/. B B . ./, , , , ,/you: dancer/boar at 3 1: hp 4/ogre: hp 2/boar at 2 3: hp 4, on oil, aims at you/boar at 3 3: hp 4
1069|swap|Clear it in 3/..l../@._../.B._s/you: swap/lancer: hp 4/boar: hp 2/snake-mage: hp 4
2111|sapper|Clear it in 5/.~~~./BB.Bs/@..../you: sapper/boar at 1 2: hp 6, aims at you/boar at 2 2: hp 3, on water/boar at 4 2: hp 2/snake-mage: hp 2
1305|charge|Clear it in 4/...../.O.../B&.../...@B/ogre: hp 3/boar at 1 3: hp 2/boar at 5 4: hp 3, aims at you
995|fire|Clear it in 2/. . . . ./. . . . ./. . B @ ,/. b . , ,/boar: hp 2, aims at you/bloat: hp 2
1164|bait|Clear it in 3/....b./....../.s..@./....B./bloat: hp 2/snake-mage: hp 5/boar: hp 5, aims at you
1550|trickster|Clear it in 4/.o.^./...../..@.O/...../you: trickster/bomber: hp 6, aims at you/ogre: hp 4
1275|fire|Clear it in 4/. O B . ./. . . . ./. . , , ./. . , @ ,/you: on oil/ogre: hp 6/boar: hp 2
1247|trickster|Clear it in 3/.b..a/._.../@..../...../you: trickster/bloat: hp 2/archer: hp 4
893|dancer|Clear it in 3/..@../.bas./b..../you: dancer, hammer/bloat at 2 2: hp 2/archer: hp 3/snake-mage: hp 2, aims at you/bloat at 1 3: hp 2
1344|trickster|Clear it in 4/..s../..^b./o.@../...../you: trickster/snake-mage: hp 3/bloat: hp 2/bomber: hp 5, aims at you
1021|hook|Clear it in 2/...../...@./...B./..a../you: hook/boar: hp 2, aims at you/archer: hp 2
1120|collision|Clear it in 4/..B../...../b_.../.@.../you: hammer/boar: hp 6/bloat: hp 2
995|dancer|Clear it in 3/...../.B.../..O.b/.b@../you: dancer/boar: hp 5/ogre: hp 4, aims at you/bloat at 5 3: hp 2/bloat at 2 4: hp 2, aims at you
940|water|Clear it in 3/.B.~z/.~~~./..@~./you: on water/boar: hp 2/zombie: hp 4
1086|bomb|Clear it in 2/...../...../..z../@B.../...../you: bomb/zombie: hp 4/boar: hp 2, aims at you
1137|hammer|Clear it in 4/&...@/a.s../...../you: hammer/archer: hp 4/snake-mage: hp 2
1138|charge|Clear it in 3/...B./..@../...../...BO/boar at 4 1: hp 4/boar at 4 4: hp 2/ogre: hp 2
1236|sapper|Clear it in 4/. , , s ./. . @ , ,/. . s . ./. . . . ./. B . . ./you: sapper, on oil/snake-mage at 4 1: hp 2, on oil, aims at you/snake-mage at 3 3: hp 6/boar: hp 4
1003|bomb|Clear it in 3/....o/..z^@/...../you: bomb/bomber: hp 4/zombie: hp 3
1354|fire|Clear it in 4/. . . . . ./a , . . . ./. B . . . ./@ , . . s ./you: rapier/archer: hp 2, aims at you/boar: hp 2, on oil/snake-mage: hp 5
899|dancer|Clear it in 2/s..../b.B@./...../...../you: dancer/snake-mage: hp 2/bloat: hp 2/boar: hp 2, aims at you
940|trickster|Clear it in 2/..B../..O../..b../...@./you: trickster/boar: hp 6/ogre: hp 5/bloat: hp 2
1354|charge|Clear it in 3/...@./..B../..._B/boar at 3 2: hp 4/boar at 5 3: hp 4
1294|spear|Clear it in 3/aO_../..b@./...../you: spear/archer: hp 2/ogre: hp 3/bloat: hp 2, aims at you
1197|trickster|Clear it in 3/..b../..&../..O.@/you: trickster/bloat: hp 2/ogre: hp 6
862|collision|Clear it in 2/...../..^O./...^b/...@./ogre: hp 2/bloat: hp 2
911|fire|Clear it in 2/. , , ./@ , , K/. , , ./O . . ./you: bomb/knight: hp 6, faces left/ogre: hp 3
1223|sapper|Clear it in 4/....../....._/.B..K./.._.@./you: sapper/boar: hp 5/knight: hp 4, faces down, aims at you
1277|trickster|Clear it in 3/K...B/...../@..../...../you: trickster/knight: hp 3, faces down/boar: hp 4
1030|dancer|Clear it in 2/a . . , ,/b . B @ ,/. . . . ./. . . . ./you: dancer, on oil/archer: hp 4/bloat: hp 2/boar: hp 3, aims at you
1105|trickster|Clear it in 3/. a B . ./. @ . . ./. . B b ./, , , , ./you: trickster/archer: hp 4/boar at 3 1: hp 5/boar at 3 3: hp 2, on oil/bloat: hp 2, on oil
1237|bait|Clear it in 3/...../...../.BB@./.b.../boar at 2 3: hp 3, aims at you/boar at 3 3: hp 6, aims at you/bloat: hp 2
970|sapper|Clear it in 2/_..../@..../.Ba../...../...../you: sapper/boar: hp 3/archer: hp 3
1356|dancer|Clear it in 4/sB.b./...../..B@./..^../you: dancer, hammer/snake-mage: hp 3/boar at 2 1: hp 6/bloat: hp 2/boar at 3 3: hp 2, aims at you
1365|hook|Clear it in 4/s.@b./...../.a.../...../you: hook/snake-mage: hp 2/bloat: hp 2, aims at you/archer: hp 4
1380|swap|Clear it in 3/....B/...../...../.O.@./you: swap/boar: hp 3/ogre: hp 6
1537|collision|Clear it in 4/...../...../..&B./K..@./boar: hp 3, aims at you/knight: hp 2, faces right
1291|dancer|Clear it in 3/..@../.sa../...../you: dancer, spear/snake-mage: hp 5, aims at you/archer: hp 2
1127|charge|Clear it in 2/...a./...@./^b..B/...../you: rapier/archer: hp 2/bloat: hp 2/boar: hp 2
1028|fire|Clear it in 3/. . . , @/. . , B ,/. z . s ./you: hammer/boar: hp 2, on oil/zombie: hp 2/snake-mage: hp 4
1472|hammer|Clear it in 5/....@/.O..s/...../you: hammer/ogre: hp 4/snake-mage: hp 3
1025|water|Clear it in 2/.B@~~/...~b/..b.~/you: rapier, blink/boar: hp 2, aims at you/bloat at 5 2: hp 2, on water/bloat at 3 3: hp 2
1310|collision|Clear it in 4/...a./...K./...@./...^B/archer: hp 2, aims at you/knight: hp 4, faces down, aims at you/boar: hp 2
1051|sapper|Clear it in 2/.z.../B^.../..@../you: sapper/zombie: hp 3/boar: hp 2
1405|fire|Clear it in 5/. . a . ./. . s B ./. . . , @/archer: hp 2, on oil/snake-mage: hp 4, on oil/boar: hp 6, on oil
1013|bomb|Clear it in 2/...b./...o./.@.../you: bomb/bloat: hp 2/bomber: hp 4, aims at you
1353|horn|Clear it in 3/..B../...../...../_o.@./you: horn/boar: hp 3/bomber: hp 3, aims at you
1097|blink|Clear it in 3/..a../..s../....@/you: blink/archer: hp 2/snake-mage: hp 3
1124|fire|Clear it in 3/. . B . ./. . , . ./. O , , ./. @ , , ./boar: hp 2/ogre: hp 2, on oil, aims at you
1095|sapper|Clear it in 2/..B../.@.../..^a./you: sapper/boar: hp 5/archer: hp 3
1275|water|Clear it in 4/.a.~./.~@~./..~B./you: hammer, on water/archer: hp 3, on water/boar: hp 3
1100|trickster|Clear it in 3/..K.b/.b..@/...../you: trickster, rapier/knight: hp 4, faces right/bloat at 5 1: hp 2, aims at you/bloat at 2 2: hp 2
1133|sapper|Clear it in 2/...../.@s../_..B./you: sapper/snake-mage: hp 2/boar: hp 5
1239|spear|Clear it in 4/...B./...@./....a/you: spear/boar: hp 6, aims at you/archer: hp 4
1596|horn|Clear it in 5/.B.../...../...../.o..@/you: horn/boar: hp 4/bomber: hp 5, aims at you
921|dancer|Clear it in 3/..../...b/..z./.a@./you: dancer, rapier/bloat: hp 2/zombie: hp 5/archer: hp 2
1321|dancer|Clear it in 4/. . B . ./. @ . . ./. z B a ./, , , , ./you: dancer/boar at 3 1: hp 6/zombie: hp 3/boar at 3 3: hp 4, on oil/archer: hp 3, on oil
1244|sapper|Clear it in 3/..o./@.../.O../..../you: sapper/bomber: hp 5, aims at you/ogre: hp 3, aims at you
1305|collision|Clear it in 3/...../..&.@/.B.B./...../you: hammer/boar at 2 3: hp 3/boar at 4 3: hp 2
1371|collision|Clear it in 4/...@./^.B../.B.../...../you: hammer/boar at 3 2: hp 2/boar at 2 3: hp 6
1259|swap|Clear it in 5/...../...&./B.&K./a..@./you: swap/boar: hp 4/knight: hp 2, faces down, aims at you/archer: hp 2, aims at you
982|water|Clear it in 2/..O~@/...~~/...~~/....K/...../you: swap/ogre: hp 3/knight: hp 3, faces up, on water
1360|trickster|Clear it in 3/...a./...b./o.@../...../you: trickster/archer: hp 4/bloat: hp 2/bomber: hp 3, aims at you
1019|horn|Clear it in 3/..z../.za@./...../you: horn/zombie at 3 1: hp 5/zombie at 2 2: hp 6/archer: hp 3
1465|swap|Clear it in 4/...b./...s./B..../....@/you: swap/bloat: hp 2/snake-mage: hp 2/boar: hp 6
916|fire|Clear it in 3/. . . B ./. a . , ,/. , , , @/you: rapier, on oil/boar: hp 5/archer: hp 2
1290|blink|Clear it in 3/..&@./.a.../...b./you: blink/archer: hp 4/bloat: hp 2
1215|dancer|Clear it in 3/...../.O.../.a@../you: dancer, spear/ogre: hp 4, aims at you/archer: hp 2
1011|charge|Clear it in 4/..B../...a./.b^../...@./you: spear/boar: hp 3/archer: hp 4, aims at you/bloat: hp 2
1086|bait|Clear it in 3/...../..B&./...../.b.@B/boar at 3 2: hp 2/bloat: hp 2/boar at 5 4: hp 4, aims at you
1339|fire|Clear it in 5/, , , . @/, , , o ./. s . . b/you: blink/bomber: hp 4, aims at you/snake-mage: hp 4/bloat: hp 2
813|bomb|Clear it in 2/..../aa../.o../.@../you: bomb/archer at 1 2: hp 3/archer at 2 2: hp 3, aims at you/bomber: hp 3
1301|charge|Clear it in 4/..O../...../B..../...@B/ogre: hp 3/boar at 1 3: hp 3/boar at 5 4: hp 3, aims at you
1458|swap|Clear it in 3/...../..b../a..O./...@./you: swap/bloat: hp 2/archer: hp 4/ogre: hp 4, aims at you
1315|charge|Clear it in 4/...../z..../._..B/..s@./you: axe/zombie: hp 2/boar: hp 5/snake-mage: hp 6
1273|charge|Clear it in 3/~~~a./B@~../...../you: hammer/archer: hp 2, on water/boar: hp 6, aims at you
1003|trickster|Clear it in 2/...../.@..~/..~K~/..a../you: trickster/knight: hp 2, faces left, on water/archer: hp 2
1287|horn|Clear it in 3/...../.as../...@./you: horn/archer: hp 4/snake-mage: hp 3, aims at you
1346|bait|Clear it in 3/..bs@/z..../...../bloat: hp 2/snake-mage: hp 3/zombie: hp 5
1203|blink|Clear it in 3/..a../...../b.@../you: blink/archer: hp 2, aims at you/bloat: hp 2
1123|blink|Clear it in 3/..o@~/...~./..Kb./you: rapier, blink, on water/bomber: hp 4/knight: hp 5, faces up/bloat: hp 2
1231|bomb|Clear it in 3/...../.sK@./...../you: bomb/snake-mage: hp 4/knight: hp 4, faces right, aims at you
967|shield|Clear it in 3/K..../.@.../B..../...../you: hammer/knight: hp 3, faces right, aims at you/boar: hp 2
1003|trickster|Clear it in 2/...~./.@~~~/..~O./..B../you: trickster/ogre: hp 2, on water/boar: hp 3
1149|dancer|Clear it in 3/...../zb&../....b/.b@../you: dancer/zombie: hp 2/bloat at 2 2: hp 2/bloat at 5 3: hp 2/bloat at 2 4: hp 2, aims at you
1157|hammer|Clear it in 4/^...@/..s../.z^../you: hammer/snake-mage: hp 4/zombie: hp 4
1333|bomb|Clear it in 3/as.../.._../.@_../you: bomb/archer: hp 3/snake-mage: hp 5
1340|swap|Clear it in 3/...../..b../B..K./..@../you: swap/bloat: hp 2/boar: hp 6/knight: hp 5, faces left, aims at you
1121|axe|Clear it in 4/..O.@/..B../...../you: axe/ogre: hp 4/boar: hp 6
992|dancer|Clear it in 2/~~B../O~.@./.~b../...../you: dancer/boar: hp 5, on water/ogre: hp 4/bloat: hp 2
1341|bomb|Clear it in 3/..../@.../..ob/K.../you: bomb/bomber: hp 4, aims at you/bloat: hp 2/knight: hp 4, faces up
1327|swap|Clear it in 3/...b./a..../....s/....@/you: swap/bloat: hp 2/archer: hp 4/snake-mage: hp 6
1212|swap|Clear it in 3/...../K..../...b./.@.../you: swap/knight: hp 6, faces down/bloat: hp 2
919|axe|Clear it in 2/...../@.b../.b.../you: axe/bloat at 3 2: hp 2/bloat at 2 3: hp 2
1471|water|Clear it in 4/....@/..bo./.s~~~/you: blink/bloat: hp 2, on water/bomber: hp 4, on water, aims at you/snake-mage: hp 4, on water
1617|hook|Clear it in 4/...../.zb.B/..@../...../you: hook/zombie: hp 6/bloat: hp 2, aims at you/boar: hp 4
1346|dancer|Clear it in 3/...../.b.../s.._b/.b@._/you: dancer/bloat at 2 2: hp 2/snake-mage: hp 4/bloat at 5 3: hp 2/bloat at 2 4: hp 2, aims at you
1198|collision|Clear it in 4/..a&/.s../..../..@./archer: hp 2, aims at you/snake-mage: hp 2
1217|charge|Clear it in 4/..&../B.&@./..B../boar at 1 2: hp 3/boar at 3 3: hp 2
1557|collision|Clear it in 4/...../.O.@./ab.../you: spear/ogre: hp 3/archer: hp 4/bloat: hp 2
1754|sapper|Clear it in 5/~B~s./~~..B/@..../you: sapper/boar at 2 1: hp 6, on water/snake-mage: hp 6/boar at 5 2: hp 2
949|fire|Clear it in 3/. . B . ./. . . . ./. . . . ./, b , @ ./you: on oil/boar: hp 4/bloat: hp 2, on oil
1385|dancer|Clear it in 4/.s.../.._b./.z@../.._../you: dancer, hammer/snake-mage: hp 4/bloat: hp 2/zombie: hp 5
1315|dancer|Clear it in 4/. . s . ./. @ , . ./. . B B ./. , , . ./you: dancer/snake-mage: hp 5, aims at you/boar at 3 3: hp 2, on oil/boar at 4 3: hp 2
940|trickster|Clear it in 2/..B../..K../..b../...@./you: trickster/boar: hp 6/knight: hp 2, faces down/bloat: hp 2
1219|dancer|Clear it in 4/..Bb./.@.^./...../.B.../you: dancer/boar at 3 1: hp 2/bloat: hp 2/boar at 2 4: hp 6, aims at you
1404|hook|Clear it in 4/..@b./.^.../.B.../...B./you: rapier, hook/bloat: hp 2, aims at you/boar at 2 3: hp 6/boar at 4 4: hp 4
1416|blink|Clear it in 4/._a.@/..a../...../you: axe, blink/archer at 3 1: hp 2, aims at you/archer at 3 2: hp 3
1260|dancer|Clear it in 4/. a B . ./. @ . . ./. . B b ./, , , , ./you: dancer/archer: hp 4/boar at 3 1: hp 5/boar at 3 3: hp 2, on oil/bloat: hp 2, on oil
1585|trickster|Clear it in 4/..K.B/o~.../~~~.@/.~.../you: trickster/knight: hp 5, faces right/boar: hp 4, aims at you/bomber: hp 4, on water, aims at you
1134|bait|Clear it in 3/....b./....../.s..@./...B../bloat: hp 2/snake-mage: hp 5/boar: hp 5
1220|dancer|Clear it in 4/B..../.@._./._B.a/...../you: dancer/boar at 1 1: hp 4/boar at 3 3: hp 3/archer: hp 4
1179|water|Clear it in 3/...~./@B~K./..~~./you: rapier, swap/boar: hp 6, on water, aims at you/knight: hp 4, faces left, on water
1499|collision|Clear it in 5/a..../&.s&s/....@/you: spear/archer: hp 3/snake-mage at 3 2: hp 3/snake-mage at 5 2: hp 2
1382|collision|Clear it in 4/B..../..s../...../.@.O./boar: hp 2/snake-mage: hp 2/ogre: hp 2
1108|bomb|Clear it in 3/..z.../.....B/....@./....._/you: bomb/zombie: hp 2/boar: hp 5
1179|hammer|Clear it in 4/....@/.&s../.z.../you: hammer/snake-mage: hp 4/zombie: hp 4
1521|hook|Clear it in 4/..../.a.b/..../.&.@/you: hook/archer: hp 4/bloat: hp 2
1295|horn|Clear it in 3/. , . . ./, @ z B ./. , , . ./you: horn, on oil/zombie: hp 6, on oil/boar: hp 3, aims at you
1418|trickster|Clear it in 3/...../bB.../...../.@.../s..../you: trickster/bloat: hp 2/boar: hp 2, aims at you/snake-mage: hp 4, aims at you
1172|bomb|Clear it in 3/.._../.ls../....@/you: hammer, bomb/lancer: hp 2/snake-mage: hp 6
1001|fire|Clear it in 3/. . O , ./. B . , ,/. . . . @/you: axe/ogre: hp 4/boar: hp 4
1132|swap|Clear it in 3/..../@.B./.^../K.s./you: swap/boar: hp 2, aims at you/knight: hp 2, faces up/snake-mage: hp 2, aims at you
1266|sapper|Clear it in 4/....../.....^/..B.K./....@./you: sapper/boar: hp 2/knight: hp 6, faces down, aims at you
1114|swap|Clear it in 3/...B./.a._./...../.b.@./you: swap/boar: hp 3/archer: hp 3/bloat: hp 2
1117|dancer|Clear it in 3/. . B . ./. @ . . z/. . B , ./, , , , ./you: dancer/boar at 3 1: hp 5/zombie: hp 4/boar at 3 3: hp 4, on oil
872|trickster|Clear it in 3/..../..Bz/O.../..&@/you: trickster, axe/boar: hp 2/zombie: hp 2/ogre: hp 2
1334|pit|Clear it in 4/...../B..../_.B../...@./boar at 1 2: hp 5/boar at 3 3: hp 2
1192|collision|Clear it in 4/K..O./...@./...../knight: hp 2, faces right/ogre: hp 4, aims at you
1081|blink|Clear it in 3/...../...../.B.../@KB../you: blink/boar at 2 3: hp 2/knight: hp 3, faces left, aims at you/boar at 3 4: hp 2, aims at you
1088|bomb|Clear it in 2/..K./@.../..../..z./you: bomb/knight: hp 2, faces left/zombie: hp 3
975|axe|Clear it in 2/...O.z/....../...@../....../you: axe/ogre: hp 3/zombie: hp 2
987|axe|Clear it in 2/...../...@./.O.B./you: axe/ogre: hp 2/boar: hp 3, aims at you
1403|bomb|Clear it in 3/...../a..../...a./@.&../you: bomb/archer at 1 2: hp 4, aims at you/archer at 4 3: hp 4
921|spikes|Clear it in 3/...../...../.B.../^K.@./boar: hp 3/knight: hp 2, faces right
1440|swap|Clear it in 3/...o./...../...../.b.@./you: swap/bomber: hp 5, aims at you/bloat: hp 2
1023|hook|Clear it in 2/@..../a_.../.a.../...../you: spear, hook/archer at 1 2: hp 3/archer at 2 3: hp 2
815|dancer|Clear it in 2/.@.../.b.s./B.._./you: dancer, hammer/bloat: hp 2, aims at you/snake-mage: hp 4/boar: hp 4
1350|trickster|Clear it in 3/....B/z.@~~/..b~~/.a..~/you: trickster/boar: hp 3/zombie: hp 2/bloat: hp 2, on water, aims at you/archer: hp 3
893|dancer|Clear it in 3/..@../.bas./b.._./you: dancer, hammer/bloat at 2 2: hp 2/archer: hp 3/snake-mage: hp 4, aims at you/bloat at 1 3: hp 2
1034|axe|Clear it in 3/a..../&.@../.lB../you: axe/archer: hp 2/lancer: hp 3/boar: hp 3, aims at you
1109|swap|Clear it in 2/..B../o@.../.^.../.b.../you: swap/boar: hp 2/bomber: hp 3/bloat: hp 2
1049|hook|Clear it in 4/...../..a../...a./.z.@^/you: hammer, hook/archer at 3 2: hp 2/archer at 4 3: hp 2/zombie: hp 3
1529|fire|Clear it in 4/. . . . z/. . . . ,/. a . , B/. . . @ ,/you: blink, on oil/zombie: hp 2, on oil/archer: hp 2/boar: hp 6, on oil
1211|bait|Clear it in 3/O~.../.~~@./...s./you: on water/ogre: hp 4, on water/snake-mage: hp 2, on water
998|collision|Clear it in 3/..B../...O./...../...@./you: spear/boar: hp 3/ogre: hp 5
944|water|Clear it in 2/..@~./.~~~./.B~z./you: swap/boar: hp 2/zombie: hp 3, on water
1054|collision|Clear it in 3/..a../.z.../.&.@./a..../you: hammer/archer at 3 1: hp 2/zombie: hp 3/archer at 1 4: hp 3
928|spikes|Clear it in 2/..../@.../.^../O.a./ogre: hp 3/archer: hp 2
1005|collision|Clear it in 3/..s../..s../....@/you: hammer/snake-mage at 3 1: hp 2, aims at you/snake-mage at 3 2: hp 4
1050|sapper|Clear it in 2/.B.../._.B./..@../you: sapper/boar at 2 1: hp 3/boar at 4 2: hp 6
973|collision|Clear it in 4/...../a..../O..../.@..O/...../you: spear/archer: hp 3/ogre at 1 3: hp 4, aims at you/ogre at 5 4: hp 3
928|pit|Clear it in 3/...../...../.b_../_K.@./bloat: hp 2/knight: hp 5, faces right
1094|trickster|Clear it in 3/..B../...@./.a&../...../you: trickster/boar: hp 2/archer: hp 4
1072|bait|Clear it in 3/..z../...../.o@../...../...../you: rapier/zombie: hp 5/bomber: hp 4
1332|sapper|Clear it in 4/. . . s ./. . . . B/@ . , , ,/you: sapper/snake-mage: hp 5/boar: hp 2
1249|fire|Clear it in 3/. . . , @/. a O , ,/. . . . ./you: blink, on oil/archer: hp 2, on oil/ogre: hp 6, on oil
1001|collision|Clear it in 3/..z../..aO./..&../...@./you: hammer/zombie: hp 3/archer: hp 3/ogre: hp 3
1337|pit|Clear it in 5/..OB./..@._/.._../ogre: hp 4, aims at you/boar: hp 6
1122|dodge|Clear it in 3/...../z.&../....b/...@./zombie: hp 3/bloat: hp 2
1301|horn|Clear it in 3/.O.@./...zb/...../...../you: horn/ogre: hp 5/zombie: hp 2/bloat: hp 2
1378|horn|Clear it in 3/....../.B..../.B..../@.._s./you: horn/boar at 2 2: hp 5/boar at 2 3: hp 4/snake-mage: hp 6
1213|bomb|Clear it in 3/....K./..@.../....b./..z.../you: bomb/knight: hp 5, faces left/bloat: hp 2/zombie: hp 4
1384|charge|Clear it in 3/..B_./...../...../.bs@./boar: hp 2/bloat: hp 2/snake-mage: hp 4
1104|trickster|Clear it in 3/...../...a./o.@../...../you: trickster/archer: hp 3/bomber: hp 6, aims at you
1147|trickster|Clear it in 3/..Bz./b..@./...B./...../you: trickster/boar at 3 1: hp 3/zombie: hp 5/bloat: hp 2/boar at 4 3: hp 3, aims at you
949|collision|Clear it in 2/...../..@../.b_../.a.../bloat: hp 2/archer: hp 2
1535|swap|Clear it in 3/.b@../...../...../...a./you: swap/bloat: hp 2, aims at you/archer: hp 4
1023|trickster|Clear it in 2/~@s~./.~~../.O.../...../you: trickster, on water/snake-mage: hp 5, on water/ogre: hp 2
1180|dancer|Clear it in 3/K.../.B.O/.@../._../you: dancer/knight: hp 5, faces down/boar: hp 3, aims at you/ogre: hp 3
1325|sapper|Clear it in 3/...^./.@.a./...B./you: sapper/archer: hp 3, aims at you/boar: hp 2
1356|swap|Clear it in 3/^O@../....a/...../...../...../you: swap/ogre: hp 4, aims at you/archer: hp 4
1396|fire|Clear it in 3/. . . B ./. . . @ ./. . z , ./. . , , b/boar: hp 2, aims at you/zombie: hp 6/bloat: hp 2
1381|water|Clear it in 4/.B.~./.@~~./..~.K/you: hammer, on water/boar: hp 4, on water, aims at you/knight: hp 4, faces left
1049|horn|Clear it in 3/^.../@.../..B./..s./you: horn/boar: hp 3/snake-mage: hp 2, aims at you
951|bomb|Clear it in 3/.@_./..a./..../.l../you: bomb/archer: hp 4/lancer: hp 5
1613|swap|Clear it in 4/B , , , ,/. . , @ ./. . . O ./. . . . ./you: swap, on oil/boar: hp 4/ogre: hp 6, aims at you
1181|hammer|Clear it in 4/....@/.^.../.a.s./you: hammer/archer: hp 3/snake-mage: hp 4
1173|collision|Clear it in 3/...../^.B../K^@../...../you: hammer/boar: hp 3, aims at you/knight: hp 2, faces right
1078|fire|Clear it in 4/, @ . . ./B , B . ./. . B . ./you: hammer, on oil/boar at 1 2: hp 2, on oil/boar at 3 2: hp 3/boar at 3 3: hp 4
1333|trickster|Clear it in 3/. . . . ./. . . . ./. . . , ./B . B , ,/. . , @ ./you: trickster, hammer, on oil/boar at 1 4: hp 3/boar at 3 4: hp 5
1659|collision|Clear it in 5/a..&./.Os@./...../you: spear/archer: hp 3/ogre: hp 3/snake-mage: hp 3
1771|sapper|Clear it in 4/....../..B.B./....../..@s../you: sapper/boar at 3 2: hp 5, aims at you/boar at 5 2: hp 3/snake-mage: hp 2
1606|dancer|Clear it in 5/..Bz./.@.../.s.../..a../you: dancer, hammer/boar: hp 3/zombie: hp 6/snake-mage: hp 3/archer: hp 2
1089|dancer|Clear it in 3/.O.a./.._@./...../...../you: dancer, hammer/ogre: hp 4/archer: hp 2
952|dancer|Clear it in 3/...../Bb.s./..@z./you: dancer/boar: hp 2/bloat: hp 2/snake-mage: hp 2, aims at you/zombie: hp 2
1045|axe|Clear it in 2/....z./...s../...@../....../you: axe/zombie: hp 2/snake-mage: hp 2
1387|water|Clear it in 4/.~.B./z~~@./..~../you: hammer, on water/boar: hp 4, on water, aims at you/zombie: hp 3
1325|trickster|Clear it in 3/....a/z.@~~/..b~~/.a..~/you: trickster/archer at 5 1: hp 3/zombie: hp 2/bloat: hp 2, on water, aims at you/archer at 2 4: hp 3
1103|fire|Clear it in 5/. , a ,/@ . B ./. . , ./. . B ./you: rapier/archer: hp 2, on oil/boar at 3 2: hp 4, on oil, aims at you/boar at 3 4: hp 3, on oil
1095|sapper|Clear it in 2/...../.._../...@./.aB../you: sapper/archer: hp 2/boar: hp 6
1194|hook|Clear it in 4/...../.B..K/@^.../you: hook/boar: hp 5/knight: hp 2, faces left
1049|water|Clear it in 2/..@~./.~s~./.a~~./you: swap/snake-mage: hp 2, on water/archer: hp 4
1216|sapper|Clear it in 3/..s../._.../.@.B./B..../you: sapper, rapier/snake-mage: hp 4/boar at 4 3: hp 2, aims at you/boar at 1 4: hp 3
1227|fire|Clear it in 4/. . , , @/. . s , ,/. . O . ./snake-mage: hp 2, on oil/ogre: hp 4
919|axe|Clear it in 2/.Os../...@./...../you: axe/ogre: hp 2/snake-mage: hp 3, aims at you
1156|water|Clear it in 3/l~.../~..../~~@s./you: hammer, on water/lancer: hp 2, on water/snake-mage: hp 4
925|water|Clear it in 2/...~./@~~~./.B~~K/you: swap/boar: hp 2/knight: hp 4, faces left
1444|collision|Clear it in 4/..B../...Ob/...../...@./you: spear/boar: hp 4/ogre: hp 3/bloat: hp 2
1175|sapper|Clear it in 3/...s./_@.../a.B../...../you: sapper, axe/snake-mage: hp 4/archer: hp 4/boar: hp 4
1354|bomb|Clear it in 3/.@../..b./.ol./..../you: bomb/bloat: hp 2/bomber: hp 2, aims at you/lancer: hp 6
1050|horn|Clear it in 2/...../.B.b./...../...@./you: horn/boar: hp 2/bloat: hp 2
935|bait|Clear it in 3/.b.@./.a..O/...../...../bloat: hp 2/archer: hp 3/ogre: hp 2, aims at you
1008|water|Clear it in 2/..@a./~~~../~B.../you: swap, on water/archer: hp 4/boar: hp 2, on water
987|dancer|Clear it in 2/..BB./.@~../.~b../..~../you: dancer, on water/boar at 3 1: hp 4, on water/boar at 4 1: hp 2/bloat: hp 2, on water
848|dancer|Clear it in 2/...../...../.ba../@..../you: dancer/bloat: hp 2/archer: hp 2
1039|horn|Clear it in 4/...../...@./..zO&/you: horn/zombie: hp 4/ogre: hp 5, aims at you
970|collision|Clear it in 2/...../.O.@./a..../you: hammer/ogre: hp 3/archer: hp 2
1350|sapper|Clear it in 5/....../.....^/.B..K./....@./you: sapper/boar: hp 6/knight: hp 6, faces down, aims at you
1245|horn|Clear it in 2/.._./..O./a.z./..@./you: horn/ogre: hp 5/archer: hp 2/zombie: hp 4
2063|sapper|Clear it in 5/B~~~./.~.Bs/@..../you: sapper/boar at 1 1: hp 5, aims at you/boar at 4 2: hp 3/snake-mage: hp 4
1381|horn|Clear it in 4/..B../...../...../.o.@./you: horn/boar: hp 4/bomber: hp 5, aims at you
1094|blink|Clear it in 3/.._b./...o./..@../you: blink/bloat: hp 2/bomber: hp 4, aims at you
1237|blink|Clear it in 4/...../..oo./_...@/you: blink/bomber at 3 2: hp 3, aims at you/bomber at 4 2: hp 2, aims at you
1251|trickster|Clear it in 4/.B.../..&b./B.@../...../you: trickster/boar at 2 1: hp 6/bloat: hp 2/boar at 1 3: hp 3, aims at you
1209|swap|Clear it in 3/...../.o.@./....B/...../you: swap/bomber: hp 6, aims at you/boar: hp 3
1689|sapper|Clear it in 4/...../..~a~/.@B~~/you: sapper/archer: hp 2, on water/boar: hp 2, on water, aims at you
971|sapper|Clear it in 2/....../..~.B./.O~@~./...~../you: sapper, on water/boar: hp 2/ogre: hp 2
1137|dancer|Clear it in 4/.zs../...@./..B../...../you: dancer, hammer/zombie: hp 5/snake-mage: hp 5, aims at you/boar: hp 2
1262|horn|Clear it in 4/oO.@./....b/...../...../you: horn/bomber: hp 6, aims at you/ogre: hp 5/bloat: hp 2
1047|water|Clear it in 3/...../..~../..~B~/.K~@./you: on water/boar: hp 2, on water, aims at you/knight: hp 3, faces right
1373|bomb|Clear it in 3/...../.s.@O/...../you: bomb/snake-mage: hp 4/ogre: hp 2, aims at you
903|axe|Clear it in 2/...../.zO@./.O.../...../you: axe/zombie: hp 2/ogre at 3 2: hp 2, aims at you/ogre at 2 3: hp 2
1522|collision|Clear it in 5/..aa./..s&s/..@../you: spear/archer at 3 1: hp 2, aims at you/archer at 4 1: hp 2/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 3
1214|collision|Clear it in 4/.&..@/.&s../O..../snake-mage: hp 4/ogre: hp 2
944|horn|Clear it in 3/...../.Ba@./..z../you: horn/boar: hp 2, aims at you/archer: hp 3/zombie: hp 4
1146|bait|Clear it in 3/..b../O_.../....b/...@./bloat at 3 1: hp 2/ogre: hp 4/bloat at 5 3: hp 2
998|swap|Clear it in 2/...../.^.@./.a..b/...../you: swap/archer: hp 2/bloat: hp 2
970|collision|Clear it in 2/..../..../...O/@.s./you: rapier/ogre: hp 2/snake-mage: hp 2
1256|trickster|Clear it in 3/..../&.@z/z&.b/..a./you: trickster/zombie at 4 2: hp 5/zombie at 1 3: hp 2/bloat: hp 2/archer: hp 4, aims at you
1153|axe|Clear it in 4/..OB./..@../.._../you: axe/ogre: hp 4, aims at you/boar: hp 6
965|bomb|Clear it in 3/...a./.._@./..s../...../you: rapier, bomb/archer: hp 2/snake-mage: hp 4, aims at you
1099|collision|Clear it in 3/zK.~./.~~@./..~B./you: hammer, on water/zombie: hp 2/knight: hp 3, faces right, on water/boar: hp 4, aims at you
1122|dodge|Clear it in 3/..._./...@./._..b/l..../bloat: hp 2/lancer: hp 3
1124|blink|Clear it in 3/...b./...B@/...../...../....K/you: blink/bloat: hp 2/boar: hp 5, aims at you/knight: hp 2, faces up
957|sapper|Clear it in 2/...^B/.B@../...../you: sapper/boar at 5 1: hp 2/boar at 2 2: hp 3, aims at you
1056|blink|Clear it in 3/_.K@./..s../...../you: blink/knight: hp 2, faces right, aims at you/snake-mage: hp 2, aims at you
1385|sapper|Clear it in 4/....s/....B/@..../you: sapper/snake-mage: hp 5/boar: hp 2
1190|horn|Clear it in 3/...../.z.@O/...../you: horn/zombie: hp 4/ogre: hp 4, aims at you
939|bait|Clear it in 2/...../..s../..b../...@./snake-mage: hp 3/bloat: hp 2
1075|sapper|Clear it in 2/. . . , ,/. @ , , ,/. . s B ,/you: sapper/snake-mage: hp 3, aims at you/boar: hp 2
1158|sapper|Clear it in 3/....../.....@/..B.B_/....../you: sapper/boar at 3 3: hp 2/boar at 5 3: hp 5
1135|sapper|Clear it in 3/....../..B.../..~a~./.@.~../you: sapper/boar: hp 5, on water/archer: hp 2, on water
1100|dancer|Clear it in 3/..B../...@./.a^../..a../you: dancer/boar: hp 4/archer at 2 3: hp 3/archer at 3 4: hp 2
1087|trickster|Clear it in 3/....a/z.@../..b../...../you: trickster/archer: hp 3/zombie: hp 3/bloat: hp 2, aims at you
1472|hook|Clear it in 3/..@b./...../.a.../...../you: hook/bloat: hp 2, aims at you/archer: hp 4
1171|fire|Clear it in 3/. . . . ./. . . . ./a . . K ./. , , @ ,/you: swap, on oil/archer: hp 3/knight: hp 2, faces down, on oil, aims at you
1253|pit|Clear it in 4/K..../..s_./@..../you: hammer/knight: hp 2, faces down/snake-mage: hp 6
1578|charge|Clear it in 4/@..../B_b../....B/boar at 1 2: hp 3, aims at you/bloat: hp 2/boar at 5 3: hp 2
1852|sapper|Clear it in 5/B , . s ./, , . . B/@ . . . ./you: sapper/boar at 1 1: hp 6, on oil, aims at you/snake-mage: hp 6/boar at 5 2: hp 2
1066|collision|Clear it in 2/...../..s../...o@/...../...../you: hammer/snake-mage: hp 3/bomber: hp 2
1439|sapper|Clear it in 4/...../.@.a./B..B./you: sapper/archer: hp 3, aims at you/boar at 1 3: hp 6/boar at 4 3: hp 2
1165|water|Clear it in 3/K~~~~/..~../.s@../you: hammer/knight: hp 5, faces right/snake-mage: hp 3
984|swap|Clear it in 3/...../K..../.b.../@..../you: swap/knight: hp 6, faces down/bloat: hp 2
796|collision|Clear it in 2/@a.../.^a../...../archer at 2 1: hp 4/archer at 3 2: hp 2
1223|trickster|Clear it in 3/..B.@/..K../..b../...../you: trickster/boar: hp 6, aims at you/knight: hp 2, faces right/bloat: hp 2
1112|horn|Clear it in 2/..../@.../o.../.a../you: horn/bomber: hp 2/archer: hp 4
1053|bomb|Clear it in 3/...../..^z./@o.../...../you: rapier, bomb/zombie: hp 5/bomber: hp 4
1305|collision|Clear it in 4/...../...../B..../.O.@./you: hammer/boar: hp 5/ogre: hp 2
763|swap|Clear it in 2/....o/....B/....@/...../...../you: swap/bomber: hp 3, aims at you/boar: hp 2, aims at you
940|sapper|Clear it in 2/..z.../..~.B./..~~~./...@../you: sapper, on water/zombie: hp 3/boar: hp 3
1692|swap|Clear it in 4/a..../...@./...K./...../you: swap/archer: hp 4/knight: hp 3, faces up, aims at you
1167|trickster|Clear it in 3/...../B.^b./...../B.@s./you: trickster, axe/boar at 1 2: hp 2/bloat: hp 2/boar at 1 4: hp 5, aims at you/snake-mage: hp 5
916|collision|Clear it in 2/...../...../...B./.K.@./you: hammer/boar: hp 4, aims at you/knight: hp 2, faces right
1295|blink|Clear it in 3/...../...../.a..s/...@./you: blink/archer: hp 3/snake-mage: hp 3, aims at you
1030|collision|Clear it in 4/.B.&@/...../.z.s./you: hammer/boar: hp 2/zombie: hp 2/snake-mage: hp 4
944|swap|Clear it in 2/...../.B.../...../@..../.Ba../you: swap/boar at 2 2: hp 3/boar at 2 5: hp 3/archer: hp 3
1103|horn|Clear it in 2/...../...B./...../_K.@./you: horn/boar: hp 3, aims at you/knight: hp 4, faces right
1160|collision|Clear it in 4/...../O_.../...Ob/...@./you: hammer/ogre at 1 2: hp 2/ogre at 4 3: hp 3, aims at you/bloat: hp 2
1009|collision|Clear it in 3/b._.@/..s../...../bloat: hp 2/snake-mage: hp 2
1011|horn|Clear it in 2/...../.Ks@./...../you: horn/knight: hp 6, faces right/snake-mage: hp 3
1066|swap|Clear it in 2/...../...../.a@.K/...../you: swap/archer: hp 4/knight: hp 3, faces left
1359|swap|Clear it in 3/...../...../ab.K./...@./you: swap/archer: hp 3/bloat: hp 2/knight: hp 2, faces down, aims at you
888|trickster|Clear it in 2/..../..../l.@o/...b/you: trickster/lancer: hp 3/bomber: hp 5/bloat: hp 2
1217|horn|Clear it in 3/..&../...../...../B..../Bo@../you: axe, horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 3
1310|charge|Clear it in 4/_.../@_B./..../O.z./you: hammer/boar: hp 4/ogre: hp 4/zombie: hp 3
824|sapper|Clear it in 2/@z.../._.../ba.../you: sapper/zombie: hp 3/bloat: hp 2/archer: hp 3
967|collision|Clear it in 3/..../@oz./_.a./..../you: spear/bomber: hp 3/zombie: hp 3/archer: hp 3
1221|dancer|Clear it in 4/..Bz./...@./.z^../..a../you: dancer, spear/boar: hp 3/zombie at 4 1: hp 6/zombie at 2 3: hp 4/archer: hp 2
959|water|Clear it in 2/..@~./.~~~./.B~s./you: swap/boar: hp 6/snake-mage: hp 3, on water
993|trickster|Clear it in 2/..Ba./.@.../...../..a../you: trickster/boar: hp 2/archer at 4 1: hp 4/archer at 3 4: hp 2
1095|bomb|Clear it in 3/...../.O.K./....@/you: bomb/ogre: hp 5/knight: hp 2, faces right, aims at you
1222|water|Clear it in 4/..@../..~../.as../you: on water/archer: hp 3, on water/snake-mage: hp 6, on water
1220|collision|Clear it in 3/...../..Bb./....@/b^.../boar: hp 2/bloat at 4 2: hp 2/bloat at 1 4: hp 2
1129|bait|Clear it in 3/.._../..O@./s.b../...../you: hammer/ogre: hp 5, aims at you/snake-mage: hp 4/bloat: hp 2
1142|fire|Clear it in 3/. . . b ./. . . . ./B . . , s/. . , @ ./you: swap, on oil/bloat: hp 2/boar: hp 4/snake-mage: hp 2, aims at you
1188|sapper|Clear it in 3/....B./...z../..B.../..@.../you: sapper/boar at 5 1: hp 3/zombie: hp 3/boar at 3 3: hp 2, aims at you
892|swap|Clear it in 3/@...../o..a../a...../....../you: spear, swap/bomber: hp 3/archer at 4 2: hp 2/archer at 1 3: hp 3, aims at you
1200|collision|Clear it in 4/l..../..s../....@/you: hammer/lancer: hp 2/snake-mage: hp 6
1385|trickster|Clear it in 3/...../.z.o./...../.b.@./you: trickster/zombie: hp 3/bomber: hp 5, aims at you/bloat: hp 2
1114|bait|Clear it in 3/....@/..s../..b../snake-mage: hp 2/bloat: hp 2
1734|collision|Clear it in 5/...../.as.s/....@/you: spear/archer: hp 4/snake-mage at 3 2: hp 3/snake-mage at 5 2: hp 2
1080|fire|Clear it in 3/. . . ./. . , ./. @ , a/. . . s/you: rapier/archer: hp 2, on oil, aims at you/snake-mage: hp 5
1159|spikes|Clear it in 3/..B../...../.s^../.@.../boar: hp 2/snake-mage: hp 2
1103|bait|Clear it in 3/...../...../....B/.b.@B/boar at 5 3: hp 3/bloat: hp 2/boar at 5 4: hp 5, aims at you
933|blink|Clear it in 2/..aK./...../..._@/you: blink/archer: hp 2/knight: hp 2, faces down
877|trickster|Clear it in 2/s.../..../@B../..../you: trickster/snake-mage: hp 2/boar: hp 3, aims at you
1024|water|Clear it in 3/..@~./.~~~./.B~s./you: rapier, swap/boar: hp 4/snake-mage: hp 6, on water
1177|sapper|Clear it in 3/. , , , ./. . @ s ,/. B . . a/. . . . ./. . . . ./you: sapper, on oil/snake-mage: hp 4, on oil/boar: hp 4/archer: hp 3
1003|collision|Clear it in 2/...../...../...B./.K.@./boar: hp 2, aims at you/knight: hp 2, faces right
1084|collision|Clear it in 3/a..../.@B../...../you: hammer/archer: hp 2/boar: hp 4, aims at you
1026|trickster|Clear it in 3/.z..B/...@./...../....b/you: trickster, hammer/zombie: hp 3/boar: hp 4/bloat: hp 2
1019|blink|Clear it in 3/....../a...s./.b..../@.._../you: blink/archer: hp 2, aims at you/snake-mage: hp 4/bloat: hp 2
1233|fire|Clear it in 4/, , , . B/s B . @ ./, , . . ./boar at 5 1: hp 2/snake-mage: hp 3, on oil/boar at 2 2: hp 3, aims at you
1396|charge|Clear it in 4/....B/.B_@./...../boar at 5 1: hp 2/boar at 2 2: hp 6
1082|collision|Clear it in 3/.B.s./@..../...../you: hammer/boar: hp 3/snake-mage: hp 3
870|horn|Clear it in 2/@BK../...../...../...../you: horn/boar: hp 4, aims at you/knight: hp 6, faces left
783|trickster|Clear it in 2/. . . . ./. . . . ./@ b , O ,/. . , , ,/you: trickster/bloat: hp 2, aims at you/ogre: hp 4, on oil
1359|swap|Clear it in 3/...../...../Bb.K./...@./you: swap/boar: hp 2/bloat: hp 2/knight: hp 2, faces down, aims at you
1011|charge|Clear it in 4/..B../...a./.b^../...@./you: hammer/boar: hp 3/archer: hp 3, aims at you/bloat: hp 2
870|pit|Clear it in 4/...B./.a.../..@._/you: rapier/boar: hp 5/archer: hp 4
931|dancer|Clear it in 3/O.@../.bas./...../you: dancer, hammer/ogre: hp 4/bloat: hp 2/archer: hp 4/snake-mage: hp 2, aims at you
996|swap|Clear it in 2/..z../....@/....o/you: swap/zombie: hp 3/bomber: hp 4
907|trickster|Clear it in 3/...../...../...../..a../..O&@/you: trickster/archer: hp 2/ogre: hp 2
1130|swap|Clear it in 2/...B@/...../....b/....z/you: swap/boar: hp 3, aims at you/bloat: hp 2/zombie: hp 5
1041|bait|Clear it in 3/..@../.s.B./...b./snake-mage: hp 2, aims at you/boar: hp 2/bloat: hp 2
1220|collision|Clear it in 4/.B.B./.@~~./..~z./you: hammer, on water/boar at 2 1: hp 4, on water, aims at you/boar at 4 1: hp 6, on water/zombie: hp 3
1392|horn|Clear it in 3/..../@.../KB../o.../you: horn/knight: hp 4, faces up, aims at you/boar: hp 5/bomber: hp 5, aims at you
970|collision|Clear it in 2/B..../.O.@./...../boar: hp 2/ogre: hp 2
1002|blink|Clear it in 3/..a~@/..~a./..~../you: blink/archer at 3 1: hp 2, on water, aims at you/archer at 4 2: hp 4, on water
1485|collision|Clear it in 4/.a.../._.s./..@.b/you: spear/archer: hp 4/snake-mage: hp 3, aims at you/bloat: hp 2
992|dancer|Clear it in 2/~~B../z~.@./.~b../...../you: dancer/boar: hp 5, on water/zombie: hp 2/bloat: hp 2
1231|horn|Clear it in 3/_.ab@/l..../...../you: horn/archer: hp 3, aims at you/bloat: hp 2, aims at you/lancer: hp 5
1435|trickster|Clear it in 4/. . . . ./. . B . ./. . . , ./. . . , ,/. B , @ ./you: trickster, hammer, on oil/boar at 3 2: hp 5/boar at 2 5: hp 3, aims at you
1099|dancer|Clear it in 2/..@../Oba../...../you: dancer/ogre: hp 4/bloat: hp 2/archer: hp 2
1006|trickster|Clear it in 2/..Ba./...@./..^../...../you: trickster/boar: hp 2/archer: hp 4
1157|fire|Clear it in 3/. , a . ./. . , , ./b . @ , ./you: blink, on oil/archer: hp 4, on oil, aims at you/bloat: hp 2
1691|trickster|Clear it in 4/..B.s/o..../....@/...../you: trickster/boar: hp 5/snake-mage: hp 3/bomber: hp 4, aims at you
1091|charge|Clear it in 5/.@.../B&s../....B/boar at 1 2: hp 2/snake-mage: hp 2, aims at you/boar at 5 3: hp 3
994|water|Clear it in 2/...../...@./.aB~~/archer: hp 3, on water/boar: hp 2, on water
1164|blink|Clear it in 3/..@../.b_../....B/you: blink/bloat: hp 2/boar: hp 3
946|spikes|Clear it in 3/..B../...O./..^../.b.@./boar: hp 2/ogre: hp 3/bloat: hp 2
903|pit|Clear it in 3/...../...../._K.b/...@./knight: hp 5, faces right, aims at you/bloat: hp 2
1249|axe|Clear it in 3/.abB./.~~@./..~../you: axe, on water/archer: hp 2, on water/bloat: hp 2/boar: hp 3, on water, aims at you
852|collision|Clear it in 3/.._.z/.K.@./a..../zombie: hp 2/knight: hp 2, faces right/archer: hp 2
1051|dancer|Clear it in 3/.b.../.z_../..@../...../you: dancer, rapier/bloat: hp 2/zombie: hp 6
1070|pit|Clear it in 3/....../....../....../b.@_s./bloat: hp 2/snake-mage: hp 6
1245|collision|Clear it in 3/...../...../.K..@/l..b./knight: hp 2, faces right/lancer: hp 2/bloat: hp 2
1306|swap|Clear it in 3/..^../...../..@.B/.B.../you: swap/boar at 5 3: hp 3, aims at you/boar at 2 4: hp 2
1233|horn|Clear it in 3/..../..../B.O./..@./you: horn/boar: hp 2/ogre: hp 4, aims at you
739|trickster|Clear it in 2/.B@../...../..B../you: trickster/boar at 2 1: hp 2, aims at you/boar at 3 3: hp 3, aims at you
1162|hook|Clear it in 4/.B.@_/.Bb../..B../you: hook/boar at 2 1: hp 3, aims at you/boar at 2 2: hp 6/bloat: hp 2/boar at 3 3: hp 3
1448|water|Clear it in 3/@B~../~~~.b/~..../.a.../you: bomb/boar: hp 2, on water, aims at you/bloat: hp 2/archer: hp 3
1017|water|Clear it in 3/@~~../.~O../aB.../you: swap/ogre: hp 2, on water/archer: hp 3, aims at you/boar: hp 6
1214|collision|Clear it in 4/....@/...../z..s./zombie: hp 2/snake-mage: hp 4
1233|dancer|Clear it in 5/..B../.@B../^.sB./...../you: dancer/boar at 3 1: hp 5/boar at 3 2: hp 2, aims at you/snake-mage: hp 4, aims at you/boar at 4 3: hp 2
891|trickster|Clear it in 2/..b.b/..@../...../...../you: trickster/bloat at 3 1: hp 2, aims at you/bloat at 5 1: hp 2
1256|swap|Clear it in 3/...../...@./.as../....b/you: hammer, swap/archer: hp 3/snake-mage: hp 3, aims at you/bloat: hp 2
1187|collision|Clear it in 4/..a../..s../....@/archer: hp 2/snake-mage: hp 3
1322|fire|Clear it in 4/. . . O ./, K , @ ./, . . . ./you: hammer/ogre: hp 2, aims at you/knight: hp 3, faces right, on oil
1099|bait|Clear it in 3/...../...../.._o./.K.@./bomber: hp 3/knight: hp 3, faces right
1380|bait|Clear it in 3/z.../b.../O.../@.../zombie: hp 5/bloat: hp 2/ogre: hp 3, aims at you
1398|trickster|Clear it in 4/...../...a./...B./.b.@./you: trickster/archer: hp 3, aims at you/boar: hp 4, aims at you/bloat: hp 2
1721|swap|Clear it in 4/...b./...s./...../.B..@/you: swap/bloat: hp 2/snake-mage: hp 2/boar: hp 6, aims at you
1323|swap|Clear it in 3/....B/...../...../.O.@B/you: swap/boar at 5 1: hp 4/ogre: hp 6/boar at 5 4: hp 6, aims at you
900|dancer|Clear it in 2/, , @ . ./a s , B ./. . b . ./. . . . ./you: dancer, on oil/archer: hp 2, on oil/snake-mage: hp 4, on oil, aims at you/boar: hp 3/bloat: hp 2
895|water|Clear it in 2/@..~./.~O~./.a~~./you: swap/ogre: hp 2, on water/archer: hp 2
1024|horn|Clear it in 3/@ss../...../...../s..../you: horn/snake-mage at 2 1: hp 4/snake-mage at 3 1: hp 6/snake-mage at 1 4: hp 3
1387|bait|Clear it in 4/..K../..s../.b..@/you: rapier/knight: hp 2, faces right/snake-mage: hp 3/bloat: hp 2
1150|trickster|Clear it in 3/....b/...../B.&.@/you: trickster/bloat: hp 2/boar: hp 6
921|bait|Clear it in 3/@.bs./...../...../...../bloat: hp 2/snake-mage: hp 6
1062|charge|Clear it in 3/....../.._.a./zB@.._/....../you: spear/archer: hp 3/zombie: hp 6/boar: hp 6, aims at you
1015|bait|Clear it in 3/.b.../s.o../..@../bloat: hp 2/snake-mage: hp 2/bomber: hp 5
1385|swap|Clear it in 3/..o..@/....../....b./...K../you: swap/bomber: hp 3, aims at you/bloat: hp 2/knight: hp 3, faces up
1140|horn|Clear it in 3/..../@.../z.../ol../you: spear, horn/zombie: hp 5/bomber: hp 2, aims at you/lancer: hp 5
1204|hook|Clear it in 3/...../...../...B@/..B^./you: hammer, hook/boar at 4 3: hp 5, aims at you/boar at 3 4: hp 2
1090|swap|Clear it in 2/.B.../..@&a/..o../you: swap/boar: hp 3/archer: hp 2/bomber: hp 3
1412|wall|Clear it in 4/..&a./.@..&/.B.../you: hammer/archer: hp 3/boar: hp 3, aims at you
1128|water|Clear it in 3/..@~./.~B~./..~a./you: rapier, swap/boar: hp 6, on water, aims at you/archer: hp 4, on water
1191|collision|Clear it in 4/.&..@/.&s../z..../you: hammer/snake-mage: hp 6/zombie: hp 2
1122|dancer|Clear it in 3/..B../...@./.z^../..a../you: dancer/boar: hp 3/zombie: hp 4/archer: hp 2
1546|sapper|Clear it in 5/. . , , ./@ . , o ,/. . . , ./. B . . ./. . . B ./you: sapper/bomber: hp 3, on oil, aims at you/boar at 2 4: hp 5/boar at 4 5: hp 2
1252|fire|Clear it in 4/. . . . ./. K B . ./. . , , ./. @ . . ./knight: hp 2, faces down/boar: hp 6, on oil
1236|sapper|Clear it in 4/. , , s ./. . @ , ,/. . s . ./. . . . ./. B . . ./you: sapper, on oil/snake-mage at 4 1: hp 3, on oil, aims at you/snake-mage at 3 3: hp 6/boar: hp 3
1165|swap|Clear it in 3/...../.O..s/....@/you: swap/ogre: hp 4/snake-mage: hp 4
1441|bomb|Clear it in 3/..../..@./..../K..o/you: bomb/knight: hp 3, faces right/bomber: hp 4, aims at you
889|charge|Clear it in 3/...../..B../.z.../.b.@&/boar: hp 2/zombie: hp 4/bloat: hp 2
1090|trickster|Clear it in 2/...../b..@a/...../...../you: trickster/bloat: hp 2/archer: hp 3
1104|trickster|Clear it in 4/.@.z./o..../...../...../you: trickster, hammer/zombie: hp 2/bomber: hp 5, aims at you
1013|hook|Clear it in 3/...../..a../...s./z..@./you: hammer, hook/archer: hp 2/snake-mage: hp 4/zombie: hp 2
1299|trickster|Clear it in 3/...ab/.a.../...@./you: trickster/archer at 4 1: hp 2, aims at you/bloat: hp 2/archer at 2 2: hp 2
1390|fire|Clear it in 4/. . . . @/. . . , ,/a . , s ,/you: swap/archer: hp 4/snake-mage: hp 2, on oil
1214|charge|Clear it in 4/...../..a../...B./^s.@./you: rapier/archer: hp 2/boar: hp 2, aims at you/snake-mage: hp 6
1015|sapper|Clear it in 3/...B./.@B&./...../you: sapper/boar at 4 1: hp 3/boar at 3 2: hp 4, aims at you
1216|horn|Clear it in 3/....../....../.B_.../.Ol@../you: horn/boar: hp 3/ogre: hp 5/lancer: hp 2
1248|blink|Clear it in 3/..aK./.^^../..@../you: blink/archer: hp 2, aims at you/knight: hp 2, faces down
1092|dancer|Clear it in 2/.B.../.ba../..@../you: dancer/boar: hp 5/bloat: hp 2/archer: hp 2
994|swap|Clear it in 2/.B.../...../...../..@../zB.../you: swap/boar at 2 1: hp 2/zombie: hp 4/boar at 2 5: hp 3
1551|charge|Clear it in 4/@..../B_bB./...../boar at 1 2: hp 3, aims at you/bloat: hp 2/boar at 4 2: hp 4
1133|horn|Clear it in 3/...b./.BB@./...../you: horn/bloat: hp 2, aims at you/boar at 2 2: hp 5, aims at you/boar at 3 2: hp 4, aims at you
1135|blink|Clear it in 3/....../.a..../.b..../@.._s./you: blink/archer: hp 3/bloat: hp 2/snake-mage: hp 4
1173|fire|Clear it in 3/. . . . ./. . . . ./B B . K ./. . , @ ./you: swap, on oil/boar at 1 3: hp 3/boar at 2 3: hp 2/knight: hp 2, faces down, on oil, aims at you
1011|fire|Clear it in 3/, @ . . ./B , . . ./B . . . ./you: on oil/boar at 1 2: hp 4, on oil/boar at 1 3: hp 5
964|hook|Clear it in 2/...../..a../...b./...@./you: hook/archer: hp 2/bloat: hp 2, aims at you
1314|horn|Clear it in 3/...@./.Bs../...../you: horn/boar: hp 4/snake-mage: hp 4, aims at you
1245|sapper|Clear it in 4/..o./@.../.B../..../you: sapper, spear/bomber: hp 4, aims at you/boar: hp 4
1127|trickster|Clear it in 3/..Bz./b..@./..B../...../you: trickster/boar at 3 1: hp 3/zombie: hp 5/bloat: hp 2/boar at 3 3: hp 3
1350|sapper|Clear it in 5/....../.....&/.B..K./....@./you: sapper/boar: hp 6/knight: hp 6, faces down, aims at you
1424|fire|Clear it in 4/a . . . ./. . . @ ./. . . K ,/. . , , ,/you: swap, on oil/archer: hp 3/knight: hp 6, faces up, on oil, aims at you
1017|collision|Clear it in 3/....@/..s../..a../snake-mage: hp 2/archer: hp 2
1076|collision|Clear it in 3/~~~.a/.K~@O/...../you: hammer/archer: hp 2/knight: hp 2, faces right, on water/ogre: hp 4, aims at you
1603|horn|Clear it in 3/...B./...O./...../_K.@./you: horn/boar: hp 3, aims at you/ogre: hp 6/knight: hp 4, faces right
1815|sapper|Clear it in 5/@..../...^./.B.../B.B../you: sapper, hammer/boar at 2 3: hp 3/boar at 1 4: hp 3, aims at you/boar at 3 4: hp 4
1200|dancer|Clear it in 3/..K../...../@.K../...../you: dancer/knight at 3 1: hp 4, faces left/knight at 3 3: hp 3, faces left
932|dancer|Clear it in 2/~@~~./.~~../.bz../...../you: dancer, on water/bloat: hp 2/zombie: hp 2
1001|axe|Clear it in 3/..z../..aO./..&../...@./you: axe/zombie: hp 3/archer: hp 4/ogre: hp 3
1219|swap|Clear it in 2/...../...../...B./_K.@./you: swap/boar: hp 3, aims at you/knight: hp 4, faces right
1059|spear|Clear it in 3/...../.O.@./aB.../you: spear/ogre: hp 3/archer: hp 2/boar: hp 3
1108|blink|Clear it in 3/..../@.../._O./bs../you: rapier, blink/ogre: hp 3/bloat: hp 2/snake-mage: hp 5
1127|swap|Clear it in 2/.^.../.a.../...../..@../.Ba../you: swap/archer at 2 2: hp 4/boar: hp 5/archer at 3 5: hp 2
1415|sapper|Clear it in 4/....../B...../..~~B./.~~@../you: sapper, on water/boar at 1 2: hp 2/boar at 5 3: hp 6, on water
1267|swap|Clear it in 4/...../...../..@.B/^BO../you: hammer, swap/boar at 5 3: hp 3, aims at you/boar at 2 4: hp 2/ogre: hp 3, aims at you
1294|dancer|Clear it in 4/..Bz./...@./s..../..a../you: dancer, hammer/boar: hp 3/zombie: hp 6/snake-mage: hp 3/archer: hp 3
1142|fire|Clear it in 3/. . . b ./. . . . ./a . . , s/. . , @ ./you: swap, on oil/bloat: hp 2/archer: hp 2/snake-mage: hp 2, aims at you
1032|collision|Clear it in 3/...../...../O.B../...@./you: hammer/ogre: hp 2/boar: hp 6
1074|bomb|Clear it in 3/..@./.BOa/._../..../you: bomb/boar: hp 4/ogre: hp 3, aims at you/archer: hp 4
1155|hammer|Clear it in 3/...../.&K.@/..B../you: hammer/knight: hp 2, faces right/boar: hp 4
2063|sapper|Clear it in 5/B~~~./.~.Bs/@..../you: sapper/boar at 1 1: hp 5, aims at you/boar at 4 2: hp 3/snake-mage: hp 6
1100|dancer|Clear it in 3/..Ba./.@.../...../..a../you: dancer/boar: hp 2/archer at 4 1: hp 3/archer at 3 4: hp 2
1164|blink|Clear it in 4/...O@/.a.../...../you: blink/ogre: hp 6, aims at you/archer: hp 2
1371|bomb|Clear it in 4/@.K./..../..../_Ks./you: bomb/knight at 3 1: hp 2, faces left/knight at 2 4: hp 5, faces up/snake-mage: hp 4
1065|water|Clear it in 3/@..~O/.~~~./.a~~./you: rapier, swap/ogre: hp 3/archer: hp 4
767|collision|Clear it in 3/..B../...../z_.../.@.../you: hammer/boar: hp 4/zombie: hp 2
1082|swap|Clear it in 2/...o./.s.@./...../you: swap/bomber: hp 3/snake-mage: hp 5
1009|dancer|Clear it in 3/...../.@s../.b.z./...../you: dancer, axe/snake-mage: hp 6/bloat: hp 2, aims at you/zombie: hp 3
1315|sapper|Clear it in 4/.@.../^O.../..s../...../...../you: sapper/ogre: hp 5, aims at you/snake-mage: hp 3
1051|bomb|Clear it in 3/._.K./...../@...B/.a.../you: bomb/knight: hp 3, faces left/boar: hp 2, aims at you/archer: hp 2
1243|pit|Clear it in 4/..._../....s./@s..../..._../snake-mage at 5 2: hp 6/snake-mage at 2 3: hp 3
1122|dodge|Clear it in 3/...../a..../.&..b/...@./archer: hp 3/bloat: hp 2
1177|dancer|Clear it in 4/. . s z ./. @ , . ./. . B . ./. , , . ./you: dancer/snake-mage: hp 5, aims at you/zombie: hp 5/boar: hp 2, on oil
973|dancer|Clear it in 2/..B../.@..z/..^../...../you: dancer/boar: hp 2/zombie: hp 2
1259|trickster|Clear it in 4/.B^../..^b./..B../..@s./you: trickster/boar at 2 1: hp 3/bloat: hp 2/boar at 3 3: hp 5, aims at you/snake-mage: hp 5
1136|sapper|Clear it in 3/....../....._/B...K./.._.@./you: sapper/boar: hp 2/knight: hp 3, faces down, aims at you
1065|dancer|Clear it in 2/..@z./ab.../...../you: dancer/zombie: hp 3/archer: hp 2/bloat: hp 2
1225|fire|Clear it in 3/. . . b ./. . . . a/. a . , s/. . , @ ./you: swap, on oil/bloat: hp 2/archer at 5 2: hp 2/archer at 2 3: hp 3/snake-mage: hp 2, aims at you
1434|water|Clear it in 3/..~a./~@~../~B.../you: swap, on water/archer: hp 4/boar: hp 3, on water, aims at you
1250|hammer|Clear it in 4/..O.@/...../...s./you: hammer/ogre: hp 4/snake-mage: hp 4
1034|blink|Clear it in 2/..@../B..../.b.../you: blink/boar: hp 4/bloat: hp 2
1454|spear|Clear it in 5/a..../_.s.s/....@/you: spear/archer: hp 3/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 2
1230|fire|Clear it in 4/. B O ./, K B ./. , . ./. . @ ./you: swap/boar at 2 1: hp 2, on oil/ogre: hp 3/knight: hp 6, faces down, on oil/boar at 3 2: hp 5, aims at you
1657|dancer|Clear it in 5/..Bz./...@./.s..&/..B../you: dancer, hammer/boar at 3 1: hp 4/zombie: hp 6/snake-mage: hp 3/boar at 3 4: hp 4
1439|water|Clear it in 4/@..~./B.s~~/..~~a/boar: hp 2, aims at you/snake-mage: hp 2, on water/archer: hp 2
1334|bomb|Clear it in 3/...../a..../..B../@.&../you: bomb/archer: hp 3, aims at you/boar: hp 4
1350|water|Clear it in 4/..a../..s.s/..@~~/you: spear/archer: hp 4, aims at you/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 2, on water
1204|hammer|Clear it in 4/....@/...../.z.s./you: hammer/zombie: hp 2/snake-mage: hp 4
1332|sapper|Clear it in 3/. . . . . ./. . . , B ,/. B . , , ,/. . . . @ ./you: sapper/boar at 5 2: hp 5, on oil, aims at you/boar at 2 3: hp 2
1131|blink|Clear it in 3/.@O../..s../...../you: blink/ogre: hp 2, aims at you/snake-mage: hp 2, aims at you
1137|dancer|Clear it in 3/...../z._../....b/.b@../you: dancer/zombie: hp 2/bloat at 5 3: hp 2/bloat at 2 4: hp 2, aims at you
1168|dancer|Clear it in 3/@.O../...K./...../.K.../you: dancer/ogre: hp 4/knight at 4 2: hp 2, faces left/knight at 2 4: hp 2, faces up
1317|charge|Clear it in 5/..B../...a./.z^../...@./you: spear/boar: hp 3/archer: hp 4, aims at you/zombie: hp 3
1452|trickster|Clear it in 5/.o.../...../@...z/...../you: trickster, rapier/bomber: hp 6, aims at you/zombie: hp 6
1233|axe|Clear it in 5/..O.@/..B../...s./you: axe/ogre: hp 4/boar: hp 3/snake-mage: hp 4
1111|bomb|Clear it in 2/...../...../.K.a./...@./you: bomb/knight: hp 3, faces right/archer: hp 3
1044|sapper|Clear it in 4/....B./..~.../.B~~~./...@../you: sapper, on water/boar at 5 1: hp 6/boar at 2 3: hp 3
1316|trickster|Clear it in 4/..B../..B@./..s.B/...../you: trickster, axe/boar at 3 1: hp 4/boar at 3 2: hp 2, aims at you/snake-mage: hp 3, aims at you/boar at 5 3: hp 3
995|bomb|Clear it in 3/..~~./...~./O.@s./you: hammer, bomb/ogre: hp 4/snake-mage: hp 3
1094|swap|Clear it in 4/a..../...../.a..B/.._@./you: swap/archer at 1 1: hp 3/archer at 2 3: hp 4/boar: hp 5
1322|swap|Clear it in 3/...B@/....~/....b/...K./you: swap, on water/boar: hp 3, aims at you/bloat: hp 2, on water/knight: hp 5, faces up
1310|bait|Clear it in 3/...../..B../K.@../b..../boar: hp 5, aims at you/knight: hp 2, faces right/bloat: hp 2
1018|trickster|Clear it in 2/..../...B/..../.O.@/you: trickster/boar: hp 3, aims at you/ogre: hp 2
755|hammer|Clear it in 3/&.../@.z./.&../K.../you: hammer/zombie: hp 4/knight: hp 2, faces up
840|fire|Clear it in 3/, , , . ./, s B . ./@ . . . ./you: on oil/snake-mage: hp 4, on oil, aims at you/boar: hp 5
1134|collision|Clear it in 3/...../..s.@/..B../you: spear/snake-mage: hp 4/boar: hp 4
919|swap|Clear it in 2/..B../...../.b^../...@./you: swap/boar: hp 2/bloat: hp 2
1340|dancer|Clear it in 4/..B../.@..O/.BB../.^.../you: dancer/boar at 3 1: hp 4/ogre: hp 2/boar at 2 3: hp 4, aims at you/boar at 3 3: hp 4
1114|water|Clear it in 2/@~~b./~~~../~..../.a.../you: bomb/bloat: hp 2/archer: hp 3
1109|horn|Clear it in 2/...../...../.b.../_K.@./you: horn/bloat: hp 2/knight: hp 4, faces right
848|swap|Clear it in 2/....@/...b./..Ka./...../you: swap/bloat: hp 2/knight: hp 3, faces right/archer: hp 2
1525|collision|Clear it in 4/@..z./B.s._/....a/you: axe/zombie: hp 2/boar: hp 2, aims at you/snake-mage: hp 2/archer: hp 2
1272|blink|Clear it in 3/....@/.a.B./...../you: blink/archer: hp 2/boar: hp 3
755|collision|Clear it in 2/...../.@a../&z.../...../archer: hp 2/zombie: hp 2
1128|swap|Clear it in 3/..z_a./....@./...B../....../you: swap/zombie: hp 2/archer: hp 4/boar: hp 3
994|water|Clear it in 2/...../...@./.BB~~/boar at 2 3: hp 3, on water/boar at 3 3: hp 2, on water
1371|swap|Clear it in 3/...../...../K.@K./...../...../you: swap/knight at 1 3: hp 2, faces right/knight at 4 3: hp 2, faces left, aims at you
1070|collision|Clear it in 3/..a../.B.../.^.@./...../you: hammer/archer: hp 2/boar: hp 5
976|swap|Clear it in 2/...../.b..b/..@../...../you: swap/bloat at 2 2: hp 2/bloat at 5 2: hp 2
1071|water|Clear it in 3/.~~~/@~~./o~../.a../bomber: hp 2/archer: hp 3
1017|dancer|Clear it in 3/. . . . ./. b a . ./. K @ , ,/you: dancer, hammer, on oil/bloat: hp 2/archer: hp 2, on oil/knight: hp 5, faces right, on oil, aims at you
1081|hook|Clear it in 3/@..z./B..../.B.../...../you: spear, hook/zombie: hp 2/boar at 1 2: hp 3, aims at you/boar at 2 3: hp 2
1039|pit|Clear it in 3/..s./.._./_@.B/..../snake-mage: hp 6/boar: hp 2, aims at you
1218|blink|Clear it in 4/_.K@./..s../...../you: blink/knight: hp 2, faces right, aims at you/snake-mage: hp 3, aims at you
1102|hook|Clear it in 4/..../@.../.^../O.s./you: hook/ogre: hp 4/snake-mage: hp 2, aims at you
1550|water|Clear it in 3/.B.B./.@~~./..~../you: blink, on water/boar at 2 1: hp 4, on water, aims at you/boar at 4 1: hp 3, on water
1156|swap|Clear it in 3/...../...../...../.B.@./....B/you: swap/boar at 2 4: hp 2, aims at you/boar at 5 5: hp 3
1634|swap|Clear it in 3/....B/...@_/a..O./...../you: swap/boar: hp 2/archer: hp 3/ogre: hp 6, aims at you
1064|charge|Clear it in 3/...../z..../.B.._/...@./zombie: hp 2/boar: hp 2
1000|swap|Clear it in 2/..B../...../...../.b.@./you: swap/boar: hp 5/bloat: hp 2
1026|dancer|Clear it in 2/.lB../.@.../..B../...../you: dancer/lancer: hp 2/boar at 3 1: hp 4/boar at 3 3: hp 2
1619|horn|Clear it in 3/...B./...O./...../_o.@./you: horn/boar: hp 3, aims at you/ogre: hp 6/bomber: hp 3, aims at you
1128|blink|Clear it in 3/._a.@/_.s../...../you: axe, blink/archer: hp 2, aims at you/snake-mage: hp 3
919|bait|Clear it in 2/..../@.../.bB./..a./bloat: hp 2/boar: hp 2/archer: hp 2
1404|bomb|Clear it in 3/...../.aK../...@./you: bomb/archer: hp 3/knight: hp 4, faces right, aims at you
1210|horn|Clear it in 3/...../...../..&../B..../BB@../you: axe, horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/boar at 2 5: hp 6, aims at you
1474|hook|Clear it in 5/.@.z./B..../.a.../...../you: spear, hook/zombie: hp 3/boar: hp 3/archer: hp 4, aims at you
1199|bomb|Clear it in 3/O.&a./...../..@s./you: bomb/ogre: hp 4/archer: hp 4/snake-mage: hp 3
995|trickster|Clear it in 3/...../...../.z.../.B.../@..../you: trickster/zombie: hp 4/boar: hp 2
1236|fire|Clear it in 3/. . B . ./. . . . ./. . . . ./, b , @ ./you: hammer, horn/boar: hp 3/bloat: hp 2, on oil
1597|bomb|Clear it in 3/..s./@..B/..^./..z./you: bomb/snake-mage: hp 4/boar: hp 2, aims at you/zombie: hp 4
1229|horn|Clear it in 3/...../...../...../s..../B.@B./you: horn/snake-mage: hp 4/boar at 1 5: hp 3, aims at you/boar at 4 5: hp 5, aims at you
1369|swap|Clear it in 3/...../..b../a..K./..@../you: swap/bloat: hp 2/archer: hp 4/knight: hp 2, faces left, aims at you
1042|blink|Clear it in 2/..z.../@..b../....../....../you: blink/zombie: hp 2/bloat: hp 2
1019|spear|Clear it in 3/.~aK./.@~~./.B~../you: spear, on water/archer: hp 2/knight: hp 3, faces left, on water/boar: hp 3, aims at you
1604|swap|Clear it in 4/...../...@./a..O./...../you: swap/archer: hp 4/ogre: hp 6, aims at you
1271|charge|Clear it in 4/..s../._.../.@B._/...../you: hammer/snake-mage: hp 3/boar: hp 3, aims at you
855|spikes|Clear it in 3/..../@.../.^../K.s./knight: hp 2, faces up/snake-mage: hp 2, aims at you
1068|collision|Clear it in 3/..../@.B./...s/K.../you: rapier/boar: hp 2, aims at you/snake-mage: hp 2/knight: hp 2, faces up
1212|spear|Clear it in 4/...../..B@./....s/you: spear/boar: hp 6, aims at you/snake-mage: hp 4, aims at you
1001|dancer|Clear it in 2/..B../z@.../..b../.._../you: dancer/boar: hp 6/zombie: hp 4/bloat: hp 2
1271|swap|Clear it in 3/.@..K/B..../.B.../you: swap/knight: hp 4, faces left/boar at 1 2: hp 2/boar at 2 3: hp 6, aims at you
1359|trickster|Clear it in 3/. . B . ./. . . @ ./K . . . ./, , , . ./you: trickster/boar: hp 2/knight: hp 2, faces right
988|collision|Clear it in 3/...&z./.&.B../s.@.../....../you: hammer/zombie: hp 2/boar: hp 4/snake-mage: hp 2
1320|blink|Clear it in 3/b.@../...../....z/you: blink/bloat: hp 2/zombie: hp 2
1274|trickster|Clear it in 3/....../....../a...o./.@..b./you: trickster/archer: hp 4/bomber: hp 3, aims at you/bloat: hp 2
1244|sapper|Clear it in 4/....B./....../B.._../....@./you: sapper/boar at 5 1: hp 5, aims at you/boar at 1 3: hp 6
1289|sapper|Clear it in 3/....B./....../B....B/....@./you: sapper, spear/boar at 5 1: hp 3, aims at you/boar at 1 3: hp 5/boar at 6 3: hp 6
1127|swap|Clear it in 2/.^.../.B.../...../..@../.Ba../you: swap/boar at 2 2: hp 2/boar at 2 5: hp 5/archer: hp 2
1277|trickster|Clear it in 3/K...a/...../@..../...../you: trickster/knight: hp 3, faces down/archer: hp 2
876|dancer|Clear it in 2/ab.../..B@./...../...../you: dancer/archer: hp 4/bloat: hp 2/boar: hp 2, aims at you
1416|trickster|Clear it in 3/...../.b.../s.._z/.b@._/you: trickster/bloat at 2 2: hp 2/snake-mage: hp 4/zombie: hp 5/bloat at 2 4: hp 2, aims at you
1431|hook|Clear it in 4/...b/.._./.al@/.K../you: rapier, hook/bloat: hp 2/archer: hp 3, aims at you/lancer: hp 2/knight: hp 4, faces right
883|dancer|Clear it in 2/..@../..l../bb.../...../you: dancer/lancer: hp 2/bloat at 1 3: hp 2/bloat at 2 3: hp 2
1518|sapper|Clear it in 4/@..../BB.../...../..B../you: sapper, hammer/boar at 1 2: hp 5, aims at you/boar at 2 2: hp 3/boar at 3 4: hp 6
1313|trickster|Clear it in 3/...../..Oa./...../.b.@./you: trickster/ogre: hp 3/archer: hp 3, aims at you/bloat: hp 2
1166|horn|Clear it in 2/..B../...K./...../.b.@./you: horn/boar: hp 2/knight: hp 2, faces down/bloat: hp 2
937|water|Clear it in 3/...../aa~../@~.../~..../you: bomb, on water/archer at 1 2: hp 4, on water/archer at 2 2: hp 3, on water
973|blink|Clear it in 2/..@../...O./...b./you: blink/ogre: hp 2, aims at you/bloat: hp 2
1427|charge|Clear it in 3/.._.a/.B.../..@../archer: hp 3/boar: hp 3
1350|sapper|Clear it in 5/....../.....^/B...K./....@./you: sapper/boar: hp 4/knight: hp 5, faces down, aims at you
1125|trickster|Clear it in 3/..z../b&.../....b/B.@../you: trickster/zombie: hp 3/bloat at 1 2: hp 2/bloat at 5 3: hp 2/boar: hp 5, aims at you
1052|bomb|Clear it in 3/...../....K/...a./z..@./you: bomb/knight: hp 3, faces down/archer: hp 4/zombie: hp 2
1098|blink|Clear it in 3/....../....../.bK.../@.._s./you: blink/bloat: hp 2/knight: hp 5, faces left/snake-mage: hp 4
1133|water|Clear it in 2/...../...@./.K~a~/....~/you: swap/knight: hp 3, faces right/archer: hp 3, on water
1304|collision|Clear it in 3/a..../.Ob@./...../you: spear/archer: hp 2/ogre: hp 3/bloat: hp 2, aims at you
946|water|Clear it in 3/..B../.~~O./.~.../.b.@./boar: hp 2, on water/ogre: hp 3/bloat: hp 2
1206|bomb|Clear it in 3/.&.../.sK@./...../you: bomb/snake-mage: hp 4/knight: hp 4, faces right, aims at you
1283|dancer|Clear it in 3/...../..zb./..@../B..../you: dancer/zombie: hp 2/bloat: hp 2/boar: hp 3
992|sapper|Clear it in 3/...../.@O../...z./you: sapper/ogre: hp 5, aims at you/zombie: hp 3
1307|bait|Clear it in 4/..../..../_..@/K.b./knight: hp 6, faces right/bloat: hp 2
1088|water|Clear it in 4/.B.../...../~..../~K~@./boar: hp 2/knight: hp 3, faces right, on water
925|rapier|Clear it in 2/...../.B.../....b/...@./you: rapier/boar: hp 2/bloat: hp 2
1089|bait|Clear it in 3/...../...../B..../.b.@o/boar: hp 3/bloat: hp 2/bomber: hp 3
1191|horn|Clear it in 4/....../B...../.B..../@.._s./you: hammer, horn/boar at 1 2: hp 5, aims at you/boar at 2 3: hp 3/snake-mage: hp 6
1301|charge|Clear it in 4/..O../...../a..../...@B/ogre: hp 3/archer: hp 4/boar: hp 3, aims at you
835|collision|Clear it in 3/.@.../.Bs../..a../boar: hp 2, aims at you/snake-mage: hp 2, aims at you/archer: hp 2
1140|swap|Clear it in 2/...../.O.@o/...../...../...../you: swap/ogre: hp 4/bomber: hp 2
815|dancer|Clear it in 2/.@.../.b.s./B...^/you: dancer/bloat: hp 2, aims at you/snake-mage: hp 2/boar: hp 2
1413|pit|Clear it in 4/..../..../...@/K_.b/knight: hp 4, faces right/bloat: hp 2, aims at you
1038|sapper|Clear it in 3/. , , , ./. . @ s ,/. . . . ./. . . . ./. B . . ./you: sapper, on oil/snake-mage: hp 4, on oil/boar: hp 4
1190|collision|Clear it in 4/..O../....s/O_@../you: hammer/ogre at 3 1: hp 3/snake-mage: hp 3/ogre at 1 3: hp 2
1201|fire|Clear it in 3/. . . , ,/. a s , ,/. . . . @/you: blink/archer: hp 2, on oil/snake-mage: hp 4, on oil
1418|charge|Clear it in 4/@..z./B.s~~/..~~a/you: axe/zombie: hp 2, on water/boar: hp 2, aims at you/snake-mage: hp 2, on water/archer: hp 2
1290|trickster|Clear it in 3/...../.b.../s...l/.b@../you: trickster/bloat at 2 2: hp 2/snake-mage: hp 4/lancer: hp 6/bloat at 2 4: hp 2, aims at you
1189|charge|Clear it in 3/...../..s@./B..._/...../snake-mage: hp 2/boar: hp 3
1289|horn|Clear it in 4/...../.ls../....@/you: horn/lancer: hp 6/snake-mage: hp 3
1264|collision|Clear it in 4/..../@Bs./._../K.../boar: hp 3, aims at you/snake-mage: hp 3/knight: hp 2, faces up
1465|charge|Clear it in 4/....../....B./.B@.../....&./you: axe/boar at 5 2: hp 6/boar at 2 3: hp 3, aims at you
1246|dancer|Clear it in 3/O.../...O/@.../..../you: dancer/ogre at 1 1: hp 5/ogre at 4 2: hp 3
1078|wall|Clear it in 4/..B../...../...../.b.@B/boar at 3 1: hp 2/bloat: hp 2/boar at 5 4: hp 4, aims at you
1107|bait|Clear it in 3/....K/...../._o@./knight: hp 5, faces down/bomber: hp 5
743|swap|Clear it in 2/...../...../a..../.a.@B/...../you: swap/archer at 1 3: hp 2/archer at 2 4: hp 3, aims at you/boar: hp 3, aims at you
1470|bomb|Clear it in 5/..@&/.Bsa/..../..../you: bomb/boar: hp 4/snake-mage: hp 6/archer: hp 4
1401|swap|Clear it in 3/..o..@/....../...Kb./....../you: swap/bomber: hp 3, aims at you/knight: hp 3, faces right/bloat: hp 2
1378|bomb|Clear it in 3/...b./.._o./@..../you: bomb/bloat: hp 2/bomber: hp 2, aims at you
1239|sapper|Clear it in 4/....B./..B.../....../....@./you: sapper/boar at 5 1: hp 6, aims at you/boar at 3 2: hp 5
1363|collision|Clear it in 4/...../...../...B./.s.@./you: hammer/boar: hp 2, aims at you/snake-mage: hp 6
1379|dancer|Clear it in 3/O.../.b.O/.@../..../you: dancer, hammer/ogre at 1 1: hp 5/bloat: hp 2, aims at you/ogre at 4 2: hp 3
1480|water|Clear it in 3/...B./..~~./.b@~z/you: swap, on water/boar: hp 6/bloat: hp 2, aims at you/zombie: hp 5, on water
855|sapper|Clear it in 2/...../...../...@B/..B../you: sapper/boar at 5 3: hp 2, aims at you/boar at 3 4: hp 6
951|collision|Clear it in 2/@ls./.^../..../..../lancer: hp 3/snake-mage: hp 3
981|spikes|Clear it in 3/..^.B/.B.@./...../boar at 5 1: hp 2/boar at 2 2: hp 3, aims at you
1100|dancer|Clear it in 3/s..../_.B@./...../..b../you: dancer/snake-mage: hp 2/boar: hp 2, aims at you/bloat: hp 2
1242|hook|Clear it in 4/@.z../a..../.a.../...../you: spear, hook/zombie: hp 2/archer at 1 2: hp 3/archer at 2 3: hp 4
1303|swap|Clear it in 4/...../.O.b./....K/...@./you: swap/ogre: hp 6/bloat: hp 2/knight: hp 5, faces left, aims at you
926|dancer|Clear it in 3/..@../Kbzs./..._./you: dancer, hammer/knight: hp 5, faces right/bloat: hp 2/zombie: hp 3/snake-mage: hp 3, aims at you
1049|trickster|Clear it in 3/.z.../...@s/...&b/...../you: trickster/zombie: hp 2/snake-mage: hp 4/bloat: hp 2
1128|trickster|Clear it in 4/...../...O./.@._B/_.O../you: trickster/ogre at 4 2: hp 6/boar: hp 4/ogre at 3 4: hp 6, aims at you
1004|bomb|Clear it in 3/.a.@./...../..ab./you: axe, bomb/archer at 2 1: hp 3, aims at you/archer at 3 3: hp 3/bloat: hp 2
982|horn|Clear it in 2/s...../....../.@.s../..._../you: horn/snake-mage at 1 1: hp 2/snake-mage at 4 3: hp 4
1695|horn|Clear it in 4/...../.B.../..BK./...@./you: horn/boar at 2 2: hp 5/boar at 3 3: hp 3/knight: hp 2, faces down, aims at you
921|collision|Clear it in 2/....B/...O./...../...@./you: hammer/boar: hp 2/ogre: hp 4
1148|swap|Clear it in 3/...../...&./BB&K./...@./you: swap/boar at 1 3: hp 3/boar at 2 3: hp 2/knight: hp 2, faces down, aims at you
1219|dancer|Clear it in 3/..O../@..O./..O../...../you: dancer/ogre at 3 1: hp 2/ogre at 4 2: hp 6/ogre at 3 3: hp 2
1014|dancer|Clear it in 2/...../..s@./sb.../...../you: dancer, axe/snake-mage at 3 2: hp 4/snake-mage at 1 3: hp 3/bloat: hp 2
1348|charge|Clear it in 4/._..../....../....B./b.@_s./boar: hp 5/bloat: hp 2/snake-mage: hp 4
1186|sapper|Clear it in 3/...../..B../...../...@./.z_../you: sapper/boar: hp 6/zombie: hp 4
968|bait|Clear it in 3/....z/...../..o@./you: rapier/zombie: hp 4/bomber: hp 5
1047|hook|Clear it in 3/@.z../a..../.B.../...../you: spear, hook/zombie: hp 2/archer: hp 3/boar: hp 2
1025|pit|Clear it in 3/...../._O.@/..B../ogre: hp 6/boar: hp 3
856|collision|Clear it in 2/..a../..s../...@./you: hammer/archer: hp 2/snake-mage: hp 4, aims at you
1086|fire|Clear it in 4/. . . , @/. . , B ,/. z . s ./you: hammer/boar: hp 4, on oil/zombie: hp 2/snake-mage: hp 4
911|horn|Clear it in 2/..../@.../..../Oa../you: rapier, horn/ogre: hp 3/archer: hp 2
1055|water|Clear it in 3/@..~./.~~~./aB~s./you: swap/archer: hp 3, aims at you/boar: hp 6/snake-mage: hp 3, on water
1525|collision|Clear it in 4/...../_..../l..O@/you: spear/lancer: hp 3/ogre: hp 3, aims at you
1201|charge|Clear it in 5/_...@/..sB./.z_../snake-mage: hp 6/boar: hp 4/zombie: hp 2
1197|dancer|Clear it in 3/.~B.../@~~.../.~K.../....../you: dancer, on water/boar: hp 6/knight: hp 4, faces left
784|bait|Clear it in 2/.B@.O/...b./...../...../you: axe/boar: hp 2, aims at you/ogre: hp 2/bloat: hp 2
1127|blink|Clear it in 3/....B/....s/..@../you: blink/boar: hp 2/snake-mage: hp 3
1055|dancer|Clear it in 3/.~..../~~z.../@~K.../....../you: dancer/zombie: hp 4, on water/knight: hp 4, faces left
1188|trickster|Clear it in 4/...ab/.B.../..&@./you: trickster/archer: hp 4, aims at you/bloat: hp 2/boar: hp 6
1002|wall|Clear it in 4/...../.a.../.&K.b/...@./archer: hp 3/knight: hp 2, faces right, aims at you/bloat: hp 2
1362|trickster|Clear it in 3/..B../z..@./....B/.._../you: trickster/boar at 3 1: hp 4/zombie: hp 2/boar at 5 3: hp 3
1206|bomb|Clear it in 3/..../@.../.oa./.B../you: bomb/bomber: hp 3, aims at you/archer: hp 3/boar: hp 2
1154|dancer|Clear it in 3/..B../.@._./..Ba./...../you: dancer/boar at 3 1: hp 4/boar at 3 3: hp 4/archer: hp 2
1287|sapper|Clear it in 4/...../...s./.O.../.@.../you: sapper/snake-mage: hp 5, aims at you/ogre: hp 2, aims at you
1256|horn|Clear it in 3/_.a.@/...../.l.../you: horn/archer: hp 3, aims at you/lancer: hp 5
1095|blink|Clear it in 4/...../...../.B.../@Ka../you: blink/boar: hp 3/knight: hp 3, faces left, aims at you/archer: hp 2, aims at you
1188|fire|Clear it in 4/. . B s ./. . . . ./. , , , ./, , , @ ./boar: hp 2/snake-mage: hp 6
1108|bomb|Clear it in 2/.@../..../O..b/..../you: bomb/ogre: hp 3/bloat: hp 2
1035|blink|Clear it in 3/.@.../....O/...l./you: blink/ogre: hp 5/lancer: hp 2
1091|charge|Clear it in 5/.@._./..s../..B../snake-mage: hp 6, aims at you/boar: hp 5
987|dancer|Clear it in 2/..BB./.@.../..B../...../you: dancer/boar at 3 1: hp 3/boar at 4 1: hp 2/boar at 3 3: hp 3
952|fire|Clear it in 4/. . a , @/. s . a ,/. . . . ,/you: blink, on oil/archer at 3 1: hp 2, aims at you/snake-mage: hp 3/archer at 4 2: hp 4, on oil
1504|water|Clear it in 3/.BB~B/..@../..~../you: on water/boar at 2 1: hp 3, on water/boar at 3 1: hp 4, on water, aims at you/boar at 5 1: hp 3
1173|charge|Clear it in 3/.....s/.._.../Bo@.._/....../snake-mage: hp 2/boar: hp 4, aims at you/bomber: hp 4
917|wall|Clear it in 3/.b../@&../..../O.../you: hammer/bloat: hp 2/ogre: hp 3
1256|trickster|Clear it in 3/...ab/.B.../...@./you: trickster/archer: hp 4, aims at you/bloat: hp 2/boar: hp 6
1013|blink|Clear it in 3/.ao@./..~../..ab./you: rapier, blink, on water/archer at 2 1: hp 2, aims at you/bomber: hp 4, on water/archer at 3 3: hp 4/bloat: hp 2
1344|trickster|Clear it in 4/..s../....K/..@../.o.../you: trickster/snake-mage: hp 2/knight: hp 5, faces left/bomber: hp 4, aims at you
1125|charge|Clear it in 3/...../&..@a/a...B/...../you: rapier/archer at 5 2: hp 2/archer at 1 3: hp 4/boar: hp 2
1114|water|Clear it in 3/...B./.~~@./.s~~./you: swap, on water/boar: hp 4, on water, aims at you/snake-mage: hp 5
1069|hook|Clear it in 3/...../..B../...s./...@./you: hammer, hook/boar: hp 2/snake-mage: hp 5
1251|pit|Clear it in 5/....@/..sB./.._z./you: axe/snake-mage: hp 5/boar: hp 5/zombie: hp 3
1164|wall|Clear it in 3/.~~./..@./...b/K.../you: on water/bloat: hp 2/knight: hp 2, faces right
1387|sapper|Clear it in 3/...../._.z./.B@../B..../you: sapper, rapier/zombie: hp 2/boar at 2 3: hp 3, aims at you/boar at 1 4: hp 5
1292|fire|Clear it in 3/. . , , ,/. a a . ./. . , . @/you: blink/archer at 2 2: hp 3/archer at 3 2: hp 4, on oil
1110|bait|Clear it in 4/.B..^/..B@./...../...b./boar at 2 1: hp 5/boar at 3 2: hp 3, aims at you/bloat: hp 2
1093|fire|Clear it in 3/. . B . ./. . . , ./. . . s ,/. @ , , ,/boar: hp 2/snake-mage: hp 3, on oil
964|charge|Clear it in 3/..s./.._./_..B/..@./snake-mage: hp 5/boar: hp 4
1129|dancer|Clear it in 4/..Bz./...@./B...&/..a../you: dancer/boar at 3 1: hp 3/zombie: hp 6/boar at 1 3: hp 2/archer: hp 3
980|dancer|Clear it in 2/ab.../..B@_/...../...../you: dancer/archer: hp 2/bloat: hp 2/boar: hp 3, aims at you
998|charge|Clear it in 2/.B^.B/...@./...../boar at 2 1: hp 6/boar at 5 1: hp 6
1242|trickster|Clear it in 4/.._.B/K@.../.z.../...../you: trickster/boar: hp 4/knight: hp 3, faces right, aims at you/zombie: hp 6
973|trickster|Clear it in 2/.zB../...@./...../.._../you: trickster/zombie: hp 2/boar: hp 2
1290|dancer|Clear it in 4/..Bz./...@./s.B../...../you: dancer, hammer/boar at 3 1: hp 3/zombie: hp 6/snake-mage: hp 3/boar at 3 3: hp 4
1373|charge|Clear it in 4/B..B./...@./...../boar at 1 1: hp 4/boar at 4 1: hp 6, aims at you
1326|pit|Clear it in 4/.._../K..../..B../...@./knight: hp 6, faces right/boar: hp 3
1122|spear|Clear it in 3/..../@.../..s./..s./you: spear/snake-mage at 3 3: hp 3/snake-mage at 3 4: hp 2, aims at you
1073|hook|Clear it in 3/...../....a/..@B./...../you: hammer, hook/archer: hp 2/boar: hp 6, aims at you
1405|bait|Clear it in 3/..b../B.b../.&@../...../bloat at 3 1: hp 2/boar: hp 5/bloat at 3 2: hp 2, aims at you
1248|collision|Clear it in 3/._.../b._@./.K.../...b./bloat at 1 2: hp 2/knight: hp 2, faces right/bloat at 4 4: hp 2
1291|fire|Clear it in 4/. . , . ./. a K . ,/. . , @ ,/you: on oil/archer: hp 2/knight: hp 6, faces right, on oil, aims at you
1178|hammer|Clear it in 4/~~~../sK.@O/...../you: hammer/snake-mage: hp 2/knight: hp 4, faces right, on water/ogre: hp 4, aims at you
1134|dancer|Clear it in 3/. . . . ./. K a . ./, , @ . ./you: dancer, on oil/knight: hp 5, faces right, on oil, aims at you/archer: hp 3, on oil
968|swap|Clear it in 2/.B.../..@../a_.../you: swap/boar: hp 2/archer: hp 4
1215|fire|Clear it in 3/. . B . ./. . . @ ./. . . . ./. b , , ,/boar: hp 6/bloat: hp 2
1436|water|Clear it in 4/@..~./B.s~~/..~~B/boar at 1 2: hp 2, aims at you/snake-mage: hp 5, on water/boar at 5 3: hp 2
1659|sapper|Clear it in 5/....../....../.B.~~~/...K@./you: sapper, hammer/boar: hp 3/knight: hp 6, faces right, aims at you
1068|charge|Clear it in 3/B..._/..B@./...../...b./boar at 1 1: hp 2/boar at 3 2: hp 3, aims at you/bloat: hp 2
1370|horn|Clear it in 4/...../.as../....@/you: horn/archer: hp 3/snake-mage: hp 3
996|trickster|Clear it in 2/...~./.@~~O/..~~./..a../you: trickster/ogre: hp 2, on water/archer: hp 2
1225|sapper|Clear it in 4/..B../B_.../.@.B./...../you: sapper, rapier/boar at 3 1: hp 5/boar at 1 2: hp 4/boar at 4 3: hp 2, aims at you
1153|horn|Clear it in 4/.s..../@...../s...../....../you: horn/snake-mage at 2 1: hp 2, aims at you/snake-mage at 1 3: hp 5
1278|fire|Clear it in 3/K . a . ./, , , . ./, , @ . ./you: blink/knight: hp 2, faces right/archer: hp 2, aims at you
1064|wall|Clear it in 3/..../..s./...@/..B./you: hammer/snake-mage: hp 2, aims at you/boar: hp 3
994|collision|Clear it in 2/...../.&.@./.aB../you: hammer/archer: hp 2/boar: hp 3
1101|charge|Clear it in 3/..^.B/l.s@./...../boar: hp 2/lancer: hp 4/snake-mage: hp 3
1061|horn|Clear it in 2/..@../.aa../..z../you: horn/archer at 2 2: hp 2/archer at 3 2: hp 3/zombie: hp 4
1344|collision|Clear it in 4/...../..B@./O.a_./you: hammer/boar: hp 2, aims at you/ogre: hp 3/archer: hp 4
906|dancer|Clear it in 2/.z@../..a../...../you: dancer, hammer/zombie: hp 6/archer: hp 2
1336|blink|Clear it in 4/...../...../@B.../.KB../you: blink/boar at 2 3: hp 2, aims at you/knight: hp 3, faces left, aims at you/boar at 3 4: hp 2
1430|dancer|Clear it in 4/. . B . ./. @ . . O/. B B . ./, , , , ,/you: dancer/boar at 3 1: hp 5/ogre: hp 2/boar at 2 3: hp 5, on oil, aims at you/boar at 3 3: hp 4
1256|sapper|Clear it in 3/...../.@.../s..../.O.../...../you: sapper/snake-mage: hp 2, aims at you/ogre: hp 6
1155|sapper|Clear it in 3/._z../.@s../_..B./you: sapper/zombie: hp 3/snake-mage: hp 2/boar: hp 5
1203|sapper|Clear it in 3/.s.../.&.../.@.B./B..../you: sapper, rapier/snake-mage: hp 5/boar at 4 3: hp 2, aims at you/boar at 1 4: hp 3
1063|horn|Clear it in 2/...../...B./...a./...@./...../you: horn/boar: hp 3, aims at you/archer: hp 3
1301|blink|Clear it in 3/..&.@/.a.../...b./you: blink/archer: hp 4/bloat: hp 2
1010|trickster|Clear it in 2/o..../@..../..O../...../you: trickster/bomber: hp 2/ogre: hp 3
1317|fire|Clear it in 4/. . a . ./. . . . ./. . , O ./. , , @ ./you: swap, on oil/archer: hp 2/ogre: hp 5, on oil, aims at you
1232|fire|Clear it in 3/. , , O ./. K , @ ./. . . , ./you: on oil/ogre: hp 3, on oil, aims at you/knight: hp 2, faces right
831|horn|Clear it in 2/s_..../....../...s../.@s_../you: horn/snake-mage at 1 1: hp 4/snake-mage at 4 3: hp 4/snake-mage at 3 4: hp 6
1296|collision|Clear it in 4/..O../B..../._.@./you: hammer/ogre: hp 6/boar: hp 2
1489|sapper|Clear it in 5/. . . . . ./. . . . B ,/. B , , K ,/. . . . @ ./you: sapper/boar at 5 2: hp 4, on oil, aims at you/boar at 2 3: hp 5/knight: hp 5, faces down, on oil, aims at you
1099|hammer|Clear it in 3/.~.a./.@~~./.O~../you: hammer, on water/archer: hp 3, on water/ogre: hp 4, aims at you
975|blink|Clear it in 2/.b.../.a.../..@../you: blink/bloat: hp 2/archer: hp 4
1167|sapper|Clear it in 3/..z../._@../...B./B..../you: sapper/zombie: hp 5/boar at 4 3: hp 2/boar at 1 4: hp 4
1442|swap|Clear it in 3/...b./...../B...s/....@/you: swap/bloat: hp 2/boar: hp 4/snake-mage: hp 2
1145|hook|Clear it in 3/...../..^@./...B./..z../you: hammer, hook/boar: hp 4, aims at you/zombie: hp 3
1380|bomb|Clear it in 4/..OB./..@../...../you: bomb/ogre: hp 4, aims at you/boar: hp 6
1078|water|Clear it in 3/.~a@~/.~..~/....K/...../you: bomb, on water/archer: hp 2, on water/knight: hp 5, faces up
1151|fire|Clear it in 4/. . O . ./. . . . ,/. . . O @/you: hammer, on oil/ogre at 3 1: hp 4/ogre at 4 3: hp 5, on oil, aims at you
1358|bomb|Clear it in 3/.._a./...o./@._../you: bomb/archer: hp 3/bomber: hp 3, aims at you
1681|horn|Clear it in 4/...@/...K/..../..BO/you: horn/knight: hp 3, faces up, aims at you/boar: hp 2/ogre: hp 2
1576|sapper|Clear it in 4/...../...a./.@.B./you: sapper/archer: hp 2/boar: hp 2, aims at you
1379|horn|Clear it in 3/_.aa@/..l../...._/you: horn/archer at 3 1: hp 3, aims at you/archer at 4 1: hp 4/lancer: hp 5
1119|charge|Clear it in 3/B...a/..@_./..o../boar: hp 2/archer: hp 2/bomber: hp 3
1528|sapper|Clear it in 4/s..../..@^./..B../...../...../you: sapper/snake-mage: hp 4/boar: hp 5, aims at you
1285|water|Clear it in 3/@..~./.B~~./..K~./you: swap/boar: hp 6, on water/knight: hp 3, faces left, on water
1110|collision|Clear it in 3/....@/.&s../.a.../you: hammer/snake-mage: hp 3/archer: hp 2
1261|sapper|Clear it in 4/....../....../B...Bo/....@./you: sapper/boar at 1 3: hp 5/boar at 5 3: hp 6, aims at you/bomber: hp 3, aims at you
1187|horn|Clear it in 3/...../...../.B..@/_K.../you: horn/boar: hp 5, aims at you/knight: hp 2, faces right
1035|dancer|Clear it in 3/..B../b._@./..B../...../you: dancer/boar at 3 1: hp 4/bloat: hp 2/boar at 3 3: hp 3
1032|water|Clear it in 2/~~.../o~~O./@..../you: swap, on water/bomber: hp 2, on water/ogre: hp 3
1086|axe|Clear it in 3/..../@o../..../...O/you: axe/bomber: hp 3/ogre: hp 2
1367|bomb|Clear it in 3/...../.o.z./@..../._.../you: bomb/bomber: hp 3, aims at you/zombie: hp 4
883|bait|Clear it in 2/..b.@/..s../...../bloat: hp 2/snake-mage: hp 2
1055|collision|Clear it in 3/..B../..^../b^.../...@./boar: hp 3/bloat: hp 2
949|spikes|Clear it in 2/..B../...../..^../.b.@./boar: hp 2/bloat: hp 2
1156|blink|Clear it in 4/.._.@/..so./...b./you: blink/snake-mage: hp 5/bomber: hp 2, aims at you/bloat: hp 2
1420|horn|Clear it in 4/....@/.&.../.B.s./you: horn/boar: hp 6/snake-mage: hp 4
1191|spear|Clear it in 4/....@/....s/..l../you: spear/snake-mage: hp 6/lancer: hp 4
1517|bait|Clear it in 3/..z./..b./..B./..@./zombie: hp 4/bloat: hp 2/boar: hp 3, aims at you
1288|water|Clear it in 4/.~.K./.@~~./.B~a./you: hammer, on water/knight: hp 3, faces left, on water/boar: hp 4, aims at you/archer: hp 2
807|bomb|Clear it in 2/._a./.K../.@../l.../you: bomb/archer: hp 2/knight: hp 4, faces down, aims at you/lancer: hp 2
1485|swap|Clear it in 4/...../...@./a._O./...B./you: swap/archer: hp 2/ogre: hp 6, aims at you/boar: hp 5, aims at you
1578|charge|Clear it in 4/....@/....B/.a&../you: hammer/boar: hp 4, aims at you/archer: hp 2
994|spikes|Clear it in 3/..../@.../.^../.ss./snake-mage at 2 4: hp 3/snake-mage at 3 4: hp 2, aims at you
816|collision|Clear it in 2/.l.../..^../...../.bb@./lancer: hp 2/bloat at 2 4: hp 2/bloat at 3 4: hp 2, aims at you
925|collision|Clear it in 2/.b.B./....@/...../you: hammer/bloat: hp 2/boar: hp 4
946|fire|Clear it in 3/. . B . ./. . . O ./. , , , ./. b , @ ./boar: hp 2/ogre: hp 3/bloat: hp 2
1029|bomb|Clear it in 2/...../...../...o@/z..../you: bomb/bomber: hp 4/zombie: hp 3
982|spear|Clear it in 3/..a&./...@./...B./you: spear/archer: hp 4/boar: hp 6, aims at you
1150|fire|Clear it in 4/. . . . ./. O . . @/a , . . ./ogre: hp 4, on oil/archer: hp 2, on oil
1149|trickster|Clear it in 3/....a/z.@../..b../...../you: trickster/archer: hp 3/zombie: hp 6/bloat: hp 2, aims at you
1119|charge|Clear it in 3/B...a/._@../..o../boar: hp 2/archer: hp 3/bomber: hp 3
1280|pit|Clear it in 4/.K.../...../_..../..B@_/knight: hp 5, faces down/boar: hp 3, aims at you
1275|sapper|Clear it in 4/s , , , ./. . @ , ,/. . B . ./. . . . ./. . . . ./you: sapper, on oil/snake-mage: hp 5/boar: hp 4, aims at you
1469|dancer|Clear it in 4/.~@K./.Ba../...../you: dancer, hammer, on water/knight: hp 6, faces left, on water, aims at you/boar: hp 5/archer: hp 2
928|collision|Clear it in 2/.a.../..^../..^../bb.@./archer: hp 2/bloat at 1 4: hp 2/bloat at 2 4: hp 2
889|dancer|Clear it in 3/...../Bbas./..@../you: dancer, hammer/boar: hp 2/bloat: hp 2/archer: hp 4/snake-mage: hp 2, aims at you
1046|water|Clear it in 3/O~~~@/.~~.s/...../you: hammer/ogre: hp 2/snake-mage: hp 4
1171|fire|Clear it in 3/. . . . ./. . . . ./a . . K ./. , , @ ,/you: swap, on oil/archer: hp 4/knight: hp 2, faces down, on oil, aims at you
1353|fire|Clear it in 4/. . . . ./. . . . ./a . , K ./. , , @ ./you: swap, on oil/archer: hp 2/knight: hp 5, faces down, on oil, aims at you
994|dancer|Clear it in 3/.~B../.O~@./..~../...../you: dancer/boar: hp 6, on water/ogre: hp 4
1345|collision|Clear it in 3/...../.Ob@./a..../you: hammer/ogre: hp 5/bloat: hp 2, aims at you/archer: hp 2
1025|collision|Clear it in 3/.B.../..B../...@./...b./boar at 2 1: hp 2/boar at 3 2: hp 3/bloat: hp 2, aims at you
883|trickster|Clear it in 2/..b../K.B../..@../...../you: trickster/bloat: hp 2/knight: hp 4, faces right/boar: hp 2, aims at you
866|dancer|Clear it in 2/.@.../.a.s./..._./you: dancer, hammer/archer: hp 2/snake-mage: hp 4
1507|blink|Clear it in 4/_...@/...o./.s.b_/you: blink/bomber: hp 2, aims at you/snake-mage: hp 5/bloat: hp 2
1137|dancer|Clear it in 4/.zs../...@./..B../...../you: dancer, spear/zombie: hp 5/snake-mage: hp 5, aims at you/boar: hp 2
1142|trickster|Clear it in 3/..B../z..@./..^a./...../you: trickster/boar: hp 2/zombie: hp 2/archer: hp 4
1134|sapper|Clear it in 3/.a.../._.B./..@../you: sapper, rapier/archer: hp 4/boar: hp 6
1447|sapper|Clear it in 4/...../...s./...../.@s../you: sapper/snake-mage at 4 2: hp 5, aims at you/snake-mage at 3 4: hp 2
932|bait|Clear it in 3/...../...b./...../..O.@/...../bloat: hp 2/ogre: hp 4
1183|blink|Clear it in 4/...../...../...../@Ka../you: blink/knight: hp 5, faces left, aims at you/archer: hp 4, aims at you
862|trickster|Clear it in 2/....a/...@./....b/...../you: trickster/archer: hp 2/bloat: hp 2
1123|bomb|Clear it in 3/..Os./...../..._@/you: bomb/ogre: hp 5/snake-mage: hp 4
1308|bait|Clear it in 3/..^../.@.../...../.Kb../...../knight: hp 4, faces up/bloat: hp 2
1590|trickster|Clear it in 4/.o.../...../@...B/...../you: trickster/bomber: hp 6, aims at you/boar: hp 4, aims at you
1055|hammer|Clear it in 3/..O../...@./..B../you: hammer/ogre: hp 4, aims at you/boar: hp 3
1774|bomb|Clear it in 4/.B.../_K.Oz/@.._./you: bomb/boar: hp 2/knight: hp 2, faces left, aims at you/ogre: hp 3/zombie: hp 4
939|dancer|Clear it in 3/. . , , ./B b , . ./. . @ z b/you: dancer, on oil/boar: hp 2/bloat at 2 2: hp 2/zombie: hp 5, on oil/bloat at 5 3: hp 2
1117|blink|Clear it in 3/....@/..bo./.s.../you: blink/bloat: hp 2/bomber: hp 2, aims at you/snake-mage: hp 5
1938|sapper|Clear it in 5/@..../...../BB&../..B../you: sapper, hammer/boar at 1 3: hp 3, aims at you/boar at 2 3: hp 3/boar at 3 4: hp 5
1233|bait|Clear it in 2/...../.@a../..bb./...../you: axe/archer: hp 3/bloat at 3 3: hp 2/bloat at 4 3: hp 2
1289|swap|Clear it in 3/...../...../b..s./...@./...../you: swap/bloat: hp 2/snake-mage: hp 5
876|axe|Clear it in 2/@a_../..a../...../you: axe/archer at 2 1: hp 4/archer at 3 2: hp 2
940|horn|Clear it in 2/..@bB/a..../...../...../...../you: horn/bloat: hp 2, aims at you/boar: hp 3, aims at you/archer: hp 2
963|dancer|Clear it in 2/...../..l@./ab.../...../you: dancer, axe/lancer: hp 6/archer: hp 2/bloat: hp 2
1246|swap|Clear it in 4/...B./...@./.s.&./you: swap/boar: hp 4, aims at you/snake-mage: hp 5
934|charge|Clear it in 3/..B../..s.@/...../boar: hp 3/snake-mage: hp 4
970|trickster|Clear it in 2/..B../o..@./...../..^../you: trickster/boar: hp 2/bomber: hp 4, aims at you
832|dancer|Clear it in 2/..@O./..a../...../you: dancer, hammer/ogre: hp 5, aims at you/archer: hp 2
1175|sapper|Clear it in 3/. . . . ./. @ , , B/. . B s ,/you: sapper/boar at 5 2: hp 4, on oil, aims at you/boar at 3 3: hp 2, on oil/snake-mage: hp 5, on oil
1241|swap|Clear it in 3/B..../..&../O.@../...../you: swap/boar: hp 4/ogre: hp 3
1198|bait|Clear it in 4/..../.sb./...@/B.../you: hammer/snake-mage: hp 2/bloat: hp 2/boar: hp 4
866|dancer|Clear it in 2/.@.../.a.s./...&./you: dancer, hammer/archer: hp 2/snake-mage: hp 3
836|swap|Clear it in 3/...../.@.a./...a./...../you: swap/archer at 4 2: hp 3, aims at you/archer at 4 3: hp 3
1080|sapper|Clear it in 3/....../....B./..B~~./.~~~.@/you: sapper/boar at 5 2: hp 6/boar at 3 3: hp 3, on water
1619|charge|Clear it in 5/..._./.aB../....@/archer: hp 4/boar: hp 4
960|trickster|Clear it in 3/...../.B.../b..../.@.../K..../you: trickster/boar: hp 2, aims at you/bloat: hp 2/knight: hp 5, faces right, aims at you
1318|water|Clear it in 4/...~~/..s@~/B...~/...../you: hammer, on water/snake-mage: hp 2, on water/boar: hp 3
1379|swap|Clear it in 3/..B../...../b&.../...@./you: swap/boar: hp 4/bloat: hp 2
1083|spikes|Clear it in 3/...../.OB../..^../...@./ogre: hp 3/boar: hp 2
966|blink|Clear it in 2/..@../....O/...l./you: blink/ogre: hp 2/lancer: hp 2
975|dancer|Clear it in 2/..b../.s.../.@z../...../you: dancer, axe/bloat: hp 2/snake-mage: hp 5/zombie: hp 2
1360|swap|Clear it in 3/. b . . ./. , b . ./. , . K ./. , @ , ./you: swap, on oil/bloat at 2 1: hp 2, on oil/bloat at 3 2: hp 2/knight: hp 3, faces left, aims at you
889|bait|Clear it in 3/&.../@.../..B./b.a./boar: hp 2/bloat: hp 2/archer: hp 3
1002|pit|Clear it in 4/...../.a.../._K.b/...@./archer: hp 3/knight: hp 2, faces right, aims at you/bloat: hp 2
1129|blink|Clear it in 3/...../...../...../@Ka../you: blink/knight: hp 4, faces left, aims at you/archer: hp 2, aims at you
859|trickster|Clear it in 2/...../..@../z.B../...../you: trickster/zombie: hp 2/boar: hp 2, aims at you
992|dancer|Clear it in 2/.bB../...@./..B../...../you: dancer/bloat: hp 2/boar at 3 1: hp 4/boar at 3 3: hp 3
1171|fire|Clear it in 3/. . . . ./. . . . ./B . . K ./. . , @ ./you: swap, on oil/boar: hp 4/knight: hp 2, faces down, on oil, aims at you
997|sapper|Clear it in 2/....../..~KB./..~~~./...~.@/you: sapper/knight: hp 5, faces right/boar: hp 3
1119|blink|Clear it in 2/..@../.B.../.bb../you: rapier, blink/boar: hp 2/bloat at 2 3: hp 2/bloat at 3 3: hp 2
1095|horn|Clear it in 3/...../...@./..zK./you: horn/zombie: hp 4/knight: hp 4, faces up, aims at you
1118|dancer|Clear it in 3/. . s z ,/. @ , , ./. . B . ./. . . . ./you: dancer/snake-mage: hp 5, on oil, aims at you/zombie: hp 3, on oil/boar: hp 2, on oil
895|water|Clear it in 2/@..~./.~O~./.B~~./you: swap/ogre: hp 2, on water/boar: hp 6
1274|horn|Clear it in 3/....a/.O.K./...../.b.@./you: horn/archer: hp 4/ogre: hp 2/knight: hp 2, faces down/bloat: hp 2
806|sapper|Clear it in 2/.a.../._.../@B.../you: sapper/archer: hp 3/boar: hp 2, aims at you
1201|trickster|Clear it in 3/B...b/...../....@/you: trickster/boar: hp 6/bloat: hp 2
1099|dancer|Clear it in 3/..B../z..@./..^../...../you: dancer/boar: hp 2/zombie: hp 4
1356|fire|Clear it in 5/. . . @ ./B , , a ./. , , , s/boar: hp 6/archer: hp 2, on oil/snake-mage: hp 3
1236|horn|Clear it in 3/..B../...../...../_b.@./you: hammer, horn/boar: hp 3/bloat: hp 2
994|fire|Clear it in 3/. . a . ./. . . b ./O . , , ,/. b . @ ,/you: on oil/archer: hp 4/bloat at 4 2: hp 2, on oil/ogre: hp 6/bloat at 2 4: hp 2
1127|charge|Clear it in 4/.@._./B.B../..B../boar at 1 2: hp 3/boar at 3 2: hp 4/boar at 3 3: hp 5
1235|dancer|Clear it in 3/..Bz./b..@./..B../...../you: dancer, hammer/boar at 3 1: hp 4/zombie: hp 6/bloat: hp 2/boar at 3 3: hp 3
1497|sapper|Clear it in 3/B..s./_..../..@../...../you: sapper/boar: hp 3/snake-mage: hp 4
1483|swap|Clear it in 4/B_.../._K.@/...../you: swap/boar: hp 4/knight: hp 2, faces right
1361|collision|Clear it in 4/..a../..s.s/..@../you: hammer/archer: hp 2, aims at you/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 2
1613|swap|Clear it in 4/B , , , ,/. . , @ ./. . . O ./. . . . ./you: swap, on oil/boar: hp 6/ogre: hp 6, aims at you
1439|charge|Clear it in 5/._..@/..s../..B../snake-mage: hp 5/boar: hp 6
1275|collision|Clear it in 3/K..O./...@./...../knight: hp 2, faces right/ogre: hp 2, aims at you
919|spikes|Clear it in 3/..B../...../.b^../...@./boar: hp 2/bloat: hp 2
1276|swap|Clear it in 3/..^../...../..@.a/.B.../you: swap/archer: hp 2, aims at you/boar: hp 2
1227|trickster|Clear it in 2/..../.sbz/.@../B.../you: trickster, axe/snake-mage: hp 2/bloat: hp 2/zombie: hp 5/boar: hp 3
1046|wall|Clear it in 3/...../..B../.&.@./a..../you: hammer/boar: hp 2/archer: hp 3
1319|trickster|Clear it in 4/...../.K.@K/...../..._./you: trickster/knight at 2 2: hp 6, faces right/knight at 5 2: hp 2, faces left, aims at you
1077|pit|Clear it in 4/...../a.._./._K.b/...@./archer: hp 3/knight: hp 2, faces right, aims at you/bloat: hp 2
1155|bomb|Clear it in 3/....../.._..B/.B.@../....../you: bomb/boar at 6 2: hp 6/boar at 2 3: hp 3, aims at you
1495|sapper|Clear it in 5/. . . . B ./. . . . , ,/. . B , K ,/. . . . @ ./you: sapper/boar at 5 1: hp 3, aims at you/boar at 3 3: hp 6, on oil/knight: hp 5, faces down, on oil, aims at you
1047|dancer|Clear it in 3/. a s , ,/. @ , , ./. . B . ./. . . . ./you: dancer/archer: hp 4/snake-mage: hp 5, on oil, aims at you/boar: hp 2, on oil
1175|swap|Clear it in 3/....o/....O/..z.@/...../...B./you: swap/bomber: hp 3, aims at you/ogre: hp 5, aims at you/zombie: hp 5/boar: hp 2
1184|bomb|Clear it in 3/....../B._.../.@.s../..._../you: bomb/boar: hp 2/snake-mage: hp 6
1391|swap|Clear it in 3/....a/...../.a.../...@B/you: swap/archer at 5 1: hp 4/archer at 2 3: hp 4/boar: hp 4, aims at you
966|collision|Clear it in 4/...O./.zO.@/...^./you: hammer/ogre at 4 1: hp 3, aims at you/zombie: hp 4/ogre at 3 2: hp 2
1206|collision|Clear it in 5/..a./.s../...&/..@./archer: hp 2, aims at you/snake-mage: hp 2
1278|blink|Clear it in 3/b.a../.&.../..@../you: blink/bloat: hp 2/archer: hp 2, aims at you
1033|dancer|Clear it in 2/zb.../.._../..@../...../you: dancer/zombie: hp 5/bloat: hp 2
1009|water|Clear it in 3/...../.bs../~~~~@/bloat: hp 2, on water/snake-mage: hp 3
1785|trickster|Clear it in 4/..B.B/...../..o.@/...../you: trickster/boar at 3 1: hp 4/boar at 5 1: hp 3, aims at you/bomber: hp 5, aims at you
1328|water|Clear it in 4/.~.~./@~~K./.B~../you: hammer/knight: hp 4, faces left, on water/boar: hp 4
1166|trickster|Clear it in 3/. . B z ./z , . @ ./. , . . ./, , B , ./you: trickster/boar at 3 1: hp 6/zombie at 4 1: hp 4/zombie at 1 2: hp 3/boar at 3 4: hp 4, on oil
1852|sapper|Clear it in 5/B , . s ./, . . . B/@ . . . ./you: sapper/boar at 1 1: hp 6, on oil, aims at you/snake-mage: hp 4/boar at 5 2: hp 2
1127|bomb|Clear it in 3/._.K./...../@.B../...../you: bomb/knight: hp 3, faces left/boar: hp 2, aims at you
1107|trickster|Clear it in 3/.._B./K@.../...../...../you: trickster/boar: hp 4/knight: hp 2, faces right, aims at you
894|trickster|Clear it in 2/, . B . ./, @ B . ./, , , . ./. . B . ./you: trickster, on oil/boar at 3 1: hp 4/boar at 3 2: hp 3, aims at you/boar at 3 4: hp 2
1242|trickster|Clear it in 4/.._.B/K@.../.z.../...../you: trickster/boar: hp 5/knight: hp 3, faces right, aims at you/zombie: hp 6
1130|bait|Clear it in 3/.~~B~/.@~../.Ob../you: hammer/boar: hp 3, on water/ogre: hp 4, aims at you/bloat: hp 2
1197|hammer|Clear it in 4/....@/.^s../.z.../you: hammer/snake-mage: hp 4/zombie: hp 3
1462|water|Clear it in 4/....@/..bo./.s~~~/you: blink/bloat: hp 2, on water/bomber: hp 6, on water, aims at you/snake-mage: hp 4, on water
1202|swap|Clear it in 3/..../@.../..../O.a./you: swap/ogre: hp 3/archer: hp 2
1528|trickster|Clear it in 4/...../o..../..@.b/...../you: trickster/bomber: hp 4, aims at you/bloat: hp 2
1338|spear|Clear it in 4/..a../..s.s/..@../you: spear/archer: hp 2, aims at you/snake-mage at 3 2: hp 6/snake-mage at 5 2: hp 2
1314|sapper|Clear it in 3/sB.../..@../...../...../._.../you: sapper/snake-mage: hp 4/boar: hp 6
1078|bait|Clear it in 3/..B../...b./z..../.b.@./boar: hp 2/bloat at 4 2: hp 2/zombie: hp 2/bloat at 2 4: hp 2
1211|trickster|Clear it in 3/...../...b@/.ab../...../you: trickster/bloat at 4 2: hp 2, aims at you/archer: hp 4/bloat at 3 3: hp 2
1205|sapper|Clear it in 3/..z../._.../.@.B./B..../you: sapper, rapier/zombie: hp 5/boar at 4 3: hp 2, aims at you/boar at 1 4: hp 4
1491|horn|Clear it in 4/...../...../a..K./...@./you: horn/archer: hp 3/knight: hp 5, faces down, aims at you
1185|trickster|Clear it in 3/. . B a b/. , . , ./. , , @ ,/you: trickster, on oil/boar: hp 2/archer: hp 4, aims at you/bloat: hp 2
966|axe|Clear it in 2/...../.@.../b.B../you: axe/bloat: hp 2/boar: hp 3
1127|collision|Clear it in 4/._.../O_.../..s.b/...@./ogre: hp 2/snake-mage: hp 4, aims at you/bloat: hp 2
1417|water|Clear it in 3/..a../.~~.@/..~~b/...../archer: hp 4/bloat: hp 2, on water, aims at you
1252|horn|Clear it in 3/...../...../.a.K./...@./you: horn/archer: hp 4/knight: hp 2, faces down, aims at you
1374|pit|Clear it in 5/._s../..s../....@/snake-mage at 3 1: hp 5, aims at you/snake-mage at 3 2: hp 3
1175|trickster|Clear it in 3/...../...../..~.~/.@~a~/.o.../you: trickster, rapier/archer: hp 2, on water, aims at you/bomber: hp 6
1481|trickster|Clear it in 3/....B/z.@~~/..b~~/.a..~/you: trickster/boar: hp 3/zombie: hp 5/bloat: hp 2, on water, aims at you/archer: hp 3
1387|charge|Clear it in 4/._..../....s./.@..../B.._../snake-mage: hp 4/boar: hp 5
944|horn|Clear it in 3/..z../.aa@./...../you: horn/zombie: hp 4/archer at 2 2: hp 2, aims at you/archer at 3 2: hp 3
1017|collision|Clear it in 3/....@/...../..ls./lancer: hp 2/snake-mage: hp 2
1228|charge|Clear it in 4/.._./B._b/.@../..B./boar at 1 2: hp 5/bloat: hp 2/boar at 3 4: hp 5
1294|collision|Clear it in 4/aO_../..b@./...../archer: hp 2/ogre: hp 3/bloat: hp 2, aims at you
1568|swap|Clear it in 4/...b./...s./a..../....@/you: swap/bloat: hp 2/snake-mage: hp 2/archer: hp 2
1384|bait|Clear it in 3/..../Bs../...@/...s/you: hammer/boar: hp 4/snake-mage at 2 2: hp 2/snake-mage at 4 4: hp 4
1227|fire|Clear it in 4/. . . . ./z . . . ./. B . , ,/. . . @ ,/you: on oil/zombie: hp 4/boar: hp 2
743|bomb|Clear it in 2/....../....a./.z@.a./....../you: bomb/archer at 5 2: hp 2/zombie: hp 2/archer at 5 3: hp 3, aims at you
1487|swap|Clear it in 3/...../...@./a..K./....b/you: swap/archer: hp 2/knight: hp 5, faces up, aims at you/bloat: hp 2
1051|sapper|Clear it in 2/._.../@..z./...../.B.../...../you: sapper/zombie: hp 3/boar: hp 4
1019|fire|Clear it in 4/. . a , ,/. . s , ,/. B . . @/you: blink, on oil/archer: hp 2/snake-mage: hp 3/boar: hp 4, aims at you
1188|trickster|Clear it in 3/.@..s/.O.../...&./you: trickster, hammer/snake-mage: hp 4/ogre: hp 2, aims at you
973|dancer|Clear it in 2/..B../b..@./..^../...../you: dancer/boar: hp 2/bloat: hp 2
883|dancer|Clear it in 2/..@../..a../b..../..b../you: dancer/archer: hp 2/bloat at 1 3: hp 2/bloat at 3 4: hp 2
1151|axe|Clear it in 4/z..O./...../...@./you: axe/zombie: hp 4/ogre: hp 6
901|swap|Clear it in 3/@..../..s../.K.../you: swap/snake-mage: hp 3/knight: hp 5, faces up
1028|trickster|Clear it in 2/.._../.O.@./...../..B../you: trickster/ogre: hp 2/boar: hp 5
1380|sapper|Clear it in 5/....@/...../..B../....o/...../you: sapper/boar: hp 5/bomber: hp 6, aims at you
1542|water|Clear it in 3/.B.B./.@~~./..~O./you: blink, on water/boar at 2 1: hp 3, on water, aims at you/boar at 4 1: hp 5, on water/ogre: hp 6
1039|swap|Clear it in 3/....o/....a/..z.@/...../...B./you: swap/bomber: hp 3, aims at you/archer: hp 2/zombie: hp 5/boar: hp 2
1598|trickster|Clear it in 5/.o&../...../..@.s/...../you: trickster/bomber: hp 4, aims at you/snake-mage: hp 4
1090|charge|Clear it in 3/..B../o@.../.&.../.b.../boar: hp 3/bomber: hp 3/bloat: hp 2
1023|sapper|Clear it in 2/. . . s ./. @ , , B/. . , , ,/you: sapper/snake-mage: hp 5/boar: hp 2, on oil, aims at you
1007|hook|Clear it in 4/...../..a../...s./.z.@^/you: hammer, hook/archer: hp 2/snake-mage: hp 4/zombie: hp 3
1018|horn|Clear it in 2/...._/...B./...../.K..@/you: horn/boar: hp 3/knight: hp 2, faces right
1209|trickster|Clear it in 3/.@..O/.O.../...../you: trickster/ogre at 5 1: hp 6/ogre at 2 2: hp 2, aims at you
1001|bait|Clear it in 2/...../...../..@../.bl../bloat: hp 2/lancer: hp 5
961|swap|Clear it in 2/....K/...../..o@./you: swap/knight: hp 5, faces down/bomber: hp 5
1317|charge|Clear it in 3/...../.~.../B~~../~..@B/boar at 1 3: hp 4, on water/boar at 5 4: hp 4, aims at you
1318|bomb|Clear it in 3/sB.../...K./@..../you: bomb/snake-mage: hp 2/boar: hp 2/knight: hp 2, faces left
1046|trickster|Clear it in 2/...../.O.@o/...../...../you: trickster/ogre: hp 4/bomber: hp 6
1078|trickster|Clear it in 4/..Ka./...@./...../..K../you: trickster/knight at 3 1: hp 5, faces right, aims at you/archer: hp 2/knight at 3 4: hp 6, faces up
1152|swap|Clear it in 3/...../K&.@./...../.a.b./you: swap/knight: hp 2, faces right/archer: hp 2/bloat: hp 2
1213|bait|Clear it in 3/..@s./...../z..../you: hammer/snake-mage: hp 3/zombie: hp 2
959|water|Clear it in 2/..@~./.~~~./.a~s./you: swap/archer: hp 3/snake-mage: hp 2, on water
1380|collision|Clear it in 4/....s/....s/..@../you: spear/snake-mage at 5 1: hp 4, aims at you/snake-mage at 5 2: hp 3
1297|horn|Clear it in 3/...../&..@B/B...B/...../you: horn/boar at 5 2: hp 2, aims at you/boar at 1 3: hp 4/boar at 5 3: hp 3
827|trickster|Clear it in 2/. . . ./s , . ./@ B , ./. . . ./you: trickster, on oil/snake-mage: hp 2, on oil/boar: hp 4, on oil, aims at you
791|sapper|Clear it in 3/...../.@O../^..B./you: sapper/ogre: hp 5, aims at you/boar: hp 5
1259|swap|Clear it in 4/...../...&./B.&K./a..@./you: swap/boar: hp 2/knight: hp 2, faces down, aims at you/archer: hp 2, aims at you
1653|dancer|Clear it in 4/...../..Bs./..@../you: dancer, hammer/boar: hp 2, aims at you/snake-mage: hp 6, aims at you
976|swap|Clear it in 2/.B.../..@../._._B/you: swap/boar at 2 1: hp 3/boar at 5 3: hp 2
1294|swap|Clear it in 3/...../B.b../...O./^.@../you: swap/boar: hp 2/bloat: hp 2/ogre: hp 5, aims at you
1169|swap|Clear it in 3/..../@B../.^../O.s./you: swap/boar: hp 2, aims at you/ogre: hp 5/snake-mage: hp 2, aims at you
1122|dancer|Clear it in 4/. a s . ./. @ , . ./. . B . ./. , , . ./you: dancer/archer: hp 4/snake-mage: hp 5, aims at you/boar: hp 2, on oil
1143|collision|Clear it in 3/K.&../..s@./...&./knight: hp 2, faces right/snake-mage: hp 2
1026|charge|Clear it in 3/.@._./..B../..B../boar at 3 2: hp 3/boar at 3 3: hp 4
1455|water|Clear it in 5/.~sz./.~@~./.B~../you: on water/snake-mage: hp 2/zombie: hp 6, on water/boar: hp 4
941|trickster|Clear it in 2/...../.ob../.@.../a..../you: trickster/bomber: hp 4/bloat: hp 2/archer: hp 4
1057|axe|Clear it in 3/..../@.../o.../...b/you: axe/bomber: hp 2/bloat: hp 2
1086|bomb|Clear it in 3/..../..@./a_../..a./you: bomb/archer at 1 3: hp 3/archer at 3 4: hp 2, aims at you
1546|trickster|Clear it in 4/.o.../...../..@.B/...../you: trickster, rapier/bomber: hp 4, aims at you/boar: hp 6, aims at you
1301|sapper|Clear it in 3/....../....B./..B.../.....@/you: sapper/boar at 5 2: hp 6/boar at 3 3: hp 3
1255|hammer|Clear it in 4/..../Bs../...@/..../you: hammer/boar: hp 4/snake-mage: hp 2
1017|trickster|Clear it in 2/..../.B../..@o/...b/you: trickster/boar: hp 3/bomber: hp 5/bloat: hp 2
949|swap|Clear it in 2/..b.@/...Kz/...../...../you: swap/bloat: hp 2/knight: hp 5, faces right, aims at you/zombie: hp 6
1255|dancer|Clear it in 4/..Bb./.@._./.B.../..a../you: dancer/boar at 3 1: hp 3/bloat: hp 2/boar at 2 3: hp 6, aims at you/archer: hp 4
787|swap|Clear it in 3/...../...../...../a..@B/B..../you: swap/archer: hp 3, aims at you/boar at 5 4: hp 5, aims at you/boar at 1 5: hp 4
1181|charge|Clear it in 4/.@.._/.BB../...../boar at 2 2: hp 4, aims at you/boar at 3 2: hp 5
1005|trickster|Clear it in 2/...../.@..~/..~s~/..a../you: trickster/snake-mage: hp 3, on water/archer: hp 2
1372|collision|Clear it in 3/.&.../.@..K/.B.../you: hammer/knight: hp 2, faces left/boar: hp 4, aims at you
1176|pit|Clear it in 4/._..@/..s../.z_../snake-mage: hp 6/zombie: hp 2
1080|collision|Clear it in 4/..../@B../..s./.s../boar: hp 2, aims at you/snake-mage at 3 3: hp 2/snake-mage at 2 4: hp 3
1260|bait|Clear it in 4/..b./.s../...@/B.../you: hammer/bloat: hp 2/snake-mage: hp 2/boar: hp 4
1260|sapper|Clear it in 4/....B./..B.../..~~s./...~@./you: sapper/boar at 5 1: hp 5, aims at you/boar at 3 2: hp 6, on water/snake-mage: hp 5, on water
1113|charge|Clear it in 3/.._./B._b/.@../..../boar: hp 6/bloat: hp 2
973|dancer|Clear it in 2/..B../z..@./...../.._../you: dancer/boar: hp 2/zombie: hp 2
1627|horn|Clear it in 4/..za./.B.@&/...../you: horn/zombie: hp 4/archer: hp 3/boar: hp 3, aims at you
1279|dancer|Clear it in 3/K.../...K/.@../..../you: dancer/knight at 1 1: hp 4, faces down/knight at 4 2: hp 5, faces left
1333|swap|Clear it in 3/...B@/..a.~/....b/...K./you: swap, on water/boar: hp 3, aims at you/archer: hp 2/bloat: hp 2, on water/knight: hp 5, faces up
978|bomb|Clear it in 3/..s../.a.../.@_../you: bomb/snake-mage: hp 5/archer: hp 4
1250|charge|Clear it in 3/...../&..@s/B...B/...../snake-mage: hp 3/boar at 1 3: hp 4/boar at 5 3: hp 3
1421|horn|Clear it in 4/^.../@.../..B./.s../you: horn/boar: hp 6/snake-mage: hp 2
939|collision|Clear it in 3/....a/...../.ab../...@./you: rapier/archer at 5 1: hp 2/archer at 2 3: hp 2/bloat: hp 2
1124|swap|Clear it in 3/..../@o../..../...b/you: swap/bomber: hp 3/bloat: hp 2
1430|blink|Clear it in 4/..aB./..._./..@../you: blink/archer: hp 4, aims at you/boar: hp 2
1415|dancer|Clear it in 4/..Bz./.@.../.B.../..a../you: dancer, hammer/boar at 3 1: hp 3/zombie: hp 6/boar at 2 3: hp 2, aims at you/archer: hp 3
953|bait|Clear it in 3/...../..B../._.../zb.@./you: hammer/boar: hp 3/zombie: hp 6/bloat: hp 2
1382|bomb|Clear it in 3/...../.o.z./...../@..../you: bomb/bomber: hp 3, aims at you/zombie: hp 4
1049|axe|Clear it in 2/..z.../...O@./....../....../you: axe/zombie: hp 2/ogre: hp 3, aims at you
1152|swap|Clear it in 3/...../O&.@./...../.a.b./you: swap/ogre: hp 3/archer: hp 2/bloat: hp 2
1217|horn|Clear it in 3/...../..^../...../B..../Bo@../you: axe, horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 3
775|rapier|Clear it in 3/....a/..^@./.a..b/..^../you: rapier/archer at 5 1: hp 2/archer at 2 3: hp 2/bloat: hp 2
1125|bait|Clear it in 3/..a../..bO./...../...@./archer: hp 2/bloat: hp 2/ogre: hp 3
1221|charge|Clear it in 3/...../&..@B/B...B/...../you: rapier/boar at 5 2: hp 2, aims at you/boar at 1 3: hp 4/boar at 5 3: hp 3
973|collision|Clear it in 2/...&z./...B../..@.../....../you: hammer/zombie: hp 2/boar: hp 3
1021|fire|Clear it in 3/. . a a @/. s . , ,/. . . . ,/you: blink, on oil/archer at 3 1: hp 2, aims at you/archer at 4 1: hp 4, on oil/snake-mage: hp 3
1185|hammer|Clear it in 4/....@/.&.../.a.s./you: hammer/archer: hp 3/snake-mage: hp 4
892|sapper|Clear it in 3/@O_../.Oz../_..../you: sapper/ogre at 2 1: hp 3, aims at you/ogre at 2 2: hp 3, aims at you/zombie: hp 2
987|dancer|Clear it in 2/.@_../...O./..b../...../you: dancer, axe/ogre: hp 3/bloat: hp 2
1019|collision|Clear it in 3/.OaB./.~~@./..~../you: hammer, on water/ogre: hp 3, on water/archer: hp 2/boar: hp 3, on water, aims at you
1146|bait|Clear it in 3/....b/zb_@./...../...../bloat at 5 1: hp 2/zombie: hp 3/bloat at 2 2: hp 2
1460|swap|Clear it in 3/...../..b../BO.../..@../you: swap/bloat: hp 2/boar: hp 6/ogre: hp 3, aims at you
889|dancer|Clear it in 3/..@../.bas./.B.../you: dancer, hammer/bloat: hp 2/archer: hp 4/snake-mage: hp 2, aims at you/boar: hp 2
1080|bait|Clear it in 4/.K../@._./..../.ab./knight: hp 3, faces left, aims at you/archer: hp 3/bloat: hp 2
874|water|Clear it in 2/@..~./.~~O./.a~~./you: swap/ogre: hp 3, on water/archer: hp 3
1411|blink|Clear it in 3/.@.../...../...sb/you: blink/snake-mage: hp 5, aims at you/bloat: hp 2
1294|blink|Clear it in 3/..@../..ss./...b_/you: blink/snake-mage at 3 2: hp 5/snake-mage at 4 2: hp 2, aims at you/bloat: hp 2
1217|horn|Clear it in 3/...../.._../...../B..../Bo@../you: axe, horn/boar at 1 4: hp 4/boar at 1 5: hp 3, aims at you/bomber: hp 3
1086|hook|Clear it in 3/@..b./...../.a.../...../you: hook/bloat: hp 2/archer: hp 2
1056|dancer|Clear it in 2/..B../...@./..^z./..a../you: dancer/boar: hp 3/zombie: hp 2/archer: hp 2
874|water|Clear it in 3/.B.~K/.~~~./@.~~./boar: hp 2/knight: hp 4, faces left
1123|charge|Clear it in 3/....../.._.s./BB@.._/....../snake-mage: hp 4/boar at 1 3: hp 6, aims at you/boar at 2 3: hp 2, aims at you
1270|hammer|Clear it in 4/..../B..b/...@/..../you: hammer/boar: hp 4/bloat: hp 2, aims at you
1491|trickster|Clear it in 4/B..../._.@./._B../...o./you: trickster/boar at 1 1: hp 5/boar at 3 3: hp 3/bomber: hp 4, aims at you
1304|hook|Clear it in 4/@..z./B..../.B.../...../you: spear, hook/zombie: hp 3/boar at 1 2: hp 3, aims at you/boar at 2 3: hp 4
1003|swap|Clear it in 2/...../...b./.B.../...@./you: swap/bloat: hp 2/boar: hp 6
1342|collision|Clear it in 5/..a../..K.s/..@../you: spear/archer: hp 3, aims at you/knight: hp 4, faces down, aims at you/snake-mage: hp 2
1075|charge|Clear it in 3/...../...../a..../.b.@B/archer: hp 2/bloat: hp 2/boar: hp 5, aims at you
987|dancer|Clear it in 2/...../..B@_/bb.../...../you: dancer/boar: hp 3, aims at you/bloat at 1 3: hp 2/bloat at 2 3: hp 2
1209|sapper|Clear it in 3/...../^@..z/...s./you: sapper/zombie: hp 3/snake-mage: hp 6
1117|horn|Clear it in 3/....../B...../K...../.@..../you: horn/boar: hp 6/knight: hp 3, faces right, aims at you
1279|dancer|Clear it in 3/K.../...O/.@../..../you: dancer/knight: hp 4, faces down/ogre: hp 3
1190|fire|Clear it in 3/. . . . ./z . . . ./. B @ , ,/. . . , ,/zombie: hp 5/boar: hp 2, aims at you
1100|bomb|Clear it in 2/b..../.B.../...@./you: bomb/bloat: hp 2/boar: hp 3
1529|collision|Clear it in 4/aB.../..b@./...../you: spear/archer: hp 3/boar: hp 5/bloat: hp 2, aims at you
1223|collision|Clear it in 3/aO_../..b@./...../you: rapier/archer: hp 2/ogre: hp 3/bloat: hp 2, aims at you
1078|fire|Clear it in 4/, @ . . ./B , B . ./. . B . ./you: on oil/boar at 1 2: hp 2, on oil/boar at 3 2: hp 6/boar at 3 3: hp 4
1329|horn|Clear it in 3/...../@aO../&.K../...../you: horn/archer: hp 2/ogre: hp 3/knight: hp 2, faces left
1253|fire|Clear it in 3/. . @ , ./. . B , O/. . . . ./you: on oil/boar: hp 2, on oil, aims at you/ogre: hp 4
1040|horn|Clear it in 2/...._/...a./...../_O.B@/you: horn/archer: hp 4/ogre: hp 4/boar: hp 2, aims at you
1172|collision|Clear it in 4/..ss./...../....@/snake-mage at 3 1: hp 2, aims at you/snake-mage at 4 1: hp 3
901|dancer|Clear it in 3/s..../..B@./.b.../...../you: dancer/snake-mage: hp 2/boar: hp 2, aims at you/bloat: hp 2
1381|collision|Clear it in 4/...b./...~~/.Bs~~/....@/you: on water/bloat: hp 2/boar: hp 2/snake-mage: hp 2
1308|collision|Clear it in 4/..BB./..s.@/...../you: hammer/boar at 3 1: hp 3/boar at 4 1: hp 5/snake-mage: hp 4
1546|blink|Clear it in 4/.&..@/..s.s/...b./you: blink/snake-mage at 3 2: hp 5/snake-mage at 5 2: hp 6/bloat: hp 2
1523|swap|Clear it in 3/...O./...../B..../...@B/you: swap/ogre: hp 3/boar at 1 3: hp 3/boar at 5 4: hp 3, aims at you
1362|swap|Clear it in 3/.B.../...../.b@.z/you: swap/boar: hp 6/bloat: hp 2, aims at you/zombie: hp 3
1169|collision|Clear it in 4/...a./.@~~~/.Oa.~/archer at 4 1: hp 3, on water/ogre: hp 3, aims at you/archer at 3 3: hp 2
1062|trickster|Clear it in 3/..z_./....@/..O../you: trickster, rapier/zombie: hp 2/ogre: hp 5
1339|bomb|Clear it in 3/.._O./.s.@./...../you: bomb/ogre: hp 2, aims at you/snake-mage: hp 4
825|wall|Clear it in 3/&.../@.z./.&../O.../you: hammer/zombie: hp 3/ogre: hp 3
1517|bomb|Clear it in 4/...../.aK../.~~@~/you: bomb, on water/archer: hp 4/knight: hp 4, faces right, aims at you
990|swap|Clear it in 2/.a.../...../...../..@../aB.../you: swap/archer at 2 1: hp 2/archer at 1 5: hp 2/boar: hp 3
1580|collision|Clear it in 5/....@/.as.O/...../archer: hp 2/snake-mage: hp 3/ogre: hp 3, aims at you
899|sapper|Clear it in 2/...../.B@../....O/you: sapper/boar: hp 2, aims at you/ogre: hp 3
1297|horn|Clear it in 3/...../&..@B/a...B/...../you: horn/boar at 5 2: hp 2, aims at you/archer: hp 4/boar at 5 3: hp 3
1444|charge|Clear it in 4/....@/....B/.a_../you: hammer/boar: hp 6, aims at you/archer: hp 4
1110|collision|Clear it in 3/.&.../.@.K./.B.../you: hammer/knight: hp 2, faces left/boar: hp 6, aims at you
1328|hook|Clear it in 3/...b/B..l/...@/..../you: hook/bloat: hp 2/boar: hp 4/lancer: hp 2
1084|collision|Clear it in 3/._.../O_.@./.K..b/...../ogre: hp 2/knight: hp 2, faces right/bloat: hp 2
995|collision|Clear it in 3/..B../.b.O./..^../...@./you: hammer/boar: hp 3/bloat: hp 2/ogre: hp 3
889|swap|Clear it in 2/...../...../.B..b/...@&/you: swap/boar: hp 2/bloat: hp 2
1281|collision|Clear it in 5/....@/...B./z..s./boar: hp 2/zombie: hp 2/snake-mage: hp 5
1193|blink|Clear it in 4/_...@/..so./...b_/you: blink/snake-mage: hp 3/bomber: hp 2, aims at you/bloat: hp 2
1158|dancer|Clear it in 3/.sb../...b./.B@../...../you: dancer/snake-mage: hp 5/bloat at 3 1: hp 2/bloat at 4 2: hp 2/boar: hp 5, aims at you
1089|bomb|Clear it in 3/..../..../.@BK/z.../you: bomb/boar: hp 3, aims at you/knight: hp 3, faces left/zombie: hp 6
1576|blink|Clear it in 3/B..../...../..b../@.O~~/you: blink/boar: hp 5, aims at you/bloat: hp 2, on water/ogre: hp 4, on water
1402|trickster|Clear it in 5/..B../.@B../^.KB./...../you: trickster/boar at 3 1: hp 5/boar at 3 2: hp 2, aims at you/knight: hp 2, faces left, aims at you/boar at 4 3: hp 2
946|collision|Clear it in 2/...../...../.B.../.ba@./you: spear/boar: hp 2/bloat: hp 2/archer: hp 3
876|horn|Clear it in 2/..../@&z./..../O.../you: rapier, horn/zombie: hp 2/ogre: hp 4
1163|horn|Clear it in 3/..a../...@./._.s./you: horn/archer: hp 3/snake-mage: hp 6
1350|collision|Clear it in 3/...../...../...B./.s.@./you: hammer/boar: hp 2, aims at you/snake-mage: hp 4
1211|trickster|Clear it in 4/...../...../.B.../...../..B.@/you: trickster/boar at 2 3: hp 3/boar at 3 5: hp 6, aims at you
1339|bait|Clear it in 4/..B../z&.../...../.b.@./you: axe/boar: hp 3/zombie: hp 6/bloat: hp 2
1361|charge|Clear it in 4/...../.a.../...B./^s.@./you: rapier/archer: hp 3/boar: hp 2, aims at you/snake-mage: hp 6
865|dancer|Clear it in 3/..@O./..a.B/...._/you: dancer, hammer/ogre: hp 6, aims at you/archer: hp 2/boar: hp 5
1072|collision|Clear it in 3/.@../b.^./.^Bs/..../bloat: hp 2/boar: hp 4/snake-mage: hp 2, aims at you
1009|blink|Clear it in 3/....../..a.../..b.../..@_s./you: blink/archer: hp 4, aims at you/bloat: hp 2, aims at you/snake-mage: hp 4
1294|dancer|Clear it in 4/....../.&a.&./@.K.../....../you: dancer, hammer/archer: hp 3/knight: hp 4, faces left
1029|water|Clear it in 2/.B.../~~@../~~a../you: swap, on water/boar: hp 4/archer: hp 4
940|water|Clear it in 2/....z/....~/.a.~~/...@~/you: swap, on water/zombie: hp 2/archer: hp 3
1414|horn|Clear it in 4/...../...../^a.K./...@./you: horn/archer: hp 3/knight: hp 3, faces down, aims at you
985|dancer|Clear it in 2/...../.O.z./.@.../...../you: dancer, axe/ogre: hp 3, aims at you/zombie: hp 2
1064|spikes|Clear it in 3/...../z..../B.^../...@./zombie: hp 2/boar: hp 2
787|bomb|Clear it in 2/B_../.K../.@../l.../you: bomb/boar: hp 3/knight: hp 4, faces down, aims at you/lancer: hp 2
1235|collision|Clear it in 4/..a../..s.s/..@../archer: hp 2, aims at you/snake-mage at 3 2: hp 5/snake-mage at 5 2: hp 2
1733|bomb|Clear it in 3/.^O./..^./@.a./..a./you: bomb/ogre: hp 3/archer at 3 3: hp 3, aims at you/archer at 3 4: hp 3
1241|spear|Clear it in 4/...s./...@./..a../you: spear/snake-mage: hp 6/archer: hp 3
975|bait|Clear it in 3/...../b..z./.o@../...../...../bloat: hp 2/zombie: hp 5/bomber: hp 4
932|axe|Clear it in 2/..../@.../o.../_b../you: axe/bomber: hp 5/bloat: hp 2
1064|water|Clear it in 3/..@~./.~~~./.B~z./you: rapier, swap/boar: hp 5/zombie: hp 3, on water
998|rapier|Clear it in 2/...../...@./.a..b/...../you: rapier/archer: hp 2/bloat: hp 2
1043|swap|Clear it in 3/...z./...../..z@./you: axe, swap/zombie at 4 1: hp 6/zombie at 3 3: hp 4
1099|dancer|Clear it in 3/..B../z..@./...../.._../you: dancer/boar: hp 2/zombie: hp 4
2036|sapper|Clear it in 5/B~~~./.o.Bs/@..../you: sapper/boar at 1 1: hp 5, aims at you/bomber: hp 3, on water, aims at you/boar at 4 2: hp 3/snake-mage: hp 6
1199|swap|Clear it in 4/..@../.._../.B.s_/you: swap/boar: hp 5/snake-mage: hp 6
1379|charge|Clear it in 4/..B../...../....&/.b&@B/boar at 3 1: hp 2/bloat: hp 2/boar at 5 4: hp 4, aims at you
987|water|Clear it in 2/..~~./.s.~~/...o@/you: swap, on water/snake-mage: hp 5/bomber: hp 4, on water
1080|bait|Clear it in 3/..B.b/...../.B.../...@./you: axe/boar at 3 1: hp 4/bloat: hp 2/boar at 2 3: hp 2
1250|water|Clear it in 3/...b./....a/.a~~s/..~@./you: swap/bloat: hp 2/archer at 5 2: hp 2/archer at 2 3: hp 3, on water/snake-mage: hp 2, aims at you
1359|swap|Clear it in 3/...../...../Bb.K./...@./you: swap/boar: hp 4/bloat: hp 2/knight: hp 2, faces down, aims at you
1093|axe|Clear it in 4/..z../..a.@/...../you: axe/zombie: hp 4/archer: hp 4, aims at you
1111|water|Clear it in 3/..@~./.~B~./.a~~./boar: hp 3, on water, aims at you/archer: hp 4
1177|pit|Clear it in 4/....../a...s./.B..../@.._../you: rapier/archer: hp 2, aims at you/snake-mage: hp 4/boar: hp 2
987|dancer|Clear it in 3/...z./...b./..@../B..../you: dancer/zombie: hp 6/bloat: hp 2/boar: hp 2
1055|fire|Clear it in 3/. . B . ./. . . , ./b . , , ./. . , @ ,/you: on oil/boar: hp 3/bloat: hp 2
1300|trickster|Clear it in 4/...../..za./...../.b.@./you: trickster/zombie: hp 2/archer: hp 3, aims at you/bloat: hp 2
1359|sapper|Clear it in 4/@..../B..../...../..B../you: sapper, hammer/boar at 1 2: hp 5, aims at you/boar at 3 4: hp 6
1067|dancer|Clear it in 2/...../..K../.ab../.@.../you: dancer/knight: hp 5, faces down/archer: hp 3/bloat: hp 2
998|trickster|Clear it in 3/..B../.o.@./.B_../...../you: trickster/boar at 3 1: hp 4/bomber: hp 2, aims at you/boar at 2 3: hp 3
945|horn|Clear it in 2/.@B.../....../.K..../.o..../you: horn/boar: hp 2, aims at you/knight: hp 2, faces up/bomber: hp 3, aims at you
1037|collision|Clear it in 3/.Ba../@..../...s./you: hammer/boar: hp 3/archer: hp 2/snake-mage: hp 2
1471|bait|Clear it in 4/...b./...../.B..s/....@/bloat: hp 2/boar: hp 2/snake-mage: hp 4
906|rapier|Clear it in 4/..../@B../.^../.ss./you: rapier/boar: hp 2, aims at you/snake-mage at 2 4: hp 3/snake-mage at 3 4: hp 2, aims at you
1311|collision|Clear it in 4/...../z.&../....b/a&.@./you: spear/zombie: hp 3/bloat: hp 2/archer: hp 3
1213|charge|Clear it in 3/....../.._.../BB@.._/....s./boar at 1 3: hp 4, aims at you/boar at 2 3: hp 3, aims at you/snake-mage: hp 4
1359|trickster|Clear it in 3/. . B . ./. . . @ ./O . . . ./, , , . ./you: trickster/boar: hp 2/ogre: hp 4
1760|swap|Clear it in 4/...../..b.o/.B.../....@/you: swap/bloat: hp 2/bomber: hp 5, aims at you/boar: hp 5
1549|charge|Clear it in 4/@..../B&B../....a/boar at 1 2: hp 3, aims at you/boar at 3 2: hp 3/archer: hp 2
1119|blink|Clear it in 4/..a_@/._.a./...../you: blink/archer at 3 1: hp 3, aims at you/archer at 4 2: hp 4
1123|dancer|Clear it in 3/.O.z./.._@./...../...../you: dancer, hammer/ogre: hp 3/zombie: hp 3
1086|horn|Clear it in 3/....@/..s../B._../you: horn/snake-mage: hp 6/boar: hp 2
1426|sapper|Clear it in 4/..B.../..^.../B...../....^@/you: sapper/boar at 3 1: hp 3/boar at 1 3: hp 5
"""
