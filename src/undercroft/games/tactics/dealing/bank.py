# ruff: noqa: E501
BANK = """
862 Clear it in 2/b , , ,/, @ , ./z & . ./. . . ./you: rapier/bloat: hp 2, on oil/zombie: hp 5
1416 Clear it in 5/. . . . ./B . & s ./& . , . @/, , , , ,/boar: hp 4/snake-mage: hp 2, aims at you
1344 Clear it in 3/.O.../....@/..^.B/you: swap/ogre: hp 4/boar: hp 4, aims up
1035 Clear it in 4/...l./..@../s..../._.../you: rapier/lancer: hp 3/snake-mage: hp 2
1363 Clear it in 4/..b../...../a...@/.&.../_..../you: rapier/bloat: hp 2/archer: hp 2, aims right
1198 Clear it in 5/. . . , ./. . . , @/l . . B ./. & B , ,/you: hammer/lancer: hp 2/boar at 4 3: hp 5, on oil/boar at 3 4: hp 3
743 Clear it in 2/. . . . . ./. . . . b &/, B . @ . ./, , . . . ./bloat: hp 2/boar: hp 2, aims right
1071 Clear it in 2/&.@../z..../...a_/..._./you: bomb/zombie: hp 2/archer: hp 2
862 Clear it in 2/..../~~~B/.~~./@.b./you: axe/boar: hp 4/bloat: hp 2
1054 Clear it in 3/..z../...../.~B&b/.@~~~/...../you: spear/zombie: hp 2/boar: hp 3, on water/bloat: hp 2
1447 Clear it in 3/..B../..@.b/...._/...../....a/boar: hp 3, aims down/bloat: hp 2/archer: hp 4
1003 Clear it in 3/...@../..s.../....../..O.../you: rapier/snake-mage: hp 4, aims at you/ogre: hp 2
1231 Clear it in 5/...../_.z_./..zB@/...../you: blink/zombie at 3 2: hp 4/zombie at 3 3: hp 5/boar: hp 5, aims right
1353 Clear it in 5/B._../B..z./K@._./you: bomb/boar at 1 1: hp 3/boar at 1 2: hp 4/zombie: hp 2/knight: hp 4, faces right, aims right
1437 Clear it in 3/.bs@./...../.~~../K~&../you: hammer/bloat: hp 2/snake-mage: hp 2/knight: hp 4, faces right
915 Clear it in 3/a.&../BK.../..&../.@.../you: rapier/archer: hp 2/boar: hp 3/knight: hp 2, faces down
1260 Clear it in 4/...l./...../...../@.O../you: spear/lancer: hp 2/ogre: hp 3
735 Clear it in 3/@^.../a..../O...^/...../archer: hp 4/ogre: hp 5
1130 Clear it in 2/...../b..^./...../z.@.^/...../you: bomb/bloat: hp 2/zombie: hp 4
1060 Clear it in 5/. @ . , ./& , , l ./. . . . ./. l . . ./you: axe, horn/lancer at 4 2: hp 3, on oil/lancer at 2 4: hp 5
1091 Clear it in 3/~~.B/~~.&/~..@/~O../you: swap/boar: hp 4/ogre: hp 4
928 Clear it in 2/.K.../..b._/...../..@../knight: hp 5, faces down/bloat: hp 2
1433 Clear it in 3/. . . . ./. . . & B/. , , , ./. , b . ./. . K . @/you: blink/boar: hp 5, aims down/bloat: hp 2, on oil/knight: hp 2, faces right
1265 Clear it in 3/&@.O./...../...&./...z./you: rapier, swap/ogre: hp 5/zombie: hp 3
928 Clear it in 2/z..~./..b~@/..~~./...../you: axe/zombie: hp 5/bloat: hp 2, on water
854 Clear it in 3/. & b & @/, , , B ./. , . . ./you: axe/bloat: hp 2, on oil/boar: hp 4
928 Clear it in 2/...../...../.z.../..b.@/...../zombie: hp 4/bloat: hp 2
1185 Clear it in 4/B @ . z . O/. . . . . ,/. . . . , ,/. . . . , ,/boar: hp 5, aims right/zombie: hp 2/ogre: hp 2, on oil
1144 Clear it in 3/..z../&&.../....@/.b.../you: rapier/zombie: hp 4/bloat: hp 2
1907 Clear it in 5/.B..~./...&~./....~a/.@..~~/you: spear/boar: hp 3, aims down/archer: hp 3
928 Clear it in 2/....../....../.b.@../.&s._./bloat: hp 2/snake-mage: hp 5, aims at you
1078 Clear it in 4/...../..&../zs.../@..../...../zombie: hp 3/snake-mage: hp 4, aims at you
862 Clear it in 2/.@_./...b/.b.&/._../bloat at 4 2: hp 2/bloat at 2 3: hp 2
1425 Clear it in 3/..../^B../...z/.@.&/you: bomb/boar: hp 4, aims down/zombie: hp 4
1251 Clear it in 4/....a/Kz&../.@.../...../...../you: swap/archer: hp 3/knight: hp 3, faces right, aims at you/zombie: hp 3
928 Clear it in 2/...b./..@.z/...._/bloat: hp 2/zombie: hp 2
1269 Clear it in 3/^.@./.B.s/b..&/..../you: axe/boar: hp 3/snake-mage: hp 5, aims at you/bloat: hp 2
924 Clear it in 3/...@./...../..&../...sB/snake-mage: hp 2/boar: hp 3
862 Clear it in 2/..@_./...../..b../..O../...../bloat: hp 2/ogre: hp 4
1051 Clear it in 4/@.&a../.O..../....../.&..../archer: hp 2/ogre: hp 5, aims at you
858 Clear it in 2/...z&/...../...B./....@/you: axe/zombie: hp 2/boar: hp 3
1466 Clear it in 5/..s.../....../..@..a/_...&./you: swap/snake-mage: hp 3/archer: hp 4, aims left
876 Clear it in 2/. . . . ./. @ . . ./. a , . ./. B . . &/you: rapier, on oil/archer: hp 4, on oil/boar: hp 2, aims up
945 Clear it in 3/..@../...K&/..O../.&.../knight: hp 2, faces left, aims at you/ogre: hp 2
938 Clear it in 3/. @ . ./. z , ,/. z , ./. . . ./zombie at 2 2: hp 4, on oil/zombie at 2 3: hp 5
1078 Clear it in 4/...b/...@/B.../..^b/bloat at 4 1: hp 2, aims down/boar: hp 5/bloat at 4 4: hp 2
928 Clear it in 2/..@.~~/.....~/O.b..~/....../ogre: hp 4/bloat: hp 2
968 Clear it in 2/...._/...../._.../K.@../.b.../you: spear/knight: hp 5, faces right/bloat: hp 2
1198 Clear it in 4/..s../..s../...../...@./you: axe/snake-mage at 3 1: hp 2/snake-mage at 3 2: hp 4
755 Clear it in 2/..._@/...../&..bb/...../...../you: spear/bloat at 4 3: hp 2/bloat at 5 3: hp 2
1388 Clear it in 4/.....z/...^../..@.s./..B.^./you: hammer/zombie: hp 4/snake-mage: hp 4/boar: hp 4, aims up
1252 Clear it in 3/b.@~~/..~~~/....B/...../bloat: hp 2/boar: hp 4
968 Clear it in 2/. . . b a/. . @ . ./. . . . ./, , , . ./bloat: hp 2/archer: hp 3
858 Clear it in 2/. . , , . @/. . b , b ./. . . . . ./. . . . . ./you: rapier/bloat at 3 2: hp 2, on oil/bloat at 5 2: hp 2
765 Clear it in 2/...../...../...../.KO@./..&../knight: hp 2, faces right/ogre: hp 3, aims right
919 Clear it in 2/~~~../~~.../.~&../..b../.O.@./you: axe/bloat: hp 2/ogre: hp 3
1398 Clear it in 4/._...B/..b_../.@.a../..z.../you: spear, swap/boar: hp 4/bloat: hp 2/archer: hp 3, aims left/zombie: hp 2
1460 Clear it in 3/. . . K ./. b . . ./. @ . . ./. . . & ./. , , , ,/knight: hp 5, faces left/bloat: hp 2, aims up
941 Clear it in 3/z..../...../...../@...B/...../zombie: hp 2/boar: hp 5, aims left
996 Clear it in 2/~~~../~~@O./.~.bs/ogre: hp 2, aims left/bloat: hp 2/snake-mage: hp 5
1331 Clear it in 4/.l..../....../.a.@../....../you: hook/lancer: hp 5/archer: hp 2, aims right
924 Clear it in 3/.B.../.@.O./...../.B._./you: hammer/boar at 2 1: hp 2, aims down/ogre: hp 3/boar at 2 4: hp 3, aims up
1619 Clear it in 4/.....&/B..a.~/@....~/....../you: axe/boar: hp 3, aims down/archer: hp 3
1014 Clear it in 3/...../.z.@./..&z./...../...../you: rapier, horn/zombie at 2 2: hp 4/zombie at 4 3: hp 4
961 Clear it in 2/..../.a.s/..../...@/you: horn/archer: hp 4/snake-mage: hp 2
1046 Clear it in 3/@...b/...../..a&./..~~~/you: rapier/bloat: hp 2/archer: hp 2
1012 Clear it in 4/...../...../aO._B/..@_./archer: hp 2/ogre: hp 4, aims at you/boar: hp 2
879 Clear it in 2/@.b_/.B.&/..../..../you: hammer/bloat: hp 2/boar: hp 4
762 Clear it in 2/& @ s K ./. . . . ./. . . , &/. . . , ,/. . . , ./snake-mage: hp 3/knight: hp 2, faces left
998 Clear it in 2/a~&../~..../~@.../B..../archer: hp 3, on water/boar: hp 2, on water
"""
