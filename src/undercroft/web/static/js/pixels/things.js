// The things of more than one game, a letter a pixel. `t` and `T` take the colour of each one.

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
