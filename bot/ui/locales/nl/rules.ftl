help =
    ## Fast Track
    Breng je pionnen als eerste het bord rond en je honk in, net als bij Keezen. Kom je op een pion uit, dan sla je die. Via de sterren neem je een kortere weg. Je kunt alleen zetten kiezen die mogen, dus je leert het al spelend. Of druk op **Leren** voor zes korte lessen.

    `/fasttrack new` opent een lobby, om nu of meerdaags te spelen, met vrienden of computers
    `/fasttrack games` toont je spellen en de lobby's waar je mee kunt doen
    `/fasttrack daily` heeft elke dag vijf nieuwe puzzels
    `/fasttrack board` haalt het bord naar je toe (`text:True` beschrijft het)
    `/fasttrack play` speelt je beurt zonder knoppen
    `/fasttrack rules` zegt wat elke kaart of worp doet, en laat je huisregels instellen
    `/fasttrack stats` toont je overwinningen en de ranglijst
    `/fasttrack settings` regelt stille uren, herinneringen en het bevestigen van zetten
    `/fasttrack away` zet je klokken stil tijdens een vakantie
    `/fasttrack export` geeft het spelverslag
    `/fasttrack league new` opent een competitie met meerdere tafels
button-tutorial = Leren
button-rules = Spelregels
button-rulings = Afspraken

## De kaarten of worpen

rule-set-die = Eén dobbelsteen
rules-changed = { $name }, met huisregels
rules-played-here = -# Hier geldt: { $house }
effect-own-count = dat aantal vooruit
effect-enter =
    { $brief ->
        [yes] opzetten
       *[no] pion opzetten
    }
effect-forward = { $steps } vooruit
effect-back = { $steps } achteruit
effect-leave-centre = het midden verlaten
effect-split = splitsen
effect-swap = ruilen
effect-nothing = geen zet
effect-or = { $first }, of { $second }
effect =
    { $takes_option ->
        [yes] { $powers }, en je sprintrecht vervalt
       *[no] { $powers }
    }{ $again ->
        [yes] {"\u00A0"}↻
       *[no] {""}
    }
rules-again =
    { $draws ->
        [dice]
            { $ends ->
                [yes] -# ↻ betekent nog een keer gooien, als je hebt gezet.
               *[no] -# ↻ betekent nog een keer gooien.
            }
        [hand]
            { $ends ->
                [yes] -# ↻ betekent nog een kaart spelen, als je hebt gezet.
               *[no] -# ↻ betekent nog een kaart spelen.
            }
       *[deck]
            { $ends ->
                [yes] -# ↻ betekent nog een kaart omdraaien, als je hebt gezet.
               *[no] -# ↻ betekent nog een kaart omdraaien.
            }
    }

## De regels

rules-common =
    - Loop vanaf je startveld met de klok mee, en breng al je pionnen je honk in. Je moet precies uitkomen.
    - Als je kunt zetten, moet dat. Je mag elke pion passeren, behalve die van je eigen kleur.
    { $teams ->
        [yes] - Kom je op een pion uit, ook die van je maat, dan sla je hem: hij gaat terug naar zijn wachtvak.
       *[no] - Kom je op een pion uit, dan sla je hem: hij gaat terug naar zijn wachtvak.
    }
rules-own = - Op de baan kun je ook je eigen pion slaan, en die gaat dan naar het wachtvak.
rules-safe =
    { $swaps ->
        [yes] - Een pion { $places } is **veilig**: niemand kan hem slaan of ruilen.
       *[no] - Een pion { $places } is **veilig**: niemand kan hem slaan.
    }
safe-place =
    { $place ->
        [start] op het eigen startveld
        [stars] op een ster
       *[centre] in het midden
    }
rules-backing = - Ga je achteruit voorbij de ingang van je honk, dan scheelt dat een heel rondje.
rules-hand = - Je hebt vijf kaarten die alleen jij ziet, en kiest welke je speelt. Na je beurt worden ze weer aangevuld tot vijf.
rules-ride =
    { $value ->
        [option] - Eindig je op de ster van een andere kleur, dan krijgt die pion **sprintrecht**. Hij mag over de Fast Track **sprinten**: elke stap een ster verder, tot je eigen ster. Dat geldt tot het einde van je volgende beurt.
        [commit] - Een pion op de ster van een andere kleur mag over de Fast Track **sprinten**: elke stap een ster verder, tot je eigen ster. Is hij eenmaal begonnen, dan moet hij blijven sprinten.
       *[free] - Een pion op de ster van een andere kleur mag vooruit over de Fast Track **sprinten**, elke stap een ster verder, tot je eigen ster. Hij mag bij elke ster afslaan.
    }
rules-exit =
    { $value ->
        [own] - Met je laatste stap mag je vanaf elke ster naar het **midden**. Vandaar ga je naar je eigen ster.
       *[any] - Met je laatste stap mag je vanaf elke ster naar het **midden**. Vandaar ga je naar een ster naar keuze.
    }
