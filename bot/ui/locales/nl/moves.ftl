## Pionnen en sterren

marble =
    { $place ->
        [front] voorste pion
        [middle] middelste pion
        [second] tweede pion
        [third] derde pion
        [back] achterste pion
       *[only] pion
    }
marble-home =
    { $place ->
        [front] voorste honkpion
        [middle] middelste honkpion
        [second] tweede honkpion
        [third] derde honkpion
        [back] achterste honkpion
       *[only] honkpion
    }
marble-centre = pion in het midden
marble-yours = je { $marble }
marble-of = { $marble } van { $colour }
star-yours = je ster
star-own = de eigen ster
star-of = de ster van { $colour }
star-of-empty-arm =
    { $arm ->
       *[red] de rode ster
        [yellow] de gele ster
        [blue] de blauwe ster
        [green] de groene ster
        [purple] de paarse ster
        [white] de witte ster
    }

## Hoe één pion loopt

move-enter =
    { $shared ->
        [yes] { $hue ->
           *[red] rode
            [yellow] gele
            [blue] blauwe
            [green] groene
            [purple] paarse
            [white] witte
        } pion opzetten
       *[no] pion opzetten
    }
move-walk =
    { $back ->
        [yes] { $steps } achteruit
       *[no] { $steps } vooruit
    }
move-into-home = { $move }, het honk in
move-onto-star = { $move }, op een ster
move-onto-safe-star = { $move }, op een veilige ster
move-nearly-home = { $move }, bijna binnen
move-centre =
    { $riding ->
        [yes] sprint naar het midden
       *[no] naar het midden
    }
move-out = naar { $star }
move-ride-to =
    { $back ->
        [yes] sprint terug naar { $star }
       *[no] sprint naar { $star }
    }
move-ride-near-home =
    { $steps ->
        [one] sprint tot { $steps } stap voor het honk
       *[other] sprint tot { $steps } stappen voor het honk
    }
move-ride-and-walk =
    { $back ->
        [yes] sprint terug naar { $star }, dan { $steps } achteruit
       *[no] sprint naar { $star }, dan { $steps } verder
    }

## Hele zetten

move-of-teammate = pion van { $colour } { $move }
move-split = { $first }, dan { $second }
move-swap = ruil { $one } met { $other }
move-swap-with = ruil met { $other }
move-discard = afleggen
move-discard-to-enter = afleggen, en zo een pion opzetten
move-mercy = pechhulp zet een pion op
move-to-be-continued = { $move }, dan…

## Wat een zet oplevert

move-captures = { $move }, slaat { $victims }
victim-own =
    { $you ->
        [yes] je eigen pion
       *[no] een eigen pion
    }
victim-teammate =
    { $you ->
        [yes] je maat { $colour }
       *[no] maat { $colour }
    }
move-gains = { $move }, { $gained ->
        [yes] scheelt
       *[no] kost
    } { $holes ->
        [one] { $holes } stap
       *[other] { $holes } stappen
    }
move-wins = { $move }, wint het spel

## Korte vormen

move-brief-enter =
    { $shared ->
        [yes] { $colour } opzetten
       *[no] opzetten
    }
move-brief-centre = naar het midden
move-brief-out = het midden uit
move-brief-ride =
    { $back ->
        [yes] sprint { $steps } terug
       *[no] sprint { $steps }
    }
move-brief-ride-and-walk = sprint { $hops }, loop { $steps }
move-brief-split = splits { $first } + { $second }
move-brief-discard-to-enter = afleggen en opzetten
move-brief-captures =
    { $own ->
        [yes] { $move } 💥 eigen
       *[no] { $move } 💥
    }

## Waarom het een misser was

a-draw = een { $draws }
lost-cannot-enter = opzetten kan alleen met { $draws }
lost-in-centre = het midden verlaten kan alleen met { $draws }
lost-by-overshoot = te veel stappen voor het honk
lost-by-own-marble = de eigen kleur staat in de weg
lost-by-safe-marble = de pion die in de weg staat, is veilig
lost-by-no-count = hiermee kun je niet over de baan lopen
lost-by-discard = geen enkele kaart is speelbaar
lost-by-star-lock = alleen een pion op een ster mag lopen

