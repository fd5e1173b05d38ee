// @ts-check
// What is chosen before a run and between its levels, a letter a pixel.

export const DIFFICULTIES = {
  easy: `
    .......nnn.
    .nnn..nnnnN
    nnnnn.nnnN.
    .nnnNnNNN..
    ...NNn.....
    .....n.....
    .....n.....
    ...bbbbB...
    ..bbbbbBB..`,
  normal: `
    ..f.
    .ff.
    .fyf
    fyyf
    fywf
    .ff.
    lllg
    .bB.
    .bB.
    .bB.
    .bB.`,
  hard: `
    ..wwwwwW..
    .wwwwwwwW.
    wwwwwwwwWW
    wkkkwwkkkW
    wkkkwwkkkW
    wwwwkkwwWW
    .WwwwwwwW.
    ..wkwkwW..
    ..wwwwwW..`,
  expert: `
    .f...ff....f.
    .ff.ffyf..ff.
    ffyffyyyffyff
    fyywwwwwWyyf.
    .fwwwwwwwWf..
    .wwwwwwwwWW..
    .wkrkwwkrkW..
    .wkkkwwkkkW..
    .wwwwkkwwWW..
    ..WwwwwwwW...
    ...wkwkwW....
    ...wwwwwW....`,
};

export const OATHS = {
  frail: `
    ..rrr....rrr..
    .rwwrr..rrrrR.
    rwwrrr.rrrrrRR
    rwrrr..rrrrrRR
    rrrrrr..rrrrRR
    .rrrrrr..rrRR.
    ..rrrr..rrRR..
    ...rr..rrRR...
    ....rr.rRR....
    .....r.RR.....`,
  outnumbered: `
    .....nnnN.....
    ....nnnnnN....
    ....nrnnrN....
    ....nnnnnN....
    .....nkkN.....
    .nnnN....nnnN.
    nnnnnN..nnnnnN
    nrnnrN..nrnnrN
    nnnnnN..nnnnnN
    .nkkN....nkkN.`,
  restless: `
    .r....r....r.
    ..r...r...r..
    ....wwwww....
    ..wwwrrrwww..
    .wrwrrkrrwrw.
    wwwwrkkkrwwww
    .WrwrrkrrwrW.
    ..WWwrrrwWW..
    ....WWWWW....`,
  merciless: `
    y...........
    bwwww..ww...
    bwwwwwrwwwww
    bwwwwrrwwwW.
    bwwwrrwwwW..
    bwwrrwwwwWW.
    bWWr..WWWWWW
    b...........
    b...........
    b...........
    b...........
    b...........`,
  hasty: `
    gggggggggggggg
    lllgllllgllllg
    .lg..llg...lg.
    .l...lg.....g.
    .....l........
    ..........wl..
    .wl.......lg..
    .lg..wll......
    .....llgg.....
    .....lggg.....`,
  rusty: `
    ..........lf
    .........lff
    ........bfl.
    ............
    ......f.b...
    .....lfl....
    ..Y.fll...f.
    ..YYlf......
    ...YY....b..
    ..BBYY......
    .BB..Y......
    BB..........`,
  fasting: `
    ....l...l....
    .....l...l...
    ....l...l....
    .............
    bbbbbbbbbbbbB
    bkkkkkkkkkkkB
    .bbbbbbbbbbB.
    .bWbbbbbbbBB.
    ..bbbbbbbBB..
    ....bbbBB....
    ...BBBBBBB...`,
  blinkered: `
    ...ssssss.....
    ..ssssssss....
    .ssssssssSS...
    .PPPPPPPPPP.PP
    .PpppppppPPPP.
    .PPPPPPPPPP.P.
    .ssssSsssSS..P
    ..sssssssS....
    ..sskkkksS....
    ...ssssSS.....`,
  barbed: `
    ......w......
    ..w...l...w..
    ...l.lll.l...
    ....lllgg....
    ...lwlllgg...
    wllllrrlggllw
    ...llrRggg...
    ....lgggg....
    ...l.ggg.l...
    ..w...l...w..
    ......w......`,
};

export const STAIRS = {
  rest: `
    ......f......
    .....ff...y..
    ..y..fff.....
    ....ffyff....
    ...ffyyff....
    ...fyywyff...
    ...fywwyyf...
    ...ffywyff...
    .bb.ffff..bB.
    .BbbbbbbbbBB.
    ...bbBBbbB...
    bbbBB...BBbbB`,
  shop: `
    .rrwwrrwwrrwwr.
    rrrwwrrwwrrwwrr
    rrrwwrrwwrrwwrr
    .R..W.R..W.R..R
    .b...........b.
    .b..c....yy..b.
    .b.ccu..yyyY.b.
    .b.cuu..yYYY.b.
    bbbbbbbbbbbbbbB
    .bBbbbBbbbBbbB.
    .BBBBBBBBBBBBB.`,
  vault: `
    ..bbbbbbbbbB..
    .bybbbbbbbyBB.
    .bykkkkkkkyBB.
    ..kkyywykkkk..
    .kyywyyyycyyk.
    yyyyyyyyyyyYYY
    bbybbbwwbbbyBB
    bbybbbwkbbbyBB
    bbybbbbbbbbyBB
    BBYBBBBBBBBYBB`,
  lair: `
    .......g........
    ......glg.......
    .....gllgg..g...
    ....gllgggg.gg..
    ...glgkkkkgggg..
    ...ggkwkkwkggg..
    ..glgkkkkkkkgg..
    ..ggkrrkkrrkggg.
    .glgkkkkkkkkkgg.
    .ggkkkkkkkkkkggg
    glgkwkkkkkkwkggg`,
};
