## Opdrachten

slash-league = Organiseer een competitie met meerdere tafels en rondes
slash-league-new = Open in dit kanaal de inschrijving voor een competitie, voor 4 tot 128 deelnemers
slash-league-new-name = Hoe de competitie heet
slash-league-new-rounds = Hoeveel rondes iedereen speelt: standaard 3
slash-league-new-table-size = Het hoogste aantal spelers aan een tafel: standaard 4
slash-league-new-final = Laat de koplopers een finale om de titel spelen
slash-league-new-rules = Een spelvorm, een variant, opgeslagen regels of een regelcode
slash-league-new-marbles = Pionnen per speler: met minder duurt een spel korter
slash-league-new-pace = Standaard meerdaags, met af en toe een zet
slash-league-new-clock = Hoe lang een beurt mag duren
slash-league-show = Bekijk de competitie van dit kanaal, en jouw plaats erin
slash-league-export = Download de competitie van dit kanaal als bestand

## De inschrijving

league-plan =
    { $rounds ->
        [one] Eén ronde
       *[other] { $rounds } rondes
    } aan tafels van { $size ->
        [2] 2
       *[other] hoogstens { $size }
    }{ $final ->
        [yes] , en dan een finale
       *[no] {""}
    }. { $organiser } organiseert.
league-entrants =
    { $count ->
        [0] Er doet nog niemand mee.
        [one] **1 deelnemer:** { $people }
       *[other] **{ $count } deelnemers:** { $people }
    }
league-others =
    { $count ->
        [one] 1 ander
       *[other] { $count } anderen
    }
league-needs =
    { $count ->
        [one] Er is nog één deelnemer nodig om te beginnen.
       *[other] Er zijn nog { $count } deelnemers nodig om te beginnen.
    }
league-ready =
    { $room ->
        [0] De competitie is vol, en { $organiser } kan starten.
       *[other] { $organiser } kan starten, en er is nog plek voor { $room }.
    }
league-starts = 🗓️ De competitie begint vanzelf op { $date }, { $at }.
league-repeats = 🔁 De seizoenen volgen elkaar op, tot er minder dan { $fewest } deelnemers zijn.
league-help =
    {"### Zo werkt deze competitie"}
    { $plan }

    {"**Rondes.**"} De eerste wordt geloot. Daarna zit je bij mensen met ongeveer evenveel punten, en waar het kan bij nieuwe tegenstanders. Elke tafel is een thread, en een ronde begint als de vorige klaar is.

    {"**Punten.**"} Aan elke tafel krijgt de eerste 6 punten en de laatste 0, met de rest in gelijke stappen ertussen. Wie gelijk eindigt, deelt de punten. Ben je vrijgeloot of is je tafel ongeldig, dan krijg je er 3. Bij een gelijke stand beslist hoeveel je tegenstanders gemiddeld aan andere tafels scoorden (weerstand). { $final ->
        [yes] De koplopers spelen daarna aan één tafel de finale. Wie die wint, is kampioen.
       *[no] Wie na de laatste ronde bovenaan staat, is kampioen.
    }

    {"**De punten van je plek zijn voor jou,**"} ook als een invaller of de computer het spel uitspeelt. Geef je op, dan krijg je de laagste plaats die nog vrij is. Die houd je, ook als de tafel daarna wordt overgespeeld of ongeldig wordt.

    {"**Niemand kan een ronde ophouden.**"} Er zijn geen pauzes, tempowissels of hints, en tijdens je vakantie speelt de computer voor je. De organisator kan een ronde na een waarschuwing beëindigen, en de computer speelt dan de rest uit. Die kiest de zetten willekeurig, dus zelf spelen loont.

    {"**Komen en gaan.**"} Je kunt later instappen, of stoppen en terugkomen. Een gemiste ronde geeft 0 punten. Doe je in een ronde geen enkele zet, dan word je niet ingedeeld tot je weer meedoet. { $title }
