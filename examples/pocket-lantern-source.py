#!/usr/bin/env python3
"""Writes the pictures, fonts and sounds of the pocket-lantern mod beside this file.

Needs Pillow, fontTools and oggenc. Edit a sprite or a glyph below, and run it again.
"""

import math
import random
import re
import struct
import subprocess
import unicodedata
import wave
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageDraw

MOD = Path(__file__).resolve().parent / "pocket-lantern"

# ---- Pictures: a character to a pixel. A dot is clear, and the dark outline is added for you.

PALETTE = {
    ".": "000000",
    "k": "1a1226", "n": "2a2148", "v": "453672", "u": "6d549c", "l": "a58cc4",  # ink to lilac
    "b": "2c4a8c", "B": "4a80c8", "c": "9adcf0",  # blues
    "d": "7a2444", "r": "d4455a", "p": "f29a9a",  # reds
    "M": "55342e", "m": "94603e", "t": "d8b48a",  # browns
    "o": "ec8a3c", "y": "ffd25e", "w": "fff4dc",  # flame
    "G": "22504c", "g": "4a9450", "h": "aee068",  # greens
}
INK = {letter: index for index, letter in enumerate(PALETTE)}

FIGURES = {
    "warden": """
        ..................................mmmmm
        ............BBBBBBB..............mmtttmm
        .........BBBBBBBBBBBBB..........mmM...Mmm
        .......BBBBBBBBBBBBccBBB........mM.....Mm
        .....bBBBBBBBBBBBBBBBccBB......mmM......m
        ....bbBBBBBBBBBBBBBBBBBcBB.....mt.......y
        ...bbbbBBBBBBBBBBBBBBBBBBBB....mt......MMM
        ..bbbbbbBBBBBBBBBccccccBBBB....mt.....MmmmM
        ..bbb.bbBBBBBBBcckkkkkkccBBB...mt...MMmmmmmMM
        .bbb..bbBBBBBBckkkkkkkkkkcBB...mt....MyyyyyM
        .bb...bbBBBBBckkkkkkkkkkkkcB...mt....MyywyyM
        yy...bbbBBBBBkkkkkkkkkkkkkkBB..mt....MywwyyM
        yo...bbbBBBBckkkkyykkkkyykkcB..mt....MywwwyM
        .....bbbBBBBckkkkwykkkkwykkcB..mt....MywwwyM
        .....bbbBBBBckkkkyykkkkyykkcB..mt....MoywyoM
        .....bbbBBBBckkkkyykkkkyykkcB..mt....MoooooM
        .....bbbbBBBckkddkkkkkkkkddcB..mt...MMmmmmmMM
        ......bbbBBBBckkkkkkkkkkkkcB...mt......MMM
        ......bbbbBBBBckkkkkkkkkkcBB...mt
        .......bbbbbBBBcckkkkkkccBB....mt
        rr......ddrrrrrrrrrrrrrrrrrr...mt
        rrrr..rrddrrrrrrrrrrrrppprrrr..mt
        .rrrrrrrdddrrrrrrrrrrrrrrrrrr..mt
        ..rrrrrddddddrrrrrrrrrrrrddd...mt
        .rrdddd.drrddddddddddddddd.....mt
        .......drrrbbbbbbbbyybbbbBB....mt
        .....ddrrrbBBBBBBBbyobBBBBBBc.pppp
        ...rrrrrrbbBBBBBBBbttbBBBBBBctpppp
        ....rrrdbbBBBBBBBBbttbbBBBBBctpttt
        ....rd..bbBBBBBBBbtttwbbBBBBctpppp
        .......bbbBBBBBBBbttttwbbbbBc..mt
        .......bbBBBbBBBBbttttwbBbbbc..mt
        .......bbBBBbBBBBbMMyyMMBB.....mt
        ......bbbBBBbBBBbMMMyoMMBBc....mt
        ......bbBBBbbBBBbmtttttwbBc....mt
        ......bbBBBbBBBBbmtttttwbBc....mt
        .....bbbBBBbBBBBbmtttttwbBBc...mt
        .....bbBBBbbBBBBbmtttttwbBBc...mt
        ....bbbBBBbbBBBbmtttttttwbBc...mt
        ...bbbBBBBbBBBBbmtttttttwbBBc..mt
        ..bbbbBBBbbBBBBbmtttttttwbBBc..mt
        .oobbBBBBbbBBBBbrrrrrrrrrbByy..mt
        ..ooyyyBbbBByyyydddddddddyyy...mt
        .....oyyyyyyyy.nn...nnnn.......mt
        ...........MMmmm....MMmmm......mt
        ...........MMmmm....MMmmm......mt
        ...........MMmmmtt..MMmmmtt....mt
        ...........MMMmmmm..MMMmmmm....mM
    """,
    "poacher": """
        ...rr
        ...rpr
        ....rpr....ggg
        .....rrr.ggghgg..........m
        ......rrggggghgg.........wmm
        .......GGggggghgg........w.mm
        ......GGGgggggghgg.......w..mm
        ......MMMMMMMMyyMM.......w...mt
        ...GGGGGgggggggggggghh...w...mt
        .....GGGGGGGGGGGGGGG.....w....mt
        ......moooooopoooopo.....w....mt
        .....mmoooopppppppp......w....mt
        .....mmoooppkkpppkk......w....mt
        .....mmoptppwkpppwk......w....mt
        ..w.wmmoptppkkpppkkp.....w....mt
        ..wwwmooopprrpppppp......w....mt
        ..rwr.mo.ppppppddpp......w....mt
        ...m.moo..pppppppp.......w....mt
        ...MmMmoGGggggggg........w...ppp..c
        ...MmmMGggggggyggggggggttwtttpppttcc
        ...MmmGGgggggggppttttttmmwmmmppp..c
        ....MGGgggggGttppGGGGGG..w....mt
        ....GGggggGGttmmmm.......w....mt
        ....GGgggGmmmmmmmt.......w....mt
        ...GGggggGmmmmmmmt.......w....mt
        ...GGgggGMMMMMyyMM.......w....mt
        ..GGggggGmmmmmmmmt.......w....mt
        ..GGgggGmmmmmmmmmmt......w...mt
        .GGGgGGGmmmmMmmmmmt......w...mt
        .G.GG.G.MMMMMMMMMMM......w..mm
        .........vuu...vuu.......w.mm
        .........vuu...vuu.......wmm
        ........tttt...tttt......m
        ........Mmmm...Mmmm
        ........Mmmmmm.Mmmmmm
        ........MMmmmm.MMmmmm
    """,
    "barrow_hound": """
        ......w..w.........w..w
        ......w.wt.........wt.w
        ...w..wwt...........wwt..w
        ...wt.wt.............wt.wt
        ....wwwt.............wwwt
        ......wwt...........wwt
        .......wt..........wwt.u.....................ll
        .......wwt.wwwwww.wwt.uuu....................lll
        ........wwwwwwwwwwww.uupu.....................llu
        .......wwwwwwwwwwwwwwuppu.....................lluu
        ......wwwwwwwwwwwwwwwtpuu.l...................luuu
        ......wwwwwwwwwwwwwwwttuull..l...............lluuu
        .....wkkwwwwwwwwkkkwwwtuulllll..l............luuuv
        .....wkkkkwwwwkkkkkkwwttuullllull..l........lluuuv
        .....wkcckwwwwkkccckwwttuuulluuulllll.l....lluuuv
        ....wwkcwkwwwwkkcwckwwttuuuuuuuuuulllllllllluuuvv
        ..wwwwwkkwwwwwwkkkkwwwttuuuuuuuuuuuuuuuulluuuvvv
        .wwwwwwwwwwwwwwwwwwwwtttuuuuuuuuuuuuuuuuuuuuvv
        kkkwwwwwwwwwwwwwwwwwttttuuuuunwnnwnnwnuuuuuuv
        kkkwwwwwwwwwwwwwwwwttttvuuuunwnnwnnwnnuuuuuuuv
        wkwwwwwwwwwwwwwwkktttttvuuuunwncwncwnnuulluuuv
        twwwwwwwwwwwtkkkkttttvvluuuunwncwncwnuuluuuuuv
        .tttttttttkkkkddkwttvvlluuuuuntnntnntuuluuuuuv
        ..wkwkkwkkwddddkwttvvllluuuuuunnnnnnuuvuuuuuuv
        ..w.ddrwrrddddwwttvllllluuuuuuuuuuuuuuvuuuuuuv
        ....drrprrwdwwwtt.lllllluuuuuvuuuuuuuvvuuuuuvv
        ....wrrprwwwwttt.vvllllluuuuuvvvvvvvvvvvuuuuvv
        .....rrrrttttt...vvvlllluuuuvvvvvvvvvvnvuuuuv
        ......rr.........vvvvlvluuuuv.....nvvvnnvuuuuv
        .................vvvvn.luuuv......nvvvn..vuuuuv
        .................vvvn..luuuv.......nvvvn..vuuuv
        ................vvvvn..luuuv.......nvvvn...luuv
        ................vvvn...luuv........vvvn....luuv
        ................vvvn...luuv........vvvn....luuv
        ..............vvvvvn.llluuv......vvvvvn..llluuv
        ..............lvlvvn.wlwuuv......lvlvvn..wlwuuv
    """,
    "gloomcap": """
        .......................rrr
        ....................rrrrrdd
        ................rrrrrrrrdd
        .............rrrppprrrrrdd.........h
        ..h........rrppprrrrrrrrrdd
        .........rrpprrrrwwwwrrrrrdd
        ........rpprrrrrwwwwwwrrrrrdd
        .......rprrrrrrrwwwwwtrrrrrrdd
        ......rprrrrrrrrrwwttrrrrrrrrdd
        .....rprrwwwrrrrrrrrrrrrrwwwrrdd
        ....rrrrwwwwwrrrrrrrrrrrwwwwtrrdd
        ...rrrrrwwwwtrrrrrrrrrrrwwwttrrddd
        ...rrrrrrwttrrrrrrrrrrrrrtttrrrddd
        ..wwrrrrrrrrrrrrwwwrrrrrrrrrrrrdddd
        .rwwwrrrrrrrrrrwwwwtrrrrrrrrrrdddttd
        .rwwtrrrrrrrrrrrwttrrrrrrrrrdddddttd
        rrrrrrrrrrrrrrrrrrrrrrrrrdddddddddddd
        rrrrrrrrddddddddddddddddddddddddddddd
        .dddddnnMnnMnnMnnMnnnMnnMnnMnnnddddd
        ...ddnnMnnMmmmmmmmmmmmmmmmMnnMnndd
        ..........ttttttttttttttttm
        ..........wkkkwwwwwwkkkwttm
        ..........wwkkkkwwkkkkwwttm......h
        .h........wwkhhkwwkhhkwwttm
        .........wwwkwhkwwkwhkwwtttm
        ....ww...wwwwkkwwwwkkwwwtttm
        ....wwt..wppwwwwwwwwwwpptttm
        .....wwttwwwwwwkkkkwwwwwtttmtt
        ......wwtwwwwwkwkkwkwwwwtttmttt
        .........wwwwwkkddkkwwwwtttm.ttm
        .........wwwwwwwwwwwwwwwtttm.ttm
        .........wwwwwwwwwwwwwwttttm..m
        ........wwwwwwwwwwwwwwwttttmm
        ........wwwwwwwwwwwwwwtttttmm
        ........twwwwwwwwwwwttttttmmm
        .........ttwwwtttttttttttmmm
        ........wwwwwtm.....wwwtttm
        .......wwwwwttm....wwwwttmm
    """,
    "burr_sprite": """
        ..........p..p..p
        .......p..p.pp.pp..p.........h
        .......pp.prprprp.pp......h.ggg.h
        ........prrrrrrrrrp........ghhgg
        .........rrddddddr.......hgghpggGh
        ....h....hgggggggg...g.....gggGG
        ....hh.hhhhhgggggggggg....h.GGG.h
        .....hhhhhgggggggggggG.......m
        .h...hhhggggggggggggggG.g...mm
        .hhhhhgttttttttttgggggGgg...mm
        ..hhhgtttttttttttttggggG...mm
        ...hgtkktttttttkkttggggG..mm
        ...hgttkkktttkkkttttgggGGmm
        hhhhgtkwyktttkwykttmgggGmm
        .hhggtkyyktttkyykttmgggGGGgg
        ...ggttkktttttkktttmgggGGGg
        ...ggppttttmtttttppmggGGG
        .mmggttkttttttttkttmggGGG
        mm.gggttkwkwwkwkttmgggGGGGg
        mm.ggggttkkrrkkttmgggGGGG
        ..gggggggttttttmmgggGGGG
        .gg..gggggggggggggGGGGGGG
        ......GgggggggggGGGGGG..GG
        .....GG.GGGGGGGGGGGG.GG
        .........mm..G..mm
        .........mm.....mm
        .......tmmm...tmmm
    """,
}

