## Murmeln und Sterne

marble =
    { $place ->
        [front] vordere Murmel
        [middle] mittlere Murmel
        [second] zweite Murmel
        [third] dritte Murmel
        [back] hintere Murmel
       *[only] Murmel
    }
marble-home =
    { $place ->
        [front] vordere Murmel im Ziel
        [middle] mittlere Murmel im Ziel
        [second] zweite Murmel im Ziel
        [third] dritte Murmel im Ziel
        [back] hintere Murmel im Ziel
       *[only] Murmel im Ziel
    }
marble-centre = Murmel in der Mitte
marble-yours = deine { $marble }
marble-of = { $marble } von { $colour }
star-yours = auf deinen Stern
star-own = auf den eigenen Stern
star-of = auf den Stern von { $colour }
star-of-empty-arm =
    { $arm ->
       *[red] auf den roten Stern
        [yellow] auf den gelben Stern
        [blue] auf den blauen Stern
        [green] auf den grünen Stern
        [purple] auf den lila Stern
        [white] auf den weißen Stern
    }

## Wie eine Murmel zieht

move-enter =
    { $shared ->
        [yes] { $hue ->
           *[red] rote
            [yellow] gelbe
            [blue] blaue
            [green] grüne
            [purple] lila
            [white] weiße
        } Murmel ins Spiel
       *[no] Murmel ins Spiel
    }
move-walk =
    { $back ->
        [yes] { $steps } zurück
       *[no] { $steps } vor
    }
move-into-home = { $move }, ins Ziel
move-onto-star = { $move }, auf einen Stern
move-onto-safe-star = { $move }, auf einen sicheren Stern
move-nearly-home = { $move }, fast im Ziel
move-centre =
    { $riding ->
        [yes] springt in die Mitte
       *[no] in die Mitte
    }
move-out = raus { $star }
move-ride-to =
    { $back ->
        [yes] springt zurück { $star }
       *[no] springt { $star }
    }
move-ride-near-home =
    { $steps ->
        [one] springt bis { $steps } Feld vors Ziel
       *[other] springt bis { $steps } Felder vors Ziel
    }
move-ride-and-walk =
    { $back ->
        [yes] springt zurück { $star }, dann { $steps } zurück
       *[no] springt { $star }, dann { $steps } vor
    }

## Ganze Züge

move-of-teammate = Murmel von { $colour } { $move }
move-split = { $first }, dann { $second }
move-swap = Tausch: { $one } gegen { $other }
move-swap-with = Tausch gegen { $other }
move-discard = abwerfen
move-discard-to-enter = abwerfen, dafür Murmel ins Spiel
move-mercy = Starthilfe bringt eine Murmel ins Spiel
move-to-be-continued = { $move }, dann…

## Was ein Zug bewirkt

move-captures = { $move }, schlägt { $victims }
victim-own =
    { $you ->
        [yes] deine eigene Murmel
       *[no] die eigene Murmel
    }
victim-teammate =
    { $you ->
        [yes] { $colour } aus deinem Team
       *[no] { $colour } aus dem eigenen Team
    }
move-gains =
    { $move }, { $gained ->
        [yes] spart
       *[no] kostet
    } { $holes ->
        [one] { $holes } Feld
       *[other] { $holes } Felder
    }
move-wins = { $move }, gewinnt

## Kurzformen

move-brief-enter =
    { $shared ->
        [yes] { $colour } ins Spiel
       *[no] ins Spiel
    }
move-brief-centre = in die Mitte
move-brief-out = aus der Mitte
move-brief-ride =
    { $back ->
        [yes] springt { $steps } zurück
       *[no] springt { $steps } vor
    }
move-brief-ride-and-walk = springt { $hops }, läuft { $steps }
move-brief-split = geteilt: { $first } + { $second }
move-brief-discard-to-enter = abwerfen, ins Spiel
move-brief-captures =
    { $own ->
        [yes] { $move } 💥 eigene
       *[no] { $move } 💥
    }

## Nieten

# Always in the dative, after "mit". A list has no article, as genders differ, unless the König
# begins it: only Ass and Joker follow him. INITIAL finds no letter in a lone number.
a-draw =
    { $draws ->
        [Ass] einem Ass
        [Dame] einer Dame
        [Bube] einem Buben
        [Joker] einem Joker
       *[other] { $first ->
            [K] einem { $draws }
           *[other] { INITIAL($draws) ->
                [a] { $draws }
                [b] { $draws }
                [d] { $draws }
                [k] { $draws }
                [o] { $draws }
               *[other] einer { $draws }
            }
        }
    }