rules-lock = - **Sterplicht:** zolang je een pion op een ster hebt, mag je alleen met zo'n pion zetten.
rules-split = - Bij **splitsen** verdeel je de stappen vooruit over twee van je pionnen.
rules-swap =
    { $any ->
        [yes] - Bij **ruilen** verwissel je twee pionnen naar keuze op de baan, van verschillende kleur.
       *[no] - Bij **ruilen** verwissel je op de baan een eigen pion met een van een andere kleur.
    }
rules-stuck =
    { $draws ->
        [hand] - **Verplicht achteruit:** kun je geen enkele kaart spelen, kies er dan een en loop de stappen daarvan achteruit in plaats van vooruit. Kan ook dat niet, leg er dan een af.
        [dice] - **Verplicht achteruit:** geeft de worp geen andere zet, dan loopt een pion de stappen achteruit in plaats van vooruit.
       *[deck] - **Verplicht achteruit:** geeft de kaart geen andere zet, dan loopt een pion de stappen achteruit in plaats van vooruit.
    }
rules-discard = - Kun je geen enkele kaart spelen, leg er dan een af.
rules-mercy =
    { $draws ->
        [hand] - **Pechhulp:** na { $value } afgelegde kaarten op rij zet je een pion op.
        [dice] - **Pechhulp:** na { $value } worpen op rij waarmee je niets kunt, zet je een pion op.
       *[deck] - **Pechhulp:** na { $value } kaarten op rij waarmee je niets kunt, zet je een pion op.
    }
rules-teams =
    { $how ->
        [shared] - Je mag ook met de pionnen van je maat zetten.
        [hand] - Zijn je pionnen binnen, dan speel je je kaarten voor een maat.
        [dice] - Zijn je pionnen binnen, dan kies je vóór elke worp een maat en speel je de worp voor die maat.
       *[deck] - Zijn je pionnen binnen, dan kies je vóór elke kaart een maat en speel je de kaart voor die maat.
    }
rules-hand-no-choice = - Behalve bij het tempo **Elke beurt zien** speel ik een kaart voor je als je geen echte keuze hebt. Dat verraadt iets over je kaarten.

## De afspraken

rulings-heading =
    ## { $name }: afspraken
    Zo spelen we het als de gedrukte spelregels niets zeggen of onduidelijk zijn.
rulings-common =
    - In het honk moet je precies uitkomen, en een pion in het honk gaat nooit achteruit.
    - In een live spel mag je een zet terugnemen tot de volgende kaart of worp, ook als dat je eigen extra kaart of worp is.
ruling-contest =
    { $contest ->
        [throw] - Bij steen, papier, schaar met drie of meer spelers telt een ronde alleen als er precies twee verschillende gebaren zijn.
        [roll] - Wie het hoogst gooit, begint. Zijn dat meerdere spelers, dan gooien zij opnieuw.
       *[cut] - Wie de hoogste kaart trekt, begint: Joker gaat boven Aas, en Aas boven Heer. Hebben meerdere spelers de hoogste, dan trekken zij opnieuw.
    }
ruling-lost =
    { $ends ->
        [yes] - Een extra kaart of worp is verplicht. Na een misser is de beurt voorbij, ook als je anders nog een keer had gemogen.
       *[no] - Een extra kaart of worp is verplicht, en je krijgt die ook als je de vorige niet kon spelen.
    }
ruling-own-block = - Je mag niet op je eigen kleur uitkomen.
ruling-own-capture = - Opzetten op je eigen pion verandert niets, en wordt dus niet aangeboden.
ruling-steps-left = - Heb je stappen over als een sprint je eigen ster bereikt, dan loop je die verder over de baan.
ruling-whole-ride = - Tijdens een sprint kun je niet halverwege de zet afslaan.
ruling-new-option = - Heb je net sprintrecht gekregen, dan mag je dat met een extra kaart meteen gebruiken. Doe je dat niet, dan houd je het.
ruling-option-taken = - Door een kaart die alleen achteruit gaat, verliezen al je pionnen hun sprintrecht. Jij kiest welke pion loopt.
ruling-centre =
    { $splits ->
        [yes] - Bij splitsen mag het eerste deel niet in het midden eindigen.
       *[no] - Je komt in het midden met één laatste stap, vanaf welke ster ook.
    }
ruling-lock =
    { $team ->
        [yes] - De sterplicht geldt op elke ster, ook je eigen, en voor het hele team. Opzetten mag dan niet.
       *[no] - De sterplicht geldt op elke ster, ook je eigen. Opzetten mag dan niet.
    }
ruling-lock-split = - Bij splitsen wordt de sterplicht voor elk deel opnieuw bekeken.
ruling-swap-any = - Om te ruilen moet je partij een pion op de baan hebben.
ruling-swap-frees = - Een pion die moest sprinten, is na een ruil weer vrij.
ruling-forced-back =
    { $cards ->
        [yes] - Verplicht achteruit ga je zo ver als de kaart vooruit zou gaan, en alleen als er geen andere zet is.
       *[no] - Verplicht achteruit ga je met de hele worp, zo ver als die vooruit zou gaan, en alleen als er geen andere zet is.
    }
