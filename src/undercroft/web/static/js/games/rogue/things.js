// The items that only Rogue has, a letter a pixel. `t` and `T` take the colour of each one.

export const ITEMS = {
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
};
