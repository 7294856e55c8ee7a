## De analyse van een spel

button-review = Analyse
button-puzzle = Zoek de betere zet
button-my-mistakes = Mijn fouten bekijken
button-turning-point = Keerpunt bekijken
button-back-to-review = Terug naar de analyse
button-next-mistake = Volgende
review-making = Ik loop elke kaart of worp en elke keuze na. Dat duurt een paar seconden…
review-not-over = Een spel kan pas na afloop worden geanalyseerd.
review-nothing-played = In dit spel is niets gespeeld, dus er valt niets te analyseren.
work-on-its-way = Ik ben nog bezig met wat je net vroeg.
worker-busy = Ik ben nu met andere herhalingen en analyses bezig. Probeer het over een minuut opnieuw.
review-heading = ### Spel { $game }: lag het aan het toeval, of aan jou?
review-won =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **Allebei.** Je koos goed, en het zat je mee.
               *[no] **Het lag aan jou.** Je koos goed, en je had niet of nauwelijks meer geluk dan de anderen.
            }
       *[no]
            { $luckier ->
                [yes] **Vooral geluk.** Het zat je mee, en dat maakte een paar dure keuzes goed.
               *[no] **Je kwam goed weg.** Je won ondanks een paar dure keuzes.
            }
    }
review-lost =
    { $well ->
        [yes]
            { $luckier ->
                [yes] **Het was pech.** Je koos goed, maar de winnaar had meer geluk.
               *[no] **Het lag niet aan jou.** Je koos goed, en met goede keuzes win je niet altijd.
            }
       *[no]
            { $luckier ->
                [yes] **Van allebei wat.** De winnaar had meer geluk, en jij maakte een paar dure keuzes.
               *[no] **Het lag meer aan jou dan aan het toeval.** Je had ongeveer evenveel geluk als de winnaar, of meer, en je maakte een paar dure keuzes.
            }
    }
review-stopped = **Niemand kreeg alle pionnen binnen.** Toen het spel stopte, was je winkans { $chance }%.
review-blocked = **Niemand heeft gewonnen.** Het spel eindigde toen geen enkele pion nog kon lopen.
review-given-up = **Opgeven gaf de doorslag.** De partij die als eerste binnen was, had opgegeven.
review-no-choice = **Het lag niet aan jou.** Je hebt in dit spel niets zelf gekozen.
review-fortune =
    { $fortune ->
        [very_lucky] veel geluk
        [lucky] geluk
        [unlucky] pech
        [very_unlucky] veel pech
       *[even] gemiddeld geluk
    }
review-skill =
    { $skill ->
        [excellent] uitstekende keuzes
        [good] goede keuzes
        [mixed] wisselende keuzes
        [costly] dure keuzes
       *[untested] niets gekozen
    }
review-player =
    { $player }: { $fortune }, { $skill }
    -# Geluk { $luck } punten (eigen kaarten of worpen { $own }){ $choices ->
        [0] {""}
        [one] {" "}· één keuze kostte { $cost ->
            [one] 1 punt
           *[other] { $cost } punten
        }
       *[other] {" "}· { $choices } keuzes kostten { $cost ->
            [one] 1 punt
           *[other] { $cost } punten
        }
    }{ $covered ->
        [0] {""}
       *[other] {" "}· de computer koos { $covered } keer
    }
review-turning-point = **Het keerpunt** was beurt { $turn }: die bracht { $side } van { $before }% naar { $after }%.
review-mistakes =
    { $count ->
        [0] **Je hebt geen duidelijke fout gemaakt.**
        [one] **Je hebt één fout gemaakt.** Alleen jij kunt die bekijken.
        [2] **Je hebt twee fouten gemaakt.** Alleen jij kunt ze bekijken.
        [3] **Je hebt drie fouten gemaakt.** Alleen jij kunt ze bekijken.
       *[other] **Je hebt { $count } fouten gemaakt.** Alleen jij kunt de { $shown } duurste bekijken.
    }
review-key = -# Een punt is 1% winkans, volgens de sterkste computer. Voor geluk tellen ieders kaarten of worpen mee: de pech van een tegenstander is jouw geluk.
review-key-hands = -# Het geluk van een kaart wordt bij het delen bepaald. Of hij later goed uitkomt is ook geluk, maar dat zit niet in deze cijfers.
alt-review = Een grafiek van de winkans van elke partij, beurt voor beurt. Het keerpunt is aangegeven bij beurt { $turn }.

## Je fouten

