// Rogue's items and doors, a letter a pixel. `t` and `T` take the colour of each one.

export const THINGS = {
  treasure: `
    ......yy....
    .....ywyY...
    .....yyYY.w.
    ...yyYYYyy..
    ..ywyYyywyY.
    ..yyYYyyyYY.
    .yYYyywYYYyy
    ywyYyyyYywyY
    .YYYYYYYYYY.`,
  apple: `
    .....B.nn.
    .....BnN..
    ..rrrBrr..
    .rwrrrrrR.
    .rwrrrrrR.
    .rrrrrrrR.
    .rrrrrrRR.
    ..rrrrRR..
    ...RR.RR..`,
  loaf: `
    ...oooooo...
    .ooosoosooO.
    ooosoosoosoO
    oosoosoosoOO
    ooooooooooOO
    OOooooooOOOb
    .bOOOOOOObb.`,
  ham: `
    ......SSSb..
    ....SSssSSb.
    ...SSsSSSSbb
    ...SSSSSSSbb
    ...bSSSSSbbB
    ...bbSSbbbB.
    ...wbbbbBB..
    .wwl........
    wwl.........
    .wl.........`,
  elixir: `
    ...bbbb...
    ...bBBB...
    ...lccl...
    ...lccl...
    ..lccccl..
    .lwttttTl.
    ltwtttttTl
    ltttttwtTl
    lttttttTTl
    .lTTTTTTl.
    ..llllll..`,
  scroll: `
    ..wwwwwwwwW.
    .WWwwwwwwwWW
    .WWwggggwW..
    ...wwwwwwW..
    ...wgggggW..
    ...wwwwwwW..
    ...wgggttW..
    ...wwwwtTW..
    .wwwwwwtWT..
    WWWWWWWWW...`,
  dagger: `
    .......ww
    ......wwl
    .....wwl.
    ..y.wwl..
    ...ywl...
    ...by....
    ..bB.y...
    .yB......`,
  sword: `
    ..........tt
    .........ttT
    ........ttT.
    .......ttT..
    ......ttT...
    ..y..ttT....
    ..yyttT.....
    ...yyT......
    ...byy......
    ..bB.yy.....
    yyB.........
    yY..........`,
  club: `
    .......bbb.
    ......bblbB
    .....bbbbbB
    .....blbbB.
    ....bbbBB..
    ...bbBB....
    ..bbB......
    .bbB.......
    SSB........
    SS.........`,
  spear: `
    ..........www
    .........wwwl
    .........wwl.
    ........rbl..
    .......bBr...
    ......bB.....
    .....bB......
    ....bB.......
    ...bB........
    ..bB.........
    .bB..........
    bB...........`,
  axe: `
    ....www...b.
    ...wwll..bB.
    ...wlllgbB..
    ...wllgbBg..
    ......bBgll.
    .....bB.llw.
    ....bB..ww..
    ...bB.......
    ..bB........
    .bB.........
    bB..........`,
  key: `
    .tttt........
    twttTT.......
    tt..tttttttt.
    tt..tTTTtTtT.
    tttTTT..t.tT.
    .TTTT...T.TT.`,
  door: `
    ....gggggg....
    ..ggttttttgg..
    .gttTttTttTtg.
    gtttTttTttTttg
    gtttTttTttTttg
    gkkkkkkkkkkkkg
    gtttTttTttTttg
    gtttTyyyytTttg
    gtttTykkytTttg
    gtttTyykytTttg
    gtttTyyyytTttg
    gkkkkkkkkkkkkg
    gtttTttTttTttg
    gtttTttTttTttg`,
  unknown: `
    .wwww.
    ww..ww
    ...ww.
    ..ww..
    ......
    ..ww..`,
};
