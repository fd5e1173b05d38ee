// @ts-check
// The heroes and their moves, a letter a pixel.

import { CREATURES } from "../../../pixels/creatures.js";

export const HEROES = {
  guard: CREATURES.you,
  dancer: `
    .....ffff.......
    ...ffffffS.....w
    ..fffsssff.....w
    .ff.skssks....w.
    .f..sssssS....w.
    .....SssS....w..
    ..s.nnnnnN.yl...
    ..ssnwnnnNssy...
    .....nnnN..y....
    .....yyyY.......
    ...nnnnnnnN.....
    ..nwnnwnnwNN....
    .....s..sss.....
    .....s....rr....
    ....rr..........`,
  trickster: `
    .y........y.....
    .pp......cc...w.
    ..ppp..ccc...wwl
    ...pppcccu....l.
    ....yyyyyY....b.
    ....kwkkwk....b.
    ....sssssS....b.
    .....sRRS.....b.
    ...wwwwwwww...b.
    ..ppppccccuu.ss.
    .sp.ppcccu.uu.b.
    .s..ccpppP....b.
    ....cc..pP....b.
    ..y.cc..pP.y..b.
    ...ccc..ppP.....`,
  sapper: `
    ................
    .....yyyy.......
    ....yywwyY..lllg
    ...yyyyyyYY.lwlg
    ....cckcck..lllg
    ....sssssS...b..
    .gg.wwsswW...b..
    gPPgwwwwwW...b..
    gPPffwwwWff..b..
    .gsffbwWbffsss..
    ..s.bbbbbB...b..
    ....byybbB......
    ....bbbbBB......
    ....gg..gg......
    ...BBB..BBB.....`,
};

export const SIGNATURES = {
  shove: `
    ....s.s.......
    ..s.s.s....y..
    ..s.s.s....yy.
    ..sssss.yyyyyy
    s.sssss.YYYyyy
    ssssssS....yY.
    .sssssS....Y..
    ..sssS........
    ..uuuU........
    ..uuuU........`,
  vault: `
    ....yyyyy.....
    ..yyY...yyy...
    .yY.......yY..
    .y.........y..
    yY.......yyyyY
    y....nnN..yyY.
    y...nknkN..Y..
    y...nnnnN.....
    ....nnnnN.....
    ....nN.nN.....`,
  swap: `
    ...cccccc..c.
    ..cu....cccc.
    .cu......ccc.
    ........cccc.
    .uu.......nn.
    uwuU.....nwnN
    uuuU.....nnnN
    .UU.......NN.
    .ffff........
    .fff......fS.
    .ffff....fS..
    .f..ffffff...`,
  mine: `
    ......y.y......
    .......f.......
    ......rrr......
    ..l...rrR...l..
    ...lllllllgg...
    ..lwwlllllggg..
    .llllllllllggg.
    yykkyykkyykkyyk
    .gggggggggggg..`,
};