ruling-mercy = - Met pechhulp zet je een pion van je eigen kleur op, als dat kan. De kaart of worp blijft een misser, en het tellen begint opnieuw.
ruling-teams =
    { $shared ->
        [yes] - Als je moet zetten, tellen de pionnen van je maat als die van jezelf.
       *[no] - Zijn je pionnen binnen, dan moet je voor een maat spelen. Jij kiest de zet.
    }
rulings-hand =
    - Raken je kaarten tijdens een beurt op, dan krijg je meteen nieuwe. De kaarten in je hand worden niet meegeschud.
    - Een zet ligt vast zodra je er een nieuwe kaart door hebt gezien. De laatste zet van je beurt ligt dus altijd vast.
ruling-blocked = - Als niemand ooit nog kan zetten, eindigt het spel met een rangorde, maar zonder winnaar.

## Eén regel tegelijk

topic-house-rules = Het spel hier heeft huisregels, die hiervan kunnen afwijken. Je ziet ze met `/fasttrack rules` zonder onderwerp.
topic-entering-title = Opzetten
topic-entering-text = Een pion gaat van het wachtvak naar zijn startveld met een Aas, 6 of Joker, met 6, 9 of 12 bij twee dobbelstenen, of met 1 of 6 bij één dobbelsteen. Dat kost de hele kaart of worp, en het kan niet als je eigen kleur op het startveld staat.
topic-capturing-title = Slaan
topic-capturing-text = Een pion waar iemand op uitkomt, gaat terug naar zijn wachtvak. Dat geldt ook voor die van je maat, en ook op een startveld, op een ster of in het midden. Alleen het honk is veilig. Met twee dobbelstenen kun je ook je eigen pion slaan.
topic-home-title = Binnenkomen
topic-home-text = Een pion gaat bij zijn ingang het honk in. Dat kan alleen vooruit, en je moet precies uitkomen. Hij mag daar zijn eigen kleur niet passeren. Een pion die achteruit langs zijn ingang gaat, hoeft het rondje niet te lopen.
topic-fast-track-title = De Fast Track
topic-fast-track-text =
    Een pion die zijn zet begint op de ster van een andere kleur, kan sprinten: elke stap een ster verder, tot zijn eigen ster.
    - **Kaart omdraaien:** alleen met sprintrecht, dat hij krijgt door daar te stoppen. Het vervalt aan het einde van je volgende beurt, of als je een 4 omdraait.
    - **Twee dobbelstenen:** altijd, ook achteruit. Is hij eenmaal begonnen, dan moet hij blijven sprinten.
    - **Vijf kaarten in de hand** en **Eén dobbelsteen:** altijd, en hij mag bij elke ster afslaan.
topic-centre-title = Het midden
topic-centre-text = Met de laatste stap van een zet vooruit mag je vanaf elke ster naar het midden, behalve bij twee dobbelstenen. Je komt er alleen uit met een Boer, Vrouw of Heer, of met een 1 bij één dobbelsteen. Je gaat dan naar een ster naar keuze, maar met vijf kaarten in de hand alleen naar je eigen ster.
topic-star-lock-title = De sterplicht
topic-star-lock-text = Speel je met twee dobbelstenen of met kaarten in de hand, dan geldt: zolang je een pion op een ster hebt, mag je alleen met zo'n pion zetten, en niets opzetten. Met twee dobbelstenen telt een pion van je maat als die van jezelf.
topic-split-title = Een 7 splitsen
topic-split-text = Met twee dobbelstenen of met kaarten in de hand mag je een 7 over twee van je pionnen verdelen. Ze lopen na elkaar vooruit. Met elk deel kun je slaan, en tussendoor wordt de sterplicht opnieuw bekeken.
topic-swap-title = Ruilen
topic-swap-text = Gooi je 11, dan mag je op de baan twee pionnen van verschillende kleur ruilen, als je partij een pion op de baan heeft. Met kaarten in de hand ruil je met een Boer een eigen pion op de baan met een pion van een andere kleur.
topic-forced-back-title = Verplicht achteruit
topic-forced-back-text = Geeft een worp met twee dobbelstenen geen andere zet, dan moet een pion de hele worp achteruit. Te hoog gooien voor je honk kan je dus duur komen te staan. Met kaarten in de hand gebeurt het alleen als je geen enkele kaart kunt spelen.
topic-teams-title = Teams
topic-teams-text = De teams zitten om en om, en winnen als al hun pionnen binnen zijn. Met twee dobbelstenen mag je altijd ook met de pionnen van je maat zetten. Anders blijft wie klaar is gewoon meedoen, en speelt elke kaart of worp voor een maat.
topic-take-back-title = Een zet terugnemen
topic-take-back-text = In een live spel kun je een zet die je zelf koos terugnemen, tot de volgende kaart is omgedraaid of gespeeld, of tot er weer is gegooid. Een zet waarmee je wint of een nieuwe kaart ziet, ligt vast.
