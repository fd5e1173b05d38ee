// @ts-check
// The boons of rules 2 for footwork, defence and a hero's own move, a letter a pixel.

export const MOVE_BOONS = {
  "parting-cut": `
    ........r....r
    .......rw...rw
    ......rw...rw.
    .....rw...rw..
    ....rw...rw...
    ....r....r....
    ...c..........
    ..cc..........
    .cccccccccc...
    ..cuuuuuuuu...
    ...u..........`,
  elbows: `
    ......ssS.....
    .....sssSS....
    ......ssS.....
    ......ssS.....
    ......ssS.....
    uuU...ssS.....
    uuUssssssS..y.
    uuUssssssS.yy.
    uuUSSSSSSSyfyy
    ...........yy.
    .........y...y`,
  fleet: `
    ww.............
    .www...........
    .cwwww.bbbB....
    ..cwwwwbbbB....
    wwwwwwcbbyB....
    .ccwwccbbbB....
    ...cccbbbbB....
    .......bbbbbbb.
    .......bbbbbbbB
    .......BBBBBBBB`,
  embers: `
    ............f..
    ...........ff..
    ...........fff.
    ......f...ffyf.
    ......ff..fyyff
    .f...ffyf.fywyf
    ffy..fyyf.fywyf
    fyf..fywf.ffyff
    RRR..RRRR..RRR.`,
  trip: `
    ......B.......
    ......yY......
    .....yyyY.....
    .....ywyY.....
    ....yywyYY....
    ...yyyWyyYY...
    B.yyy.ww.yYY.B
    yyyY..yY..YYYY
    .YY...yY...YY.
    ......B.......`,
  virtuoso: `
    ....yyyyyyyyy
    ....ywwwyyyyY
    ....yY.....yY
    ....yY.....yY
    ....yY.....yY
    ....yY.....yY
    ....yY.....yY
    .yyyyY..yyyyY
    ywyyyY.ywyyyY
    yyyyY..yyyyY.
    .YYY....YYY..`,
  "heavy-hand": `
    ..ll.ll.ll..
    .lwglwglwgll
    .llgllgllglg
    .llgllgllglg
    .gggggggllgg
    lwllllgllllg
    llllllgllllg
    .ggggglllgg.
    ...lllllgg..
    ...yyyyyYY..
    ...bbbbbBB..
    ...bbbbbBB..`,
  brace: `
    ........llg..
    ........lwlg.
    ........lllg.
    .......bllyg.
    ......bBllyg.
    .....bB.lllg.
    ....bB..lllg.
    ...bB...lllg.
    ..bB....lllg.
    .bB.....llg..
    NNNNNNNNNNNNN`,
  roar: `
    ..ff.ff......c.
    .ffffffff.....c
    ffyyyyyff..c..c
    fyykyykyyf..c.c
    fyyyyyyyyf..c.c
    ffyyBByyff..c.c
    fyywkkwyyf..c.c
    ffykRRkyff.c..c
    .ffwkkwff.....c
    ..ffyyff.....c.
    ...f..f........`,
  bulwark: `
    ll..lll..lg
    ll..lll..lg
    lllllllllgg
    .gggggggg..
    ..llllllg..
    ..llkklgg..
    ..llkklgg..
    ..lgllllg..
    ..llllglg..
    ..llBBllg..
    .lllBBllgg.
    llllBBlllgg`,
  trophy: `
    ..yyyyyyyyY..
    yyywyyyyyYYYY
    y.ywyyyyyYY.Y
    y.ywyyyyyYY.Y
    .yyyyyyyyYYY.
    ...yyyyyYY...
    .....yyY.....
    ......y......
    ......y......
    .....yyY.....
    ...bbbbbbB...
    ...bbyybbB...`,
  "high-kick": `
    ..........y.y
    .........rr.y
    ........rrR..
    ..ss...ssR..y
    ..sS..ssS....
    ..nnnssS.....
    ...nnnN......
    ....nnN......
    .....sS......
    .....sS......
    .....sS......
    .....rrR.....`,
  dazzle: `
    .....w.......y.
    .....w......yyy
    ....wwy......y.
    ....wwy........
    ..wwwwyyy......
    wwwwwwyyyyY....
    ..yyyyyYY......
    ....yyY........
    ....yyY....c...
    .....Y....cwc..
    .....Y.....c...`,
  pirouette: `
    .....s.s.....
    ....s...s....
    ....s.s.s....
    .....sss.....
    ......p......
    .....ppP.....
    ..ppppppppP..
    pwpwpwppPpPPP
    .p.p.psp.P.P.
    ......s......
    .c....s....c.
    ..cc..r..cc..`,
  backstab: `
    ....yyY...
    ....bbB...
    ....bbB...
    ....bbB...
    .ppppppPPP
    .p..wlg..P
    ....wlg...
    ....wlg...
    ....wlg...
    ....rlg...
    ....rrR...
    .....r....
    ..........
    .....r....`,
  vertigo: `
    ...pppppp...
    .ppp....ppP.
    .p........pP
    pp..cccc...P
    p..cc..cc..P
    p..c....c..P
    p..c.ww.c..P
    p..c..ccc.pP
    pp.cc....pP.
    .p..ccpppP..
    .pp.........`,
  decoy: `
    ......bbB......
    ....bbbbbBB....
    ......WWW......
    ......kWk......
    ......WWW......
    y.rrrrrrrrrRR.y
    yyrrrrrwrrrRRyy
    y....rwkwR....y
    .....rrwrR.....
    .....y.b.y.....
    .......b.......
    .......b.......
    .......b.......`,
  powder: `
    .........y.f
    ........W.y.
    ...BBBBWB...
    ..bbbbbbbB..
    .lllllllggg.
    .bbBbbbBbBB.
    .bbBrrrBbBB.
    .bbBryrBbBB.
    .bbBrrrBbBB.
    .lllllllggg.
    ..bbbbbbbB..
    ...BBBBBB...`,
  tripwire: `
    bB...........bB
    bB.....y.....bB
    bB....y.y....bB
    wwwwwwwwwwwwwww
    bB...........bB
    bB...........bB
    bB...........bB
    NNN.........NNN`,
  "booby-trap": `
    w.............w
    lww.........wwg
    lg...........lg
    lgww.......wwlg
    .lg.........lg.
    .lgww.....wwlg.
    ..lg..rrr..lg..
    ...llgrrRllg...
    gggggggygggggg.`,
};