# Each card is the colours of its sky and its rays, and a subject for the middle.
CARDS = {
    "strike": ("d", "r", """
        ...................y......y
        ..............tt....y....y
        ............ttmmt
        ...........ttmmmmt.....y
        ..........ttmmmmmmt...ywy
        .........ttmmMmmmmmyyywwwyyy
        ........ttmmmmmmmmM..ywwwy
        .......ttmmmmmmMmM...ywywy
        .......tmmmmmmmmM...yy...yy
        ......tmmmmmmmMM
        .....tmmmmMMMM
        ....tmmmMM..........y....y
        ...wwmMM...........y......y
        ..wwwt
        .wwwt
        tmmt
        mmM
    """),
    "defend": ("b", "B", """
        .......www
        wwwwwwwwcllllllll
        wccccccccBBBBBBBl
        wcccccccyBBBBBBBl
        wccwcccyyBBBBBBBl
        wcwccccyyyBBBBBBl
        wcccccyyyyoBBBBBl
        wccccyyywyooBBBBl
        wccccyywwwyoBBBBl
        .wcccyywwwyoBBBl
        .wccccyywyoBBBBl
        ..wccccoooBBBBl
        ...wcccccBBBBl
        ....wwcccBBll
        ......wwcll
        ........l
    """),
    "poison_dagger": ("G", "g", """
        ........yy
        ........yo
        ........yo
        yy......yowwwwwwwwwwwhhhh
        ywmMmMmMyowwwwwwwwwhhhhhhhh
        yomMmMmMyollllllllhhhhhhhhhhh
        oo......yolllllllhhgghhhggg
        ........yo........hg..hg
        ........yo........hg..hg
        ........oo........hg
        .......................h
        ......................hhg
        ..................h..hwhhg
        .....................hhhhg
        ......................ggg
    """),
    "expose": ("n", "v", """
        ..........................yy
        ...mmm................yyyyyy
        ..m...m...........yyyyuyyyyuy
        ...MMM.........yyyyyyyuuyyuuy
        .MMmmmMM....yyyyyyyyyuuuuuuuy
        MMmmmmmMM.wwyyyyyyyyuwwuuwwuy
        .MyyyyyM.wwwwwyyyyyyuwkuuwkuy
        .MyywyyM.wwwwwwwyyyyuwwuuwwuy
        .MywwwyM.wwwwwwwyyuyuuuuuuuuy
        .MywwwyM.wwwwwyyyyyuuuukkuuuy
        .MoywyoM..wwyyyyyyyyuuukkuuvy
        MMmmmmmMM...yyyyyyyyuuuuuuvvy
        ...MMM.........yyyyyuyuvyvyvy
        ..................yyyyyyyyyyy
        ......................yyyyyy
    """),
    "bandage": ("G", "g", """
        ...rrrr.....rrrr......w
        ..rppprr...rrrrrr....www
        .rpwprrrr.rrrrwwwd....w
        rrpprrrrrrrrwwwwwtd
        rrprrrrrrrwwwwwwttd
        rrrrrrrrwwtwwwttrdd
        rrrrrrwwwwwwttrrrdd
        .rrrwwwtwwttrrrrdd
        ..wwwwwwttrrrrrdd
        .wwwwwttrrrrrrdd
        wwt.ttrrrrrrrdd
        wt...rrrrrrrdd....w
        .......rrrdd.....www
        ........rdd.......w
        .........d
    """),
    "inner_focus": ("M", "m", """
        ........y
        .......yy
        .......yyo
        y.....yywyo.....y
        ......ywwyo
        .......ywo
        ........M
        ....wwwwwwwwt
        ....wwwwwwwwt
        ....wwwwwwwtt
        ....kwkwwkwkt
        ....wkwwwwktt
        ....pwwwwwwpt
        ....wwwkkwwtt
        ....wwwwwwwtt..yy
        .yyyyyyyyyyyyyyo.o
        ..ooooooooooooo.o
    """),
    "pinning_shot": ("b", "B", """
        .....................wwwww
        ....................wwrrrwt
        ...................wwrrrrrtm
        ...................wrrwwwrrm
        rrrr..............wwrwwwwwrtm
        .rpprr............wrrwyyywrdm
        ..rrrrr...........wrwwyyowtdm
        wttttttttttttttttttttMMyowtdm
        ..ddddd...........wrwwyootrdm
        .drrdd............wrrwwwttrdm
        dddd..............wwrrwttrdtm
        ...................wrrrrrddm
        ....................wtdddtm
        .....................ttttm
        .....................mM.mM
        ....................mM...mM
    """),
}