## De beurten

turn-line =
    { $how ->
       *[flipped] { $colour } kreeg { $plays }.
        [played] { $colour } speelde { $plays }.
        [rolled] { $colour } gooide { $plays }.
    }
play-then = { $first }, daarna { $next }
play-lost = geen zet
play-forced-back = geen andere zet
play-choosing =
    { $again ->
        [yes] teruggenomen, kiest opnieuw…
       *[no] kiest…
    }
play-abandoned = niet gespeeld
chosen-by-autopilot = de autopiloot koos
chosen-by-away = afwezig, dus de computer koos
chosen-by-timeout = de tijd was om, dus de computer koos
chosen-by-obvious = duidelijk de beste, dus de computer koos
chosen-by-minor = het maakte weinig uit, dus de computer koos
chosen-by-played-out = de ronde was voorbij, dus de computer koos
chosen-by-skip = geen reactie, dus de computer koos
option-lost =
    { $lapsed ->
        [yes] het ongebruikte sprintrecht vervalt
       *[no] door een achteruitkaart vervalt het sprintrecht
    }
contest-line =
    { $kind ->
        [throws] Steen, papier, schaar
        [rolls] Hoogste worp
       *[cut] Hoogste kaart
    }: { $shown }. { $count ->
        [1] { $left } begint.
       *[other] { $left } staan gelijk.
    }
contest-thrown-for = De keuze van { $colour }: { $remark }.

## Hoogtepunten

highlight-capture =
    { $count ->
        [1] { $whose ->
            [yours] 💥 { $captor } heeft je pion geslagen.
            [own] 💥 { $captor } heeft een eigen pion geslagen.
           *[other] 💥 { $captor } heeft { $victim } geslagen.
        }
        [2] { $whose ->
            [yours] 💥 { $captor } heeft twee pionnen van je geslagen.
            [own] 💥 { $captor } heeft twee keer een eigen pion geslagen.
           *[other] 💥 { $captor } heeft { $victim } twee keer geslagen.
        }
       *[other] { $whose ->
            [yours] 💥 { $captor } heeft { $count } keer een pion van je geslagen.
            [own] 💥 { $captor } heeft { $count } keer een eigen pion geslagen.
           *[other] 💥 { $captor } heeft { $victim } { $count } keer geslagen.
        }
    }
highlight-home =
    { $count ->
        [one] 🏠 { $colour } bracht een pion binnen en heeft er nu { $home } van de { $of } in het honk.
       *[other] 🏠 { $colour } bracht { $count } pionnen binnen en heeft er nu { $home } van de { $of } in het honk.
    }
highlight-lead =
    { $count ->
        [one] 👑 { $colours } neemt de leiding.
       *[other] 👑 { $colours } nemen de leiding.
    }

## De reden voor een hint

why-only-choice = het is de enige zet
why-wins = je wint er het spel mee
why-best-to-help = die maat heeft er het meest aan
why-capture = door te slaan zet je een tegenstander terug
why-hinders = je tegenstanders raken er verder door achterop
why-threatens = je krijgt een tegenstander binnen bereik
why-safer = je loopt minder kans om geslagen te worden
why-keeps-cards = je houdt je betere kaarten
why-plays-again = je mag dan nog een kaart spelen
why-spares-own = je spaart je eigen partij
why-home = zo benut je je honk het best
why-enter = je krijgt er een pion bij in het spel
why-back-to-door = achteruit langs de ingang van je honk scheelt een rondje
why-short-cut = je krijgt een kortere weg binnen bereik
why-unblocks = je maakt de weg vrij voor je andere pionnen
why-progress = zo heb je de minste vakjes te gaan
why-well-placed = je hebt daarna vaker iets aan je kaart of worp
why-best-chance = zo heb je de grootste kans om te winnen
