pace-live = Live
pace-by-hand =
    { $draws ->
       *[deck] Om de beurt omdraaien
        [dice] Om de beurt gooien
        [hand] Elke beurt zien
    }
pace-quick = Snel
pace-days = Meerdaags
pace-by-hand-meaning = Je draait zelf je kaart om of gooit zelf, ziet elke beurt en kunt een zet terugnemen.
pace-quick-meaning = Ik draai de kaarten om of gooi voor iedereen, en stop als iemand moet kiezen.
pace-days-meaning = Af en toe een zet. Ik geef je een seintje als je moet kiezen.

button-autopilot = Autopiloot: { $level }
autopilot-off = Uit
autopilot-easy = Makkelijke zetten
autopilot-everything = Alles
autopilot-off-meaning = Je kiest alles zelf.
autopilot-easy-meaning = Is de beste zet duidelijk of maakt het weinig uit, dan kiest de computer. Dat geldt ook in je volgende spellen.
autopilot-everything-meaning =
    { $table ->
        [alone] De computer speelt dit spel uit.
        [league] De computer kiest je zetten willekeurig tot je op **Ik ben terug** drukt.
       *[friends] De computer speelt voor je tot je op **Ik ben terug** drukt.
    }
