lesson-heading = **{ $title }** · les { $number } van { $lessons }
lesson-wrong = { $move }. Die zet mag, maar in deze les zoeken we een andere.
lesson-drew =
    { $draws ->
        [dice] Je hebt **{ $draw }** gegooid.
        [hand] Je speelt **{ $draw }**.
       *[deck] Je hebt **{ $draw }** omgedraaid.
    }
button-try-again = Opnieuw proberen
button-next = Volgende
button-skip-lessons = Overslaan en spelen
button-close-lessons = Sluiten

lesson-entering-title = Opzetten
lesson-entering-task = Jij bent Rood en loopt met de klok mee van je wachtvak (de rode cirkel) naar je honk (de rode strook). { $drew } Zet een pion op uit je wachtvak.
lesson-entering-moral =
    { $again ->
        [yes] Dat kan met { $draws }. Hierna mag je meteen nog een keer.
       *[no] Dat kan met { $draws }.
    }

lesson-capturing-title = Slaan
lesson-capturing-task = { $drew } Kom precies uit op de pion van Blauw.
lesson-capturing-moral = De geslagen pion gaat terug naar zijn wachtvak. Je mag elke pion passeren, behalve die van je eigen kleur.

lesson-hand-title = Slaan
lesson-hand-task = Je hebt vijf kaarten en kiest welke je speelt. Speel de kaart waarmee je op de pion van Blauw uitkomt.
lesson-hand-moral = Die gaat terug naar zijn wachtvak. Na je beurt worden je kaarten weer aangevuld.

lesson-home-title = Binnenkomen
lesson-home-task = { $drew } Breng een pion je honk in.
lesson-home-moral = Daar is hij veilig. Wie als eerste alle pionnen binnen heeft, alleen of als team, wint.

lesson-riding-title = De Fast Track
lesson-riding-task = Vanaf de ster van een andere kleur kun je sprinten, met elke stap een ster verder. { $drew } Sprint zo ver als je kunt.
lesson-riding-moral =
    { $ride ->
        [option] Stop je op zo'n ster, dan mag je in dezelfde of de volgende beurt sprinten, tot aan je eigen ster.
        [commit] Een pion die begint te sprinten, moet blijven sprinten tot aan je eigen ster.
       *[free] Je mag sprinten tot aan je eigen ster, of bij elke andere ster afslaan.
    }

lesson-centre-title = Het midden
lesson-centre-task = { $drew } Met de laatste stap mag je vanaf elke ster naar het midden. Ga erheen.
lesson-centre-moral =
    { $exit ->
        [own] Met { $draws } ga je vandaar naar je eigen ster.
       *[any] Met { $draws } ga je vandaar naar een ster naar keuze.
    }

lesson-split-title = Splitsen
lesson-split-task = { $drew } Splits de stappen over twee pionnen, zodat de ene binnenkomt en de andere Blauw slaat.
lesson-split-moral = Je mag ook alle stappen met één pion lopen.

lesson-backing-title = Achteruit naar het honk
lesson-backing-task = { $drew } Loop achteruit met de pion op je startveld.
lesson-backing-moral = Nu staat hij dicht bij je honk, en hoeft hij het rondje niet te lopen.

lesson-exact-title = Precies uitkomen
lesson-exact-task = { $drew } Zet een pion op het allerlaatste vakje van je honk.
lesson-exact-moral = Een pion mag niet voorbij het einde, en niet langs zijn eigen kleur. Vul dus eerst de verste vakjes.

lesson-clearing-title = Ruimte maken
lesson-clearing-task = { $drew } Loop vooruit met de pion op je startveld.
lesson-clearing-moral = Je kunt niet opzetten zolang er een pion van jou op je startveld staat.

lesson-winning-title = Winnen
lesson-winning-task = { $drew } Breng je laatste pion binnen.
lesson-winning-moral = Meer hoef je niet te weten.