no-such-mistake = Die fout van jou staat niet in de analyse.
puzzle-heading =
    { $count ->
        [one] ### Probeer het opnieuw: beurt { $turn }
       *[other] ### Probeer het opnieuw, { $place } van { $count }: beurt { $turn }
    }
puzzle-question = Welke keuze is de beste?
puzzle-answer =
    { $result ->
        [best] ### Ja, { $letter } is de beste
        [close] ### Ja, { $letter } is ongeveer even goed als de beste
       *[wrong] ### Nee, er is iets beters dan { $letter }
    }
mistake-heading =
    { $count ->
        [one] ### Je fout: beurt { $turn }
       *[other] ### Fout { $place } van { $count }: beurt { $turn }
    }
mistake-drew =
    { $cards ->
        [yes] Je kaart was een **{ $draw }**.
       *[no] Je gooide **{ $draw }**.
    }
mistake-held = Je had { $cards } in je hand.
mistake-helping = Je moest een maat kiezen.
mistake-help = Help { $teammate }
mistake-card = Speel de { $card }: { $move }
mistake-option = **{ $letter }** · { $choice }
    { $role ->
        [made] -# Wat je speelde. Winkans: { $chance }%
        [best] -# De beste. Winkans: { $chance }%
       *[picked] -# Je antwoord. Winkans: { $chance }%
    }
mistake-reason =
    { $merit ->
        [wins] **Waarom { $best }?** Je wint er het spel mee.
        [captures] **Waarom { $best }?** Door te slaan zet je je tegenstanders { $better ->
            [one] één stap
           *[other] { $better } stappen
        } terug.
        [hinders] **Waarom { $best }?** Door te ruilen zet je je tegenstanders { $better ->
            [one] één stap
           *[other] { $better } stappen
        } terug.
        [spares_own] **Waarom { $best }?** { $made } stuurt een pion van je eigen partij naar het wachtvak.
        [saves_steps] **Waarom { $best }?** Je partij heeft dan in totaal nog { $better } stappen te gaan, en na { $made } nog { $worse }.
        [safer] **Waarom { $best }?** Het is veiliger. Met één kaart of worp per tegenstander is de kans dat je geslagen wordt dan { $better }%. Na { $made } is dat { $worse }%.
        [threatens] **Waarom { $best }?** Je krijgt een tegenstander binnen bereik: met { $better }% van alle kaarten of worpen kun je dan slaan. Na { $made } is dat { $worse }%.
        [short_cut] **Waarom { $best }?** Je krijgt een kortere weg binnen bereik, zodat een kaart of worp je gemiddeld { $better } stappen oplevert. Na { $made } zijn dat er { $worse }.
        [sets_up] **Waarom { $best }?** Je bereidt je volgende zet voor: een kaart of worp levert je dan gemiddeld { $better } stappen op. Na { $made } zijn dat er { $worse }.
        [home] **Waarom { $best }?** Je hebt dan meer pionnen veilig binnen dan na { $made }.
        [enters] **Waarom { $best }?** Je zet er een pion mee op, en met { $made } niet.
        [fewer_lost] **Waarom { $best }?** Je krijgt minder missers: de kans dat je niet kunt zetten is dan { $better }%. Na { $made } is dat { $worse }%.
        [plays_again] **Waarom { $best }?** Je mag meteen nog een kaart spelen, en na { $made } is je beurt voorbij.
        [keeps_card] **Waarom { $best }?** Je houdt die { $card } in je hand voor later.
        [front_first] **Waarom { $best }?** Je loopt met de pion die dichter bij het honk is, en die verliest meer als hij geslagen wordt.
       *[unclear] **Waarom { $best }?** Er springt niet één reden uit. De computer vindt de stelling als geheel beter.
    }
task-puzzle = probeert het opnieuw
task-mistake = koos { $made }; { $best } is beter

## Spelinzicht en geluk

stats-trend =
    { $games ->
        [one] **In één geanalyseerd spel:** { $fortune }, { $skill }
       *[other] **In { $games } geanalyseerde spellen:** { $fortune }, { $skill }
    }
    -# In punten winkans: geluk { $luck } per spel, en { $cost } weggegeven per tien keuzes
button-review-latest =
    { $count ->
        [one] Nog één spel analyseren
       *[other] Nog { $count } spellen analyseren
    }
stats-reviewing = Ik analyseer spel { $number } van de { $count }. Elk spel duurt een paar seconden…
alt-trend = Staafdiagrammen van alle spellen, het oudste eerst. Spelinzicht, van 0 voor lukrake keuzes tot 100 voor de beste: { $skill }. Geluk, in punten: { $luck }.