league-title-rule = Wie is vertrokken of het hele seizoen geen zet deed, kan geen kampioen worden.
league-opened = De inschrijving is open. Je hoeft zelf niet te spelen: druk op **Meedoen** als je dat wilt, en op **Starten** als iedereen er is.
league-joined =
    { $late ->
        [yes] Je doet mee vanaf de volgende ronde. Je krijgt een seintje als je tafel klaarstaat.
       *[no] Je doet mee. Je krijgt een seintje als je eerste tafel klaarstaat.
    }
league-left =
    { $playing ->
        [yes] Vanaf de volgende ronde word je niet meer ingedeeld, en je kunt geen kampioen worden. Je spel in deze ronde telt nog, dus speel het uit of geef op. Met **Meedoen** kom je terug.
       *[no]
            { $begun ->
                [yes] Je hebt de competitie verlaten en kunt geen kampioen worden. Met **Meedoen** kom je terug.
               *[no] Je hebt de competitie verlaten. Met **Meedoen** kom je terug.
            }
    }

## Hoe ver het is

league-signing-up = De inschrijving is open
league-seating =
    { $final ->
        [yes] De finale wordt ingedeeld
       *[no] Ronde { $round } wordt ingedeeld
    }
league-in-round =
    { $tables ->
        [one] Ronde { $round } van { $rounds }
       *[other] Ronde { $round } van { $rounds } · { $done } van de { $tables } tafels klaar
    }
league-in-final = De finale is bezig
league-is-over = Het seizoen is voorbij
league-is-won =
    { $count ->
        [one]
            { $final ->
                [yes] Kampioen: { $people }, winnaar van de finale
               *[no] Kampioen: { $people }
            }
       *[other] Kampioenen: { $people }
    }
league-is-cancelled = Deze competitie is afgelast

## De stand

league-champions =
    { $count ->
        [one] **{ $people } is kampioen.**
       *[other] **{ $people } delen de titel.**
    }
league-round-ends = De ronde eindigt { $at }. De computer speelt dan de rest uit.
league-playing-out = De tijd is om, en de computer speelt de rest uit.
league-waiting =
    { $final ->
        [yes] De finale wacht op iemand die zich opnieuw moet aanmelden, en begint uiterlijk { $at }.
       *[no] De volgende ronde wacht op spelers die zich opnieuw moeten aanmelden, en begint uiterlijk { $at }.
    }
league-stuck =
    { $fault ->
        [passing] ⚠️ Discord neemt mijn berichten of nieuwe threads nu niet aan. Ik blijf het proberen.
       *[other] ⚠️ Ik heb hier **Kanaal bekijken**, **Berichten verzenden**, **Bestanden bijvoegen**, **Berichtgeschiedenis lezen** en **Openbare threads maken** nodig. De competitie wacht, en er gaat niets verloren.
    }
league-thread-stuck =
    { $fault ->
        [locked] ⚠️ Ik kan niets plaatsen bij { $tables }: de thread is vergrendeld. Een moderator kan hem ontgrendelen. Intussen staat de klok daar stil.
        [no-permission] ⚠️ Ik kan niets plaatsen bij { $tables }: ik heb in dit kanaal **Berichten in threads verzenden** en **Bestanden bijvoegen** nodig. Intussen staat de klok daar stil.
       *[other] ⚠️ Ik kan niets plaatsen bij { $tables }: { $why }. Intussen staat de klok daar stil.
    }
league-unstuck = Er zit niets meer vast.
league-table =
    { $final ->
        [yes] Finale
       *[no] Ronde { $round } · Tafel { $table }
    }
league-table-short = Tafel { $table }
league-thread =
    { $replay ->
        [yes] { $name } · { $table } · Opnieuw
       *[no] { $name } · { $table }
    }
league-table-aborted = ⚠️ { $table } is afgebroken: { $people }
league-table-unplayed = ➖ { $table }: niemand deed een zet, dus niemand scoort ({ $people })
league-table-decided =
    { $void ->
        [yes] ➖ { $table } is ongeldig: { $result }
       *[no] ✅ { $table }: { $result }
    }