lost-cannot-enter = ins Spiel geht es nur mit { $draws }
lost-in-centre = aus der Mitte geht es nur mit { $draws }
lost-by-overshoot = zu viele Schritte fürs Ziel
lost-by-own-marble = die eigene Farbe steht im Weg
lost-by-safe-marble = die Murmel im Weg ist sicher
lost-by-no-count = damit kann keine Murmel auf der Laufbahn ziehen
lost-by-discard = keine Handkarte passt
lost-by-star-lock = nur eine Murmel auf einem Stern darf ziehen

## Die Zeilen zu jedem Zug

turn-line =
    { $how ->
       *[flipped] { $colour } hatte { $plays }.
        [played] { $colour } spielte { $plays }.
        [rolled] { $colour } würfelte { $plays }.
    }
play-then = { $first }, dann { $next }
play-lost = kein Zug
play-forced-back = kein anderer Zug
play-choosing =
    { $again ->
        [yes] zurückgenommen, überlegt neu…
       *[no] überlegt…
    }
play-abandoned = nicht gespielt
chosen-by-autopilot = vom Autopiloten gewählt
chosen-by-away = abwesend, daher vom Computer gewählt
chosen-by-timeout = Zeit abgelaufen, daher vom Computer gewählt
chosen-by-obvious = klar am besten, daher vom Computer gewählt
chosen-by-minor = kaum wichtig, daher vom Computer gewählt
chosen-by-played-out = Runde beendet, daher vom Computer gewählt
chosen-by-skip = keine Antwort, daher vom Computer gewählt
option-lost =
    { $lapsed ->
        [yes] das ungenutzte Sprungrecht verfällt
       *[no] eine Rückwärtskarte kostet das Sprungrecht
    }
contest-line =
    { $kind ->
        [throws] Geknobelt
        [rolls] Ausgewürfelt
       *[cut] Abgehoben
    }: { $shown }. { $count ->
        [1] { $left } beginnt.
       *[other] { $left } liegen gleichauf.
    }
contest-thrown-for = Knobeln für { $colour }: { $remark }.

## Höhepunkte

highlight-capture =
    { $count ->
        [1] { $whose ->
            [yours] 💥 { $captor } hat deine Murmel geschlagen.
            [own] 💥 { $captor } hat die eigene Murmel geschlagen.
           *[other] 💥 { $captor } hat { $victim } geschlagen.
        }
        [2] { $whose ->
            [yours] 💥 { $captor } hat dich zweimal geschlagen.
            [own] 💥 { $captor } hat zweimal eigene Murmeln geschlagen.
           *[other] 💥 { $captor } hat { $victim } zweimal geschlagen.
        }
       *[other] { $whose ->
            [yours] 💥 { $captor } hat dich { $count }-mal geschlagen.
            [own] 💥 { $captor } hat { $count }-mal eigene Murmeln geschlagen.
           *[other] 💥 { $captor } hat { $victim } { $count }-mal geschlagen.
        }
    }
highlight-home =
    { $count ->
        [one] 🏠 { $colour } hat eine Murmel ins Ziel gebracht. Stand: { $home } von { $of }.
       *[other] 🏠 { $colour } hat { $count } Murmeln ins Ziel gebracht. Stand: { $home } von { $of }.
    }
highlight-lead =
    { $count ->
        [one] 👑 { $colours } geht in Führung.
       *[other] 👑 { $colours } gehen in Führung.
    }

## Der Grund für einen Tipp

why-only-choice = das ist der einzige Zug
why-wins = damit gewinnst du das Spiel
why-best-to-help = diesem Teammitglied nützt es am meisten
why-capture = so schlägst du eine Murmel und wirfst die Gegenseite zurück
why-hinders = so fällt die Gegenseite weiter zurück
why-threatens = so kommt eine gegnerische Murmel in Reichweite
why-safer = so wirst du weniger leicht geschlagen
why-keeps-cards = so behältst du deine besseren Karten
why-plays-again = so darfst du noch eine Karte spielen
why-spares-own = das schont deine eigene Seite
why-home = so nutzt du deine Zielfelder am besten
why-enter = so kommt eine weitere Murmel ins Spiel
why-back-to-door = rückwärts am Zieleingang vorbei sparst du eine Runde
why-short-cut = so steuerst du auf eine Abkürzung zu
why-unblocks = das macht deinen anderen Murmeln den Weg frei
why-progress = so bleiben die wenigsten Felder bis ins Ziel
why-well-placed = so hast du danach seltener eine Niete
why-best-chance = so hast du die beste Siegchance
