## Een puzzel

puzzle-drew =
    { $cards ->
        [yes] Je bent { $colour } en draaide { $draw } om. Welke zet is de beste?
       *[no] Je bent { $colour } en gooide { $draw }. Welke zet is de beste?
    }
puzzle-held = Je bent { $colour } en hebt { $cards } in je hand. Welke zet is de beste?
puzzle-helping = Je pionnen zijn binnen. Welke maat kun je het best helpen?
puzzle-help = Help { $teammate }
puzzle-card = { $move } (met { $card })
puzzle-answer =
    { $result ->
        [best] ### ✅ Ja, { $best } is de beste
        [close] ### ✅ Ja, { $pick } is ongeveer even goed als { $best }
       *[wrong] ### ❌ Nee, { $best } is beter dan { $pick }
    }
puzzle-chance =
    { $played ->
        [yes] -# { $chance }% winkans. Dit speelde je in het spel.
       *[no] -# { $chance }% winkans
    }
puzzle-why-not =
    { $played ->
        [yes] Waarom niet { $other }, wat jij speelde? { $reason }
       *[no] Waarom niet { $other }? { $reason }
    }
puzzle-reason =
    { $merit ->
        [wins] { $best } wint het spel nog deze beurt.
        [captures] { $both_capture ->
            [yes] Beide slaan, maar { $best } kost je tegenstanders { $steps ->
                [one] één stap
               *[other] { $steps } stappen
            } meer.
           *[no] { $best } stuurt een pion van een tegenstander terug naar het wachtvak, waar die moet wachten om opnieuw te beginnen.
        }
        [hinders] De ruil van { $best } zet je tegenstanders { $steps ->
            [one] één stap
           *[other] { $steps } stappen
        } verder van hun honk dan { $other }.
        [spares_own] { $other } stuurt een pion van je eigen partij naar het wachtvak, en { $best } niet.
        [saves_steps] { $best } brengt je { $steps } stappen dichter bij je honk dan { $other }.
        [safer] { $best } is veiliger. Na { $other } kan { $rival } je slaan met { $draws }, en na { $best } niet.
        [threatens] Na { $best } kun je een tegenstander slaan met { $draws }. Na { $other } niet.
        [short_cut] Na { $best } ligt er een kortere weg open. Met { $draws } kom je daarna bijvoorbeeld { $steps ->
            [one] één stap
           *[other] { $steps } stappen
        } dichter bij je honk ({ $detail }).
        [sets_up] Na { $best } sta je beter voor je volgende zet. Met { $draws } kom je bijvoorbeeld { $steps ->
            [one] één stap
           *[other] { $steps } stappen
        } dichter bij je honk ({ $detail }).
        [avoids_centre] Na { $other } zit een pion vast in het midden. Die komt er alleen uit met { $draws }.
        [home] { $best } brengt meer van je pionnen veilig binnen dan { $other }.
        [enters] { $best } zet een pion op nu het kan, en { $other } niet.
        [fewer_lost] Met { $best } loop je minder snel vast. Na { $other } heb je geen zet met { $draws }.
        [keeps_moving] Met { $best } loop je minder snel vast. Na { $other } kun je alleen lopen met { $draws }.
        [plays_again] Na { $best } speel je meteen nog een kaart, en na { $other } is je beurt voorbij.
        [keeps_card] Met { $best } bewaar je { $draws } voor later ({ $detail }).
        [front_first] { $best } verzet de pion die dichter bij het honk is. Als die wordt geslagen, verlies je meer.
       *[unclear] Er is geen eenvoudige reden. Volgens de computer leidt { $best } vaker tot winst dan { $other }.
    }
puzzle-goes-again =
    { $ride ->
        [yes] Je mag meteen nog een keer, dus de sprint kan wachten.
       *[no] Je mag meteen nog een keer.
    }
task-puzzle = moet kiezen
task-puzzle-answer = moet { $best } spelen

## De dagelijkse puzzels

button-daily = Puzzels van vandaag
button-daily-next = Volgende puzzel
button-daily-result = Je uitslag bekijken
daily-making = Ik zet de vijf puzzels van vandaag klaar. Dat duurt een paar seconden…
daily-over = Die puzzels zijn gesloten. Die van vandaag vind je met `/fasttrack daily`.
daily-spent = Je hebt de puzzels van vandaag al gehad, en de uitslag is met je gegevens verwijderd. De volgende vijf komen { $when }.
daily-heading = ### Puzzel { $number } van 5 { $squares }
daily-result =
    {""}### Puzzels van { $day }
    { $squares } { $score } van de 5 goed
    { $streak ->
        [one] 🔥 Reeks: dag 1
       *[other] 🔥 Reeks: { $streak } dagen op rij
    }
daily-more = De volgende vijf komen { $when }.
daily-invitation = Probeer ze met `/fasttrack daily`.
daily-post =
    {""}### Puzzels van vandaag
    Vijf spelsituaties, van makkelijk tot moeilijk. Vind jij de beste zet?
daily-post-best = 🏅 Gisteren de beste, met { $score } van de 5: { $people }
daily-post-others = { $count } anderen
daily-post-streak = 🔥 Deze server heeft { $days } dagen op rij gespeeld.
stats-daily =
    { $streak ->
        [0] **Dagelijkse puzzels:** nu geen reeks
        [one] **Dagelijkse puzzels:** een reeks van één dag
       *[other] **Dagelijkse puzzels:** een reeks van { $streak } dagen
    } · { $days ->
        [one] één dag gespeeld
       *[other] { $days } dagen gespeeld
    }
stats-daily-progress =
    { $way ->
        [up] Het gaat beter:
        [down] Het gaat minder:
       *[steady] Stabiel:
    } { $lately } van de laatste { $asked } goed, en { $before } van de { $asked } daarvoor.
admin-daily-post = **Dagelijks puzzelbericht:** in { $channel } om { $hour }. `daily_off` stopt het.
admin-no-daily-post = **Dagelijks puzzelbericht:** uit. Kies een `daily_channel` om het te starten.
daily-cannot-post = Ik kan niets plaatsen in { $channel }. Geef me daar **Kanaal bekijken** en **Berichten verzenden**, of kies een ander kanaal.
daily-on-and-off = Geef `daily_channel` om het bericht te starten of `daily_off` om het te stoppen, maar niet allebei.