league-bye = ☕ { $person } is vrijgeloot en krijgt { $points } punten.
league-substitute = -# { $person } viel in voor { $player }.
league-corrected =
    { $count ->
        [one] -# In de punten is één correctie verwerkt. Die staat onder **Uitslagen**.
       *[other] -# In de punten zijn { $count } correcties verwerkt. Die staan onder **Uitslagen**.
    }
league-correction =
    { $explained ->
        [yes] ✏️ { $by } heeft de punten van { $person } met **{ $points }** gecorrigeerd: { $reason }
       *[no] ✏️ { $by } heeft de punten van { $person } met **{ $points }** gecorrigeerd.
    }
league-top-shown = -# Dit zijn de beste { $shown } van de { $count }. Onder **Stand** vind je je plaats en je tafel.
league-alt = De stand, met de punten van elke speler. { $rows }
league-corrections-heading = ### Correcties
league-round-heading =
    { $final ->
        [yes] ### Finale
       *[no] ### Ronde { $round }
    }
league-own-place =
    { $final ->
        [yes] Je plaats vóór de finale: **{ $place }** van de { $count }. Je punten: **{ $points }**.
       *[no] Je plaats: **{ $place }** van de { $count }. Je punten: **{ $points }**.
    }
league-own-title = 👑 De titel is van jou.
league-own-table = Je speelt hier: { $table }.
league-own-bye = Je bent deze ronde vrijgeloot: geen spel, wel { $points } punten.
league-own-no-table =
    { $final ->
        [yes] Je staat niet in de finale.
       *[no] Je hebt deze ronde geen tafel, en doet vanaf de volgende mee.
    }
league-own-absence =
    { $may_return ->
        [yes]
            { $never_moved ->
                [yes] Je hebt in een ronde geen zet gedaan, dus je wordt niet ingedeeld tot je op **Meedoen** drukt.
               *[no] Je wordt niet ingedeeld voor de volgende ronde, tenzij je op **Meedoen** drukt.
            }
       *[no] Je wordt dit seizoen niet meer ingedeeld.
    }
league-exported = Hier is **{ $name }**: alle tafels, uitslagen en correcties, en de stand.
league-export-alt = De competitie, als JSON

## In de thread van een tafel

league-foot =
    { $final ->
        [yes] -# { $name } · Finale · [Stand]({ $link })
       *[no] -# { $name } · Ronde { $round } · [Stand]({ $link })
    }
league-table-points =
    { $unplayed ->
        [yes] Niemand deed een zet, dus iedereen krijgt **0** en de ratings blijven gelijk.
       *[no] Punten: { $result }.
    }
league-comes-next =
    { $what ->
        [round] Ronde { $round } volgt als alle tafels klaar zijn.
        [final] De koplopers spelen de finale als alle tafels klaar zijn.
       *[title] De kampioen is bekend als alle tafels klaar zijn.
    }
league-after-final =
    { $unplayed ->
        [yes] In de finale deed niemand een zet, dus de stand beslist over de titel.
       *[no] Daarmee eindigt het seizoen. De finale levert de titel op, en geen punten.
    }
league-after-abort = De organisator kiest nu of deze tafel wordt overgespeeld of ongeldig is.
league-not-counted = Dit spel telt niet mee voor de competitie.

## Bij je spellen en statistieken

league-listed =
    { $place ->
        [0] 🏆 { $name } · [{ $progress }]({ $link })
       *[other] 🏆 { $name } · [{ $progress }]({ $link }) · plaats { $place } van de { $count }
    }
league-listed-more =
    { $count ->
        [one] -# En nog één competitie.
       *[other] -# En nog { $count } competities.
    }
league-titles =
    { $count ->
        [one] 👑 Kampioen van { $names }
       *[other] 👑 { $count } keer kampioen: { $names }
    }

## Mededelingen

league-news-round-ended = ### { $name }: ronde { $round } is voorbij
league-leaders =
    { $count ->
        [one] { $people } staat bovenaan, met een score van { $points }.
       *[other] { $people } staan bovenaan, met een score van { $points }.
    }