# Side by side, under their names.
ICONS = """
    poison         vulnerable     feeble         strength       block
    ......hh...... ooooooo.oooooo ..........ww.. ......pr...... ccccccccBBBBBB
    ......hh...... oyyyyy..ooooor .........wwl.. .....pprr..... cwwwwccBBBBBBb
    .....hhhg..... oyyyy..oooooor ........wwl... ....pprrrr.... cwcccccBBBBBBb
    ....hhhhhg.... oyyyyy..ooooor .......wwl.... ...pprrrrrr... cwcccccBBBBBBb
    ...hwhhhhhg... oyyyyyy..oooor .......w.l.... ..pprrrrrrrd.. cccccccBBBBBBb
    ..hwhhhhhhhg.. oyyyyy..ooooor .............. .pprrrrrrrrdd. cccccccBBBBBBb
    ..hhhhhhhhhg.. oyyyy..oooooor .....w........ ....prrrrd.... cccccccBBBBBBb
    .hhkkhhhhkkgg. .oyyyy..oooor. .u..wwl....... ....prrrrd.... .ccccccBBBBBb.
    .hhkkhhhhkkgg. .oyyyyy.oooor. .uuwwl....c... ....prrrrd.... .ccccccBBBBBb.
    .hhhhhhhhhhgg. ..oyyy..ooor.. ..uul.....c... ....rrrrdd.... ..cccccBBBBb..
    .hhhhkkkkhhgg. ...oyy.ooor... ..luuu...ccB.. .............. ...ccccBBBb...
    ..hhhhhhhggg.. ....oo.oor.... .ll.uu...ccB.. ....prrrrd.... ....cccBBb....
    ...gghhgggg... .....o.or..... ul............ .............. .....ccBb.....
    .....gggg..... .......r...... uu............ ....rrrrdd.... ......Bb......

    intent_attack  pack_fury      spore_burst    withering      heart          gold
    ...........www .r..........r. h.....hh.....h ..y........... .............. ....yyyyyy....
    ..........wwwl .rr........rd. .............. yywy.......oo. ..rrr....rrr.. ..yywwwyyyyo..
    .........wwwll .rpr......rpd. ....rrrrrr.... .yy.....ooooo. .rpprr..rrrrd. .ywwyyyyyyyyo.
    ........wwwll. .rprrrrrrrrpd. ..rrwwrrrrrd.. .y....oooomom. rpwprrrrrrrrdd .ywyyyooyyyyo.
    .......wwwll.. .rrrrrrrrrrrd. .rrrwwrrrwwrd. .....oooomoom. rpprrrrrrrrrdd ywyyyyooyyyyoo
    ......wwwll... rrkkrrrrrrkkdd .rrrrrrrrwwrd. ....oooomoomm. rrrrrrrrrrrrdd ywyyyooooyyyoo
    .yy..wwwll.... rrrykrrrrkyrdd rwwrrrwrrrrrdd ....ooomooom.. rrrrrrrrrrrrdd yyyyoooooyyyoo
    .yyywwwll..... rrrrrrrrrrrrdd .dddddddddddd. ...ooomoo..... .rrrrrrrrrrdd. yyyyoowwooyyoo
    ..yyywll...... .rrrwwkkwwrdd. .....wwwt..... ...oomoooom... ..rrrrrrrrdd.. yyyyoowwooyyoo
    ...yyol....... ..rrwwkkwwdd.. h....wwwt....h ...omoommm.... ...rrrrrrdd... yyyyyooooyyyoo
    ..mmyoo....... ...rwwwwwwd... .....wwwt..... ...mmmmm...... ....rrrrdd.... .yyyyyyyyyyoo.
    .mmM.ooo...... ...kwkkkkwk... ....wwwwtt.... ..m........o.. .....rrdd..... .oyyyyyyyyooo.
    ymM...oo...... ....kkrrkk.... .............. .m.......m.... ......dd...... ..oooooooooo..
    yo............ .....wwww..... ..h........h.. .............. .............. ....oooooo....
"""


