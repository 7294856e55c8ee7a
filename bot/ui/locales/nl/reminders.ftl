button-reminders = Herinneringen en stille uren
reminders-field = Herinneringen
reminders-zone = Tijdzone
reminders-zone-note = Een stad, een land of een tijdverschil, zoals Amsterdam of UTC+2
reminders-quiet = Stille uren
reminders-quiet-note = Bijvoorbeeld 22-8. Dan krijg je geen seintjes en loopt je bedenktijd niet af.
reminders-name =
    { $choice ->
        [never] Nooit
        [often] Vaak
        [digest] Dagoverzicht
       *[once] Eén keer
    }
reminders-meaning =
    { $choice ->
        [never] Alleen het eerste seintje, zodra je moet kiezen.
        [often] Nog een seintje na elk kwart van je bedenktijd, of dagelijks in een spel zonder klok.
        [digest] Om 09:00 een privébericht met alle spellen die op je wachten.
       *[once] Nog één seintje voordat je tijd om is.
    }
settings-reminders = **Herinneringen:** { $name }. { $meaning }
digest-needs-zone = Het dagoverzicht komt 's ochtends, dus daarvoor is ook je tijdzone nodig.

digest-heading =
    { $count ->
        [0] Er wacht vandaag geen Fast Track-spel op je.
        [one] Er wacht een Fast Track-spel op je zet.
       *[other] Er wachten { $count } Fast Track-spellen op je zet.
    }
digest-game = - Spel { $game } in { $channel }
digest-game-due = - Spel { $game } in { $channel }, je bedenktijd eindigt { $due }
button-play-first = Spelen
notice-no-choice-lately =
    { $place ->
        [1] Je had al even niets te kiezen in Fast Track-spel { $game }, maar niemand ligt op je voor. Het spel wacht op { $awaited }.
       *[other] Je had al even niets te kiezen in Fast Track-spel { $game }. Je ligt { $place }e van de { $sides }, en het spel wacht op { $awaited }.
    }