league-news-bye = ☕ { $person }, je bent vrijgeloot in ronde { $round } van **{ $name }**: geen spel, wel { $points } punten.
league-news-shut-out =
    { $count ->
        [one] { $people } kan dit kanaal niet zien en wordt niet ingedeeld. Wie weer toegang heeft, kan op **Meedoen** drukken.
       *[other] { $people } kunnen dit kanaal niet zien en worden niet ingedeeld. Wie weer toegang heeft, kan op **Meedoen** drukken.
    }
league-news-champions =
    { $count ->
        [0] ## { $name } is voorbij, zonder kampioen
        [one] ## 👑 { $people } is kampioen van { $name }!
       *[other] ## 👑 { $people } zijn samen kampioen van { $name }!
    }
league-news-ended-early = Het seizoen is eerder gestopt, omdat er te weinig spelers over waren voor nog een ronde.
league-news-cancelled =
    { $begun ->
        [yes] { $by } heeft **{ $name }** afgelast. Lopende spellen kunnen nog worden uitgespeeld.
       *[no] { $by } heeft **{ $name }** afgelast.
    }
league-news-called-off =
    { $missed ->
        [yes] { $organiser }, ik was offline toen **{ $name }** moest beginnen. De inschrijving blijft open: druk op **Starten** als iedereen er is.
       *[no] { $organiser }, **{ $name }** kan niet beginnen met minder dan { $fewest } deelnemers. De inschrijving blijft open tot je op **Starten** drukt.
    }
league-news-closed =
    { $lapsed ->
        [yes] De inschrijving voor **{ $name }** is gesloten, omdat zich { $days } dagen niemand heeft aangemeld.
       *[no] **{ $name }** heeft minder dan { $fewest } deelnemers en is afgelast. Er volgt geen nieuw seizoen.
    }
league-news-round-ending = ⏰ { $by } beëindigt deze ronde { $at }. De computer speelt dan de rest uit.
league-news-aborted = { $organiser }, { $table } is afgebroken. Overspelen of ongeldig verklaren? Als je niet kiest, wordt het spel { $at } ongeldig.
league-news-replayed = { $by } laat **{ $table }** overspelen.
league-news-voided =
    { $chosen ->
        [yes] { $by } heeft **{ $table }** ongeldig verklaard. De spelers eindigen gelijk, en wie heeft opgegeven, blijft laatste.
       *[no] **{ $table }** is niet uitgespeeld en is dus ongeldig. De spelers eindigen gelijk, en wie heeft opgegeven, blijft laatste.
    }
league-news-left-out =
    { $final ->
        [yes] { $person }, je hebt in dit spel geen zet gedaan, dus je wordt niet meer ingedeeld. Wil je de finale spelen als je die haalt? Druk op **Weer meedoen**.
       *[no] { $person }, je hebt in dit spel geen zet gedaan, dus je wordt niet meer ingedeeld. Verder spelen met je punten? Druk op **Weer meedoen**.
    }
league-rejoin-by =
    { $final ->
        [yes] Haal je de finale, dan houd ik je plek vrij, maar die kan { $at } naar een ander gaan.
       *[no] De competitie kan { $at } zonder je verdergaan.
    }
league-news-removed = { $by } heeft { $person } uit **{ $name }** verwijderd.
league-news-readmitted = Van { $by } mag { $person } weer meedoen aan **{ $name }**.
league-news-stuck = { $organiser }, **{ $name }** zit vast.
league-invitation = Er is een nieuw seizoen: **{ $name }**. { $people }, druk op **Meedoen** om weer te spelen.

## Voor de organisator

league-organising =
    {"###"} { $name } organiseren
    -# Alles wat je hier doet, is in het kanaal te zien.
