## Ein Rätsel

puzzle-drew = Du bist { $colour } und ziehst mit { $draw }. Welcher Zug ist der beste?
puzzle-held = Du bist { $colour } und hast { $cards } auf der Hand. Was ist hier am besten?
puzzle-helping = Deine Murmeln sind im Ziel. Wem im Team hilfst du am besten?
puzzle-help = { $teammate } helfen
puzzle-card = { $move } (mit { $card })
puzzle-answer =
    { $result ->
        [best] ### ✅ Ja, { $best } ist am besten
        [close] ### ✅ Ja, { $pick } ist etwa so gut wie { $best }
       *[wrong] ### ❌ Nein, { $best } ist besser als { $pick }
    }
puzzle-chance =
    { $played ->
        [yes] -# { $chance } % Siegchance. So hast du im Spiel gezogen.
       *[no] -# { $chance } % Siegchance
    }
puzzle-why-not =
    { $played ->
        [yes] Warum nicht dein Zug { $other }? { $reason }
       *[no] Warum nicht { $other }? { $reason }
    }
puzzle-reason =
    { $merit ->
        [wins] { $best } gewinnt das Spiel noch in diesem Zug.
        [captures] { $both_capture ->
            [yes] Beide schlagen, aber { $best } kostet die Gegenseite { $steps ->
                [one] einen Schritt
               *[other] { $steps } Schritte
            } mehr.
           *[no] { $best } schickt eine gegnerische Murmel zurück in den Zwinger. Sie muss erst wieder ins Spiel kommen und von vorn anfangen.
        }
        [hinders] Der Tausch bei { $best } wirft die Gegenseite { $steps ->
            [one] einen Schritt
           *[other] { $steps } Schritte
        } weiter zurück als { $other }.
        [spares_own] { $other } schickt eine Murmel deiner eigenen Seite in den Zwinger, { $best } nicht.
        [saves_steps] { $best } bringt dich { $steps } Schritte näher ans Ziel als { $other }.
        [safer] { $best } ist sicherer. Nach { $other } könnte { $rival } dich mit { $draws } schlagen, nach { $best } nicht.
        [threatens] Nach { $best } könntest du mit { $draws } jemanden schlagen, nach { $other } nicht.
        [short_cut] { $best } bereitet eine Abkürzung vor. Mit { $draws } kämst du danach zum Beispiel { $steps ->
            [one] einen Schritt
           *[other] { $steps } Schritte
        } näher ans Ziel ({ $detail }).
        [sets_up] { $best } bereitet einen stärkeren Zug vor. Mit { $draws } kämst du danach zum Beispiel { $steps ->
            [one] einen Schritt
           *[other] { $steps } Schritte
        } näher ans Ziel ({ $detail }).
        [avoids_centre] Nach { $other } steckt eine Murmel in der Mitte fest und kommt nur mit { $draws } heraus.
        [home] { $best } bringt mehr deiner Murmeln sicher ins Ziel als { $other }.
        [enters] { $best } bringt eine Murmel ins Spiel, solange es geht, { $other } nicht.
        [fewer_lost] Mit { $best } bleibst du beweglich. Nach { $other } hättest du mit { $draws } keinen Zug.
        [keeps_moving] Mit { $best } bleibst du beweglich. Nach { $other } könntest du nur mit { $draws } ziehen.
        [plays_again] Nach { $best } spielst du sofort noch eine Karte, nach { $other } ist dein Zug vorbei.
        [keeps_card] Nach { $best } kannst du später noch mit { $draws } ziehen ({ $detail }).
        [front_first] { $best } zieht die Murmel, die näher am Ziel ist und mehr verliert, wenn sie geschlagen wird.
       *[unclear] Es gibt keinen einfachen Grund. Laut Computer führt { $best } öfter zum Sieg als { $other }.
    }
puzzle-goes-again =
    { $ride ->
        [yes] Du bist gleich noch einmal dran, der Sprung kann also warten.
       *[no] Du bist gleich noch einmal dran.
    }
task-puzzle = hat die Wahl
task-puzzle-answer = zieht am besten { $best }

## Die täglichen Rätsel

button-daily = Rätsel des Tages
button-daily-next = Nächstes Rätsel
button-daily-result = Ergebnis ansehen
daily-making = Ich stelle die fünf Rätsel von heute zusammen. Das dauert ein paar Sekunden…
daily-over = Diese Rätsel sind vorbei. Die von heute gibt es mit `/fasttrack daily`.
daily-spent = Du hattest die Rätsel von heute schon. Das Ergebnis wurde mit deinen Daten gelöscht. Die nächsten fünf gibt es { $when }.
daily-heading = ### Rätsel { $number } von 5 { $squares }
daily-result =
    {""}### Rätsel vom { $day }
    { $squares } { $score } von 5 richtig
    { $streak ->
        [one] 🔥 Serie: Tag 1
       *[other] 🔥 Serie: { $streak } Tage in Folge
    }
daily-more = Die nächsten fünf gibt es { $when }.
daily-invitation = Versuch sie mit `/fasttrack daily`.
daily-post =
    {""}### Rätsel des Tages
    Fünf Stellungen, von leicht bis schwer. Findest du den besten Zug?
daily-post-best = 🏅 Gestern vorn, mit { $score } von 5: { $people }
daily-post-others = { $count } weitere
daily-post-streak = 🔥 Dieser Server hat { $days } Tage in Folge gespielt.
stats-daily =
    { $streak ->
        [0] **Tägliche Rätsel:** gerade keine Serie
        [one] **Tägliche Rätsel:** Serie von einem Tag
       *[other] **Tägliche Rätsel:** Serie von { $streak } Tagen
    } · { $days ->
        [one] an einem Tag gespielt
       *[other] an { $days } Tagen gespielt
    }
stats-daily-progress =
    { $way ->
        [up] Es geht aufwärts:
        [down] Es geht abwärts:
       *[steady] Gleichbleibend:
    } { $lately } der letzten { $asked } richtig, und { $before } der { $asked } davor.
admin-daily-post = **Täglicher Rätselbeitrag:** in { $channel } um { $hour }. `daily_off` beendet ihn.
admin-no-daily-post = **Täglicher Rätselbeitrag:** aus. Mit `daily_channel` startest du ihn.
daily-cannot-post = Ich kann in { $channel } nicht schreiben. Gib mir dort **Kanal ansehen** und **Nachrichten senden**, oder nenne einen anderen Kanal.
daily-on-and-off = Gib `daily_channel` zum Starten oder `daily_off` zum Beenden an, aber nicht beides.