def target(name):
    path = MOD / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def strips(text):
    """Yields the name and rows of each drawing in blocks that are laid side by side."""
    for block in text.strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            yield name, rows


def canvas(width, height, colour="."):
    image = Image.new("P", (width, height), INK[colour])
    image.putpalette(bytes.fromhex("".join(PALETTE.values())))
    return image, ImageDraw.Draw(image)


def stamp(pen, rows, left, top):
    pixels = [(left + x, top + y, c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."]
    for x, y, _ in pixels:
        pen.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], INK["k"])
    for x, y, colour in pixels:
        pen.point((x, y), INK[colour])


def save(image, name):
    image.save(target(f"art/{name}.png"), transparency=0, optimize=True)


def sprites():
    for name, text in FIGURES.items():
        rows = text.split()
        # The game stands a figure 14 screen pixels above its bottom edge: between 3 and 4 of ours.
        image, pen = canvas(max(map(len, rows)) + 2, len(rows) + 5)
        pen.ellipse((6, image.height - 6, image.width - 9, image.height - 2), INK["k"])
        stamp(pen, rows, 1, 1)
        save(image, f"figures/{name}")
    for name, (sky, rays, text) in CARDS.items():
        rows = text.split()
        image, pen = canvas(35, 22, sky)
        for angle in range(10, 360, 45):
            pen.pieslice((-13, -20, 47, 40), angle, angle + 20, INK[rays])
        stamp(pen, rows, (35 - max(map(len, rows))) // 2, (21 - len(rows)) // 2)
        save(image, f"cards/{name}")
    for name, rows in strips(ICONS):
        image, pen = canvas(16, 16)
        stamp(pen, rows, 1, 1)
        save(image, f"icons/{name}")
        if name == "block":
            save(image, "icons/intent_defend")


def frames():
    for kind, (body, edge) in {"attack": "dr", "skill": "bB", "power": "Mo"}.items():
        image, pen = canvas(40, 57)
        pen.rounded_rectangle((0, 0, 39, 56), 2, INK[body], INK["k"])
        pen.rounded_rectangle((1, 1, 38, 55), 1, outline=INK[edge])
        pen.rectangle((2, 8, 37, 30), INK["."], INK["k"])  # the picture shows through
        pen.rectangle((2, 32, 37, 54), INK["k"])
        save(image, f"ui/card_{kind}")
    for name, size, rings in [("cost", 10, "ky"), ("energy", 30, "..kmmkooy")]:
        image, pen = canvas(size, size)
        for inset, colour in enumerate(rings):
            box = (inset, inset, size - 1 - inset, size - 1 - inset)
            pen.ellipse(box, INK[colour])
        pen.arc(box, 10, 100, INK["o"])
        pen.arc(box, 190, 270, INK["w"])
        save(image, f"ui/{name}")


def backdrop():
    image, pen = canvas(320, 200, "n")
    dice = random.Random(4)

    def band(top, colour):
        """Fills from `top` down, fading in through a chequer."""
        pen.rectangle((0, top, 319, 199), INK[colour])
        for y in range(top - 6, top):
            step = 2 if y >= top - 3 else 4
            pen.point([(x, y) for x in range(y % 2 * step // 2, 320, step)], INK[colour])

    def pine(x, foot, height, colour):
        for y in range(height):
            half = y // 5 + y % 7 // 2
            pen.line((x - half, foot - height + y, x + half, foot - height + y), INK[colour])
        pen.rectangle((x - 1, foot, x + 1, foot + 5), INK[colour])

    band(34, "v")
    band(62, "u")
    band(80, "l")
    for _ in range(60):
        pen.point((dice.randrange(320), dice.randrange(12, 52)), INK[dice.choice("uulw")])
    for x, y in [(62, 26), (112, 19), (205, 22), (251, 36)]:
        pen.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], INK["l"])
        pen.point((x, y), INK["w"])

    # A moon who has slept through it all.
    pen.ellipse((142, 17, 172, 47), INK["t"])
    pen.ellipse((142, 17, 170, 45), INK["w"])
    for x in (148, 159):
        pen.line([(x, 30), (x + 1, 32), (x + 4, 32), (x + 5, 30)], INK["m"])
    for x in (146, 163):
        pen.rectangle((x, 35, x + 3, 36), INK["p"])
    pen.ellipse((155, 36, 158, 39), INK["m"])
    pen.ellipse((159, 21, 163, 24), INK["t"])
    for x, y, width in [(164, 43, 40), (78, 38, 34), (232, 24, 38)]:
        pen.rounded_rectangle((x, y, x + width, y + 4), 2, INK["u"])
        pen.ellipse((x + 6, y - 4, x + 19, y + 4), INK["u"])
        pen.ellipse((x + 16, y - 2, x + 27, y + 4), INK["u"])

    # Hills, the far city, and two rows of trees.
    for x in range(320):
        pen.line((x, 86 + 3 * math.sin(x / 17) + 2 * math.sin(x / 7), x, 110), INK["u"])
    for x, top in [(100, 68), (108, 58), (116, 72)]:
        pen.rectangle((x - 3, top, x + 3, 100), INK["n"])
        pen.polygon([(x - 5, top), (x, top - 9), (x + 5, top)], INK["n"])
        pen.line((x, top + 3, x, top + 4), INK["y"])
    pen.rectangle((100, 78, 116, 100), INK["n"])
    for x in range(0, 320, 8):
        pine(x + dice.randrange(5), 100, dice.randrange(9, 21), "v")
    for x, height in [(4, 77), (22, 56), (284, 42), (298, 63), (315, 84)]:
        pine(x, 98, height, "n")

    # Grass where the fighters stand, and darkness behind the hand.
    pen.rectangle((0, 101, 319, 199), INK["G"])
    band(120, "n")
    band(140, "k")
    for _ in range(70):
        x, y = dice.randrange(320), dice.randrange(100, 113)
        pen.point([(x - 1, y - 1), (x, y), (x + 1, y - 1), (x + 2, y - 2)], INK["G" if y < 103 else dice.choice("gn")])
    for x, y in [(10, 122), (17, 126), (99, 120), (302, 126), (309, 123)]:
        stamp(pen, [".ccB.", "cwcBB", "..l..", "..l.."], x, y)
    save(image, "backdrops/hollow_wood")


# ---- The font: capitals are 7 pixels high and small letters 5, with 2 more below the line.

GLYPHS = r"""
    A     B    C     D     E    F    G     H     I   J    K     L    M       N     O     P    Q     R
    ..#.. ###. .###. ####. #### #### .###. #...# ### ..## #...# #... #.....# #...# .###. ###. .###. ####.
    .#.#. #..# #...# #...# #... #... #...# #...# .#. ...# #..#. #... ##...## ##..# #...# #..# #...# #...#
    #...# #..# #.... #...# #... #... #.... #...# .#. ...# #.#.. #... #.#.#.# ##..# #...# #..# #...# #...#
    #...# ###. #.... #...# ###. ###. #..## ##### .#. ...# ##... #... #..#..# #.#.# #...# #..# #...# ####.
    ##### #..# #.... #...# #... #... #...# #...# .#. ...# #.#.. #... #.....# #..## #...# ###. #...# #.#..
    #...# #..# #...# #...# #... #... #...# #...# .#. #..# #..#. #... #.....# #..## #...# #... #...# #..#.
    #...# ###. .###. ####. #### #... .###. #...# ### .##. #...# #### #.....# #...# .###. #... .###. #...#
    ..... .... ..... ..... .... .... ..... ..... ... .... ..... .... ....... ..... ..... .... ...## .....

    S    T     U     V     W       X     Y     Z     0    1   2    3    4    5    6    7    8    9
    .### ##### #...# #...# #.....# #...# #...# ##### .##. .#. .##. ###. ..#. #### .##. #### .##. .##.
    #... ..#.. #...# #...# #.....# #...# #...# ....# #..# ##. #..# ...# .#.. #... #... ...# #..# #..#
    #... ..#.. #...# #...# #..#..# .#.#. .#.#. ...#. #..# .#. ...# ...# #... ###. ###. ...# #..# #..#
    .##. ..#.. #...# #...# #..#..# ..#.. ..#.. ..#.. #..# .#. ..#. .##. #..# ...# #..# ..#. .##. #..#
    ...# ..#.. #...# .#.#. #..#..# .#.#. ..#.. .#... #..# .#. .#.. ...# #### ...# #..# ..#. #..# .###
    ...# ..#.. #...# .#.#. #..#..# #...# ..#.. #.... #..# .#. #... ...# ...# #..# #..# .#.. #..# ...#
    ###. ..#.. .###. ..#.. .##.##. #...# ..#.. ##### .##. ### #### ###. ...# .##. .##. .#.. .##. .##.

    a    b    c    d    e    f   g    h    i ı j  k    l  m     n    o    p    q    r
    .... #... .... ...# .... .## .... #... # . .# #... #. ..... .... .... .... .... ...
    .... #... .... ...# .... #.. .... #... . . .. #... #. ..... .... .... .... .... ...
    .##. ###. .### .### .##. ### .### ###. # # .# #..# #. ####. ###. .##. ###. .### #.#
    ...# #..# #... #..# #..# #.. #..# #..# # # .# #.#. #. #.#.# #..# #..# #..# #..# ##.
    .### #..# #... #..# #### #.. #..# #..# # # .# ##.. #. #.#.# #..# #..# #..# #..# #..
    #..# #..# #... #..# #... #.. #..# #..# # # .# #.#. #. #.#.# #..# #..# #..# #..# #..
    .### ###. .### .### .### #.. .### #..# # # .# #..# .# #.#.# #..# .##. ###. .### #..
    .... .... .... .... .... ... ...# .... . . .# .... .. ..... .... .... #... ...# ...
    .... .... .... .... .... ... .##. .... . . #. .... .. ..... .... .... #... ...# ...

    s    t   u    v     w     x     y    z    ! ¡ ?    ¿    . ,  : ;  ' "   `  ’  ‘  “     ”
    .... ... .... ..... ..... ..... .... .... # . .##. .... . .. . .. # #.# #. ## .# .#..# ##.##
    .... .#. .... ..... ..... ..... .... .... # . #..# .... . .. . .. # #.# .# .# #. #..#. .#..#
    .### ### #..# #...# #...# #...# #..# #### # # ...# ..#. . .. . .. . ... .. #. ## ##.## #..#.
    #... .#. #..# #...# #...# .#.#. #..# ...# # . ..#. .... . .. # .# . ... .. .. .. ..... .....
    .##. .#. #..# .#.#. #.#.# ..#.. #..# .##. # # .#.. ..#. . .. . .. . ... .. .. .. ..... .....
    ...# .#. #..# .#.#. #.#.# .#.#. #..# #... . # .... .#.. . .. . .. . ... .. .. .. ..... .....
    ###. ..# .### ..#.. .#.#. #...# .### #### # # .#.. #... # .# # .# . ... .. .. .. ..... .....
    .... ... .... ..... ..... ..... ...# .... . # .... #..# . #. . #. . ... .. .. .. ..... .....
    .... ... .... ..... ..... ..... .##. .... . # .... .##. . .. . .. . ... .. .. .. ..... .....

    #     $     %       &     (  )  [  ]  {   }   /   \   | @      *     ^     _    ~
    ..... ..#.. .#...#. .##.. .# #. ## ## ..# #.. ..# #.. # .####. ..#.. ..#.. .... .....
    .#.#. .#### #.#.#.. #..#. #. .# #. .# .#. .#. ..# #.. # #....# #.#.# .#.#. .... .....
    ##### #.#.. .#..#.. #.#.. #. .# #. .# .#. .#. .#. .#. # #..#.# .###. #...# .... .....
    .#.#. .###. ...#... .#... #. .# #. .# #.. ..# .#. .#. # #.#..# #.#.# ..... .... .##.#
    ##### ..#.# ..#..#. #.#.# #. .# #. .# .#. .#. .#. .#. # #.#..# ..#.. ..... .... #.##.
    .#.#. ####. ..#.#.# #..#. #. .# #. .# .#. .#. #.. ..# # #..##. ..... ..... .... .....
    ..... ..#.. .#...#. .##.# #. .# #. .# .#. .#. #.. ..# # #..... ..... ..... .... .....
    ..... ..... ....... ..... .# #. ## ## ..# #.. ... ... # .####. ..... ..... #### .....

    +     -   −     –     ×     =    <   >   «     »     · …     →
    ..... ... ..... ..... ..... .... ... ... ..... ..... . ..... .......
    ..#.. ... ..... ..... #...# .... ..# #.. ..... ..... . ..... ....#..
    ..#.. ... ..... ..... .#.#. #### .#. .#. ..... ..... . ..... .....#.
    ##### ... ##### ..... ..#.. .... #.. ..# .#..# #..#. # ..... #######
    ..#.. ### ..... ##### .#.#. #### .#. .#. #..#. .#..# . ..... .....#.
    ..#.. ... ..... ..... #...# .... ..# #.. .#..# #..#. . ..... ....#..
    ..... ... ..... ..... ..... .... ... ... ..... ..... . #.#.# .......
"""
ACCENTS = {"\u0301": [".#", "#."], "\u0308": ["#..#"], "\u0303": [".#.#", "#.#."]}
PIXEL, EM = 100, 1100  # so capitals are 0.64 em, close to the game's own


def runs(rows, top, left=0):
    """The left, right and top of each run of pixels, in font units."""
    return [
        (left + run.start() * PIXEL, left + run.end() * PIXEL, (top - y) * PIXEL)
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row)
    ]


def font(style, spread):
    """Both weights are one drawing, with each run of pixels `spread` units wider."""
    shapes = {letter: (len(rows[0]), runs(rows, 7)) for letter, rows in strips(GLYPHS)}
    shapes[" "] = shapes["\u00a0"] = (2, [])
    for letter in "áéíóúüñÁÉÍÓÚÜÑ":
        base, mark = unicodedata.normalize("NFD", letter)
        width, body = shapes[base.replace("i", "ı")]
        rows = ACCENTS[mark]
        left = max(0, width - len(rows[0])) * PIXEL // 2
        shapes[letter] = (width, body + runs(rows, (8 if base.isupper() else 6) + len(rows), left))

    names = {ord(letter): f"uni{ord(letter):04X}" for letter in sorted(shapes)}
    drawings = {".notdef": (4, runs(["####"] * 7, 7))} | {name: shapes[chr(code)] for code, name in names.items()}
    glyphs, metrics = {}, {}
    for name, (width, boxes) in drawings.items():
        pen = TTGlyphPen(None)
        for left, right, top in boxes:
            pen.moveTo((left, top))
            for corner in [(right + spread, top), (right + spread, top - PIXEL), (left, top - PIXEL)]:
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.glyph()
        metrics[name] = ((width + 1) * PIXEL + spread, min((box[0] for box in boxes), default=0))

    bold = style == "Bold"
    builder = FontBuilder(EM)
    builder.updateHead(created=3_800_000_000, modified=3_800_000_000, macStyle=int(bold))  # the same bytes each time
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=1000, descent=-260)
    builder.setupNameTable({"familyName": "Pocket Lantern", "styleName": style, "psName": f"PocketLantern-{style}"})
    builder.setupOS2(
        sTypoAscender=1000, sTypoDescender=-260, usWinAscent=1000, usWinDescent=260, sxHeight=500, sCapHeight=700,
        usWeightClass=700 if bold else 400, fsSelection=0x20 if bold else 0x40, fsType=0,
    )
    builder.setupPost(keepGlyphNames=False)
    builder.save(target(f"fonts/{style.lower()}.ttf"))


# ---- Sounds: square waves that step through a few pitches as they fade.

RATE = 22050


def chirp(pitches, seconds, noise):
    """16-bit samples."""
    dice, phase, samples = random.Random(1), 0.0, []
    count = int(RATE * seconds)
    for i in range(count):
        left = 1 - i / count
        phase += pitches[i * len(pitches) // count] / RATE
        square = math.tanh(6 * math.sin(math.tau * phase))
        hiss = noise * left**8
        level = (square * (1 - hiss) + dice.uniform(-1, 1) * hiss) * min(1, i / 66) * left**1.5
        samples.append(round(level * 22000))
    return struct.pack(f"<{count}h", *samples)


def sounds():
    with wave.open(str(target("sounds/hit.wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(chirp([392, 262, 175, 131, 98, 87], 0.2, noise=0.7))
    encode = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=1"]
    rising = chirp([330, 494, 659, 659, 659, 659], 0.3, noise=0.1)
    subprocess.run([*encode, "-o", target("sounds/block.ogg"), "-"], input=rising, check=True)


if __name__ == "__main__":
    sprites()
    frames()
    backdrop()
    font("Regular", 15)
    font("Bold", 55)
    sounds()