league-menu-correct = Iemands punten corrigeren
league-menu-remove = Een deelnemer verwijderen
league-menu-readmit = Iemand weer toelaten
league-end-question = Wanneer moet deze ronde eindigen? De computer speelt dan de rest uit, en die uitslagen tellen. Wie nog speelt, krijgt nu een waarschuwing. Je kunt dit niet terugdraaien.
league-remove-question = { $person } uit deze competitie verwijderen? Diegene krijgt bericht. Een lopend spel gaat door, maar weer meedoen of kampioen worden kan niet, tenzij je het ongedaan maakt.
league-cancel-question = Deze competitie afgelasten, zonder kampioen? Je kunt dit niet terugdraaien.
league-cancel-done = De competitie is afgelast, en dit kanaal is vrij voor een nieuwe.
league-ruled = Geregeld. Ik meld het in het kanaal.
league-form-title = Punten voor { $person }
league-form-points = Punten erbij
league-form-points-note = Bijvoorbeeld 2 of 1,5. Typ -2 om punten af te trekken.
league-form-reason = Waarom
league-form-reason-note = Iedereen kan dit zien.
league-form-day = Dag
league-form-no-day = Geen: wachten op Starten
league-form-hour = Tijd

## Knoppen

button-league-standings = Stand
button-league-results = Uitslagen
button-league-export = Downloaden
button-league-help = Zo werkt het
button-league-organise = Organiseren
button-league-return = Weer meedoen
button-league-next = Volgend seizoen
button-league-start-day = Startdag
switch-league-repeats = Seizoenen herhalen
button-league-retry = Opnieuw proberen
button-league-end-round = Ronde beëindigen
button-league-end-in = Over { $time }
button-league-cancel = Competitie afgelasten
button-league-remove = Ja, verwijderen
button-league-replay =
    { $final ->
        [yes] Finale overspelen
       *[no] Tafel { $table } overspelen
    }
button-league-void =
    { $final ->
        [yes] Finale ongeldig verklaren
       *[no] Tafel { $table } ongeldig verklaren
    }

## Weigeringen

permission-read_message_history = **Berichtgeschiedenis lezen**
league-needs-text-channel = Voor een competitie is een tekstkanaal nodig, want elke tafel wordt daar een thread.
league-needs-name = Geef de competitie een naam.
league-channel-busy = Dit kanaal heeft al een competitie. Je vindt die met `/fasttrack league show`.
league-server-full = Een server kan { $most } competities tegelijk hebben. Speel er een uit, of gelast er een af.
league-none-here = Dit kanaal heeft geen competitie. Open er een met `/fasttrack league new`.
league-lost = Die competitie ken ik hier niet.
league-damaged = De gegevens van deze competitie zijn beschadigd. Dat staat in mijn logboek. Met `/fasttrack league new` vervang je de competitie.
league-over = Deze competitie is voorbij.
league-you-were-removed = Je doet niet meer mee aan deze competitie, tenzij de organisator je weer toelaat.
league-joined-already = Je doet al mee aan deze competitie.
league-too-late =
    { $final ->
        [yes] De koplopers spelen de finale, dus er is geen ronde meer om in te stappen.
       *[no] De laatste ronde is begonnen, dus je kunt niet meer instappen.
    }
league-full = Deze competitie is vol: er is plek voor { $most } deelnemers.
league-not-in = Je doet niet mee aan de volgende ronde, dus je hoeft je niet af te melden.
league-organiser-only = Dat kan alleen de organisator, { $organiser }, of een moderator.
league-started-already = Deze competitie is al begonnen.
league-start-has-passed = Dat tijdstip is al voorbij. Kies een later tijdstip.
league-too-few = Voor een competitie zijn { $fewest } deelnemers nodig, en deze heeft er { $count }.
league-round-not-on = Die ronde is niet bezig.
league-round-ending-already = Deze ronde wordt al beëindigd.
league-table-settled = Over die tafel is al beslist.
league-no-points = Deze competitie heeft geen stand.
league-not-an-entrant = { $person } doet niet mee aan deze competitie.
league-not-removed = { $person } is niet uit deze competitie verwijderd.
league-pick-a-person = Kies een mens, geen bot.
league-points-unreadable = Typ de punten als een getal van -{ $most } tot { $most }, maar niet 0. Bijvoorbeeld 2 of -1,5.
league-too-many-corrections = Een competitie kan hoogstens { $most } correcties hebben.
league-one-seat = { $person } doet al mee aan deze ronde van de competitie, en niemand mag twee plekken hebben.
