ping-board-below = -# Het spel staat verderop in dit kanaal.

notice-invited = { $by } nodigt je uit voor Fast Track. Druk op **Meedoen**.
notice-invited-to-rematch = { $by } wil revanche in Fast Track. Druk op **Meedoen** of **Overslaan**.
notice-invited-back = Je hebt het vorige Fast Track-spel overgeslagen. Druk op **Meedoen** voor het volgende.
notice-kept-playing = Je hebt een plek in het volgende Fast Track-spel. Druk op **Overslaan** als je niet meedoet.
notice-joined = { $person } zit nu in je Fast Track-lobby. Druk op **Starten** als iedereen er is.
notice-still-waiting = Je Fast Track-lobby wacht nog op spelers. Druk op **Starten** om te spelen met wie er is.
notice-kicked = Je bent uit de lobby van Fast Track-spel { $game } gehaald.
notice-rules-changed = { $by } heeft de regels gewijzigd in de lobby van Fast Track-spel { $game }.
notice-lobby-passed = Jij beheert nu de lobby van Fast Track-spel { $game }. Druk op **Starten** als iedereen er is.
notice-lobby-closed = { $by } heeft de lobby van Fast Track-spel { $game } gesloten.
notice-table-seated = Je competitietafel staat klaar: Fast Track-spel { $game } is begonnen.

notice-turn-came = Je moet kiezen in Fast Track-spel { $game }.
notice-nudged = Fast Track-spel { $game } wacht op je.
notice-reminded = Fast Track-spel { $game } wacht nog steeds op je.

notice-put-on-autopilot = Je was twee keer te laat in Fast Track-spel { $game }, dus de computer speelt voor je. Druk op **Ik ben terug** om weer zelf te spelen.
notice-allowance-spent = Je hebt Fast Track-spel { $game } al zo lang stilgelegd als mag, dus de computer speelt voor { $colour } tot je terug bent.
notice-pace-changed = { $colour } heeft Fast Track-spel { $game } op live gezet.
notice-resigned = { $colour } heeft opgegeven in Fast Track-spel { $game }. Je mag de winst opeisen of doorspelen.
notice-paused = { $colour } heeft Fast Track-spel { $game } gepauzeerd.
notice-resumed = Fast Track-spel { $game } is hervat.
notice-vote-opened = { $colour } wil Fast Track-spel { $game } afbreken. Antwoord onder **Meer**.
notice-vote-failed = Niet iedereen wilde Fast Track-spel { $game } afbreken, dus het gaat door.
notice-seat-offered =
    { $to_is_you ->
        [yes] { $by } biedt je de plek van { $colour } aan in Fast Track-spel { $game }. Druk op **Plek overnemen** of **Weigeren**.
       *[no] { $by } heeft jouw plek in Fast Track-spel { $game } aangeboden aan { $to }. Druk op **Weigeren** om je plek te houden.
    }
notice-offer-not-taken = Je aanbod voor de plek van { $colour } in Fast Track-spel { $game } is vervallen: niemand heeft de plek overgenomen.
notice-seat-lost =
    { $to_computer ->
        [yes] Een moderator heeft jouw plek in Fast Track-spel { $game } aan een computer gegeven.
       *[no] Een invaller heeft jouw plek in Fast Track-spel { $game } overgenomen.
    }
notice-closing-soon = Fast Track-spel { $game } wordt binnenkort gesloten, tenzij iemand op **Ik ben terug** drukt.
notice-round-ending = De competitieronde eindigt { $at }. De computer speelt dan de rest van Fast Track-spel { $game } uit.
notice-parked = Fast Track-spel { $game } ligt stil, omdat het bord steeds wordt verwijderd, misschien door een andere bot. Gebruik `/fasttrack board` als dat is opgelost.
notice-went-back =
    { $unrated ->
        [yes] Fast Track-spel { $game } is teruggezet naar een back-up, dus de laatste zetten kunnen weg zijn. Het telt niet meer voor de rating, want de komende kaarten of worpen zijn misschien bekend.
       *[no] Fast Track-spel { $game } is teruggezet naar een back-up, dus de laatste zetten kunnen weg zijn.
    }
notice-game-ended =
    { $cause ->
        [moderator] { $by } heeft Fast Track-spel { $game } beëindigd, als moderator.
       *[other] Fast Track-spel { $game } is afgelopen.
    }

## Tussen de beurten

note-resigned = { $colour } heeft opgegeven. Een computer neemt de plek over.
note-substituted = Een invaller heeft de plek van { $colour } overgenomen.
note-replaced = Een moderator heeft de plek van { $colour } aan een computer gegeven.
note-put-on-autopilot = { $colour } was twee keer op rij te laat en speelt nu op de autopiloot.
note-went-idle = { $colour } reageerde niet, dus het spel gaat meerdaags verder. Onder **Meer** zet je het weer op live.
note-pace-changed =
    { $pace ->
        [by-hand] { $colour } heeft het tempo gewijzigd: iedereen draait of gooit nu zelf.
        [quick] { $colour } heeft het tempo op Snel gezet.
       *[days] { $colour } heeft het spel op meerdaags gezet.
    }
note-tip-given =
    { $tip ->
        [option] 💡 Een pion van { $colour } kwam op de ster van een andere kleur. Zo'n pion mag in dezelfde of de volgende beurt over de Fast Track sprinten.
        [star-lock] 💡 Zolang { $colour } een pion op een ster heeft, mag alleen zo'n pion lopen. Dat is de prijs van de kortere weg.
        [forced-back] 💡 Als { $colour } geen gewone zet heeft, vervalt de kaart of worp niet, maar moet er een pion achteruit.
       *[own-capture] 💡 { $colour } kan op een pion van de eigen partij uitkomen, en die gaat dan naar het wachtvak. Is dat de enige zet, dan moet het.
    }
