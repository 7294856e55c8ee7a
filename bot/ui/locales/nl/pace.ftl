button-autopilot =
    { $level ->
       *[nothing] Autopiloot: uit
        [draws] Autopiloot: draaien en gooien
        [obvious] Autopiloot: duidelijke zetten
        [minor] Autopiloot: kleine keuzes
        [everything] Autopiloot: alles
    }
autopilot-heading = **Hoeveel moet de computer voor je doen?**
autopilot-nothing = Niets
autopilot-nothing-meaning = - **Niets:** je kiest alles zelf.
autopilot-draws = Draaien en gooien
autopilot-draws-meaning = - **Draaien en gooien:** hij draait je kaarten om en gooit voor je.
autopilot-obvious = Duidelijke zetten
autopilot-obvious-meaning = - **Duidelijke zetten:** hij zet ook als één zet duidelijk de beste is.
autopilot-minor = Kleine keuzes
autopilot-minor-meaning = - **Kleine keuzes:** hij zet ook als de keuze weinig uitmaakt.
autopilot-everything = Alles
autopilot-everything-meaning = - **Alles:** hij speelt dit spel tot je op **Ik ben terug** drukt.
autopilot-at-quickest = Bij de snelheid van deze tafel gaan duidelijke zetten bij iedereen vanzelf.
autopilot-in-league = In een competitie kiest **Alles** de zetten lukraak.
autopilot-is-kept = -# Je volgende spellen beginnen met dezelfde instelling, behalve bij Alles.
done-assist =
    { $level ->
       *[nothing] Je autopiloot staat uit.
        [draws] De computer draait je kaarten om en gooit voor je. Alle keuzes maak je zelf.
        [obvious] De computer zet voor je als één zet duidelijk de beste is. Lastige keuzes maak je zelf.
        [minor] De computer doet je duidelijke zetten en kleine keuzes. Wat ertoe doet, kies je zelf.
    }
done-autopilot =
    { $deserted ->
        [yes] Je speelt op de autopiloot. Er is verder niemand om te spelen, dus het spel is gepauzeerd tot iemand op **Ik ben terug** drukt.
       *[no] De computer speelt voor je tot je op **Ik ben terug** drukt.
    }

button-speed =
    { $speed ->
        [by-hand] Snelheid: handmatig
       *[quick] Snelheid: snel
        [quickest] Snelheid: supersnel
    }
speed-heading = **Hoe snel moet deze tafel spelen?**
speed-by-hand = Handmatig
speed-by-hand-meaning = - **Handmatig:** je draait zelf je kaart om of gooit zelf, ziet elke beurt en kunt een zet terugnemen.
speed-quick = Snel
speed-quick-meaning = - **Snel:** de bot draait de kaarten om of gooit voor iedereen, en stopt alleen bij een echte keuze. Wil je een zet zien voordat hij telt, zet dan **Zetten bevestigen** aan in `/fasttrack settings`.
speed-quickest = Supersnel
speed-quickest-meaning = - **Supersnel:** de bot doet ook ieders duidelijke zetten. Iedereen moet akkoord gaan.
speed-vote-is-open = De spelers stemmen nu over Supersnel.
done-speed =
    { $speed ->
        [by-hand] Iedereen draait weer zelf een kaart om of gooit zelf.
       *[quick] Het spel stopt alleen bij een echte keuze.
        [quickest] Duidelijke zetten gaan nu bij iedereen vanzelf.
    }
