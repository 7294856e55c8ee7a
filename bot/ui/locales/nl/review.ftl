## De analyse van een spel

button-review = Analyse
button-my-mistakes =
    { $count ->
        [one] Je fout verbeteren
       *[other] Je { $count } fouten verbeteren
    }
button-turning-point = Keerpunt bekijken
button-back-to-review = Terug naar de analyse
button-next-mistake = Volgende fout
review-making = Ik loop elke kaart of worp en elke keuze na. Dat duurt een paar seconden…
review-not-over = Een spel kan pas na afloop worden geanalyseerd.
review-nothing-played = In dit spel is niets gespeeld, dus er valt niets te analyseren.
work-on-its-way = Ik ben nog bezig met wat je net vroeg.
worker-busy = Ik ben nu met andere herhalingen en analyses bezig. Probeer het over een minuut opnieuw.
review-heading = ### Analyse van spel { $game }
review-skill =
    { $skill ->
        [flawless] **Je koos goed:**
        [good] **Je liet maar weinig liggen:**
       *[costly] **Je liet veel kansen liggen:**
    } { $count }.
review-no-choice = **Je hebt in dit spel niets zelf gekozen.**
review-count =
    { $choices ->
        [one] { $mistakes ->
            [0] maar één keuze, en geen fout
           *[other] maar één keuze, en die was fout
        }
       *[other] { $mistakes ->
            [0] geen fout
            [one] één fout
           *[other] { $mistakes } fouten
        } in { $choices } keuzes
    }
review-missed-win = In beurt { $turn } liet je een zekere winst liggen.
review-worst =
    { $count ->
        [one] Dat was in beurt { $turn }.
       *[other] De grootste was in beurt { $turn }.
    } Je winkans was { $best }% met de beste zet, en { $chosen }% met de jouwe.
review-covered =
    { $count ->
        [one] -# Eén keuze die de computer voor je maakte, telt niet mee.
       *[other] -# { $count } keuzes die de computer voor je maakte, tellen niet mee.
    }
review-turning-point =
    { $setback ->
        [bad_luck] **Het keerpunt** was beurt { $turn }, toen { $player } pech had.
        [mistake] **Het keerpunt** was beurt { $turn }, toen { $player } een fout maakte.
       *[none] **Het keerpunt** was beurt { $turn }.
    } Voor { $side } steeg de winkans van { $before }% naar { $after }%.
review-won =
    {""}**Won je door geluk?** { $luck ->
        [mostly] Grotendeels wel. Geluk hielp je veel meer dan de fouten van anderen.
        [partly] Deels. Zwakkere zetten van de tegenpartij hielpen je ook.
       *[hardly] Nee. Je won vooral door zwakkere zetten van de tegenpartij.
    }
review-watched =
    {""}**Was de winst van { $winner } geluk?** { $luck ->
        [mostly] Grotendeels wel. Geluk telde veel zwaarder dan alle fouten.
        [partly] Deels. Zwakkere zetten van de tegenpartij hielpen ook.
       *[hardly] Nee. Het kwam vooral door zwakkere zetten van de tegenpartij.
    }
review-lost =
    {""}**Verloor je door pech?** { $luck ->
        [mostly] { $costly ->
            [yes] Grotendeels wel. Je keuzes kostten je kansen, maar pech kostte je minstens twee keer zoveel.
           *[no] Grotendeels wel. Pech telde veel zwaarder dan alle keuzes.
        }
        [partly] { $costly ->
            [yes] Deels. Je eigen keuzes telden ook mee.
           *[no] Deels. De rest lag niet aan een grote fout van jou.
        }
       *[hardly] { $costly ->
            [yes] Nee. In dit spel telden de zetten, ook die van jou, zwaarder dan geluk.
           *[no] Nee, maar het lag ook niet aan een grote fout van jou.
        }
    }
review-stopped = **Niemand kreeg alle pionnen binnen.** Toen het spel stopte, was je winkans { $chance }%.
review-blocked = **Niemand heeft gewonnen.** Het spel eindigde toen geen enkele pion nog kon lopen.
review-given-up = **Opgeven gaf de doorslag.** De partij die als eerste binnen was, had opgegeven.
review-player =
    { $choices ->
        [0] { $player } hoefde niets te kiezen.
       *[other] { $player }: { $count }
    }
alt-review = Een grafiek van de winkans van elke partij, beurt voor beurt.
no-such-mistake = Die fout van jou staat niet in de analyse.
mistake-heading =
    { $count ->
        [one] ### Probeer beurt { $turn } opnieuw
       *[other] ### Fout { $place } van { $count }: probeer beurt { $turn } opnieuw
    }
mistake-source = -# Uit spel { $game }, beurt { $turn }

## Kunde en geluk in de statistieken

stats-trend =
    { $games ->
        [one] **In één geanalyseerd spel:** { $count }
       *[other] **In { $games } geanalyseerde spellen:** { $count }
    }
stats-luck =
    { $wins ->
        [0] Geluk en pech hieven elkaar ongeveer op.
       *[other] Gemiddeld geluk had ongeveer { $wins ->
            [one] één overwinning
           *[other] { $wins } overwinningen
        } { $gained ->
            [yes] minder opgeleverd.
           *[no] meer opgeleverd.
        }
    }
button-review-latest =
    { $count ->
        [one] Nog één spel analyseren
       *[other] Nog { $count } spellen analyseren
    }
stats-reviewing = Ik analyseer spel { $number } van de { $count }. Elk spel duurt een paar seconden…
alt-trend = Staafdiagrammen van wat keuzes kostten, en van geluk, per spel. Spellen met dure keuzes: { $costly }. Spellen met geluk: { $lucky }.
